"""Phones that go from test to test, since a new browser costs more than most tests do."""

from urllib.parse import urlsplit

from tests.browser.chromium import SCREENS, new_page


class Phones:
    def __init__(self, browser):
        self._browser = browser
        self._spare = []
        self._sites = set()

    def lend(self):
        if self._spare:
            return self._spare.pop()
        page = new_page(self._browser)
        page.on("framenavigated", self._note_site)
        return page

    def take_back(self, page):
        """Of all that it has done, it keeps only the files in its cache."""
        if page.context.pages != [page]:
            page.context.close()
            return
        page.scripts.close()
        page.goto("about:blank")
        page.set_viewport_size(SCREENS["phone"]["viewport"])
        page.context.clear_cookies()
        session = page.context.new_cdp_session(page)
        for site in self._sites:
            session.send("Storage.clearDataForOrigin", {"origin": site, "storageTypes": "local_storage"})
        session.detach()
        page.errors.clear()
        self._spare.append(page)

    def _note_site(self, frame):
        address = urlsplit(frame.url)
        if address.netloc:
            self._sites.add(f"{address.scheme}://{address.netloc}")
