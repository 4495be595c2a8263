"""WebKitGTK under Xvfb, driven by Selenium."""

import os
import subprocess
from contextlib import contextmanager

from selenium.webdriver import ActionChains, WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.proxy import Proxy

from tests.hosting import eventually
from tests.other_browsers.pages import DrivenPage
from tests.programs import program

_GTK_FILES = {
    # Otherwise the browser's toolbar keeps its window wider than a phone.
    "gtk.css": "* { min-width: 0; padding: 0; margin: 0; }",
    # Pages see this as a wish for reduced motion.
    "settings.ini": "[Settings]\ngtk-enable-animations=0\n",
}


class WebKitPage(DrivenPage):
    def __init__(self, driver):
        super().__init__()
        self._driver = driver

    def navigate(self, url):
        self._driver.get(url)

    def run(self, expression):
        return self._driver.execute_script(f"return {expression}")

    def click_at(self, x, y):
        actions = ActionChains(self._driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def set_viewport_size(self, wanted):
        window, inside = self._driver.get_window_size(), self.viewport_size
        self._driver.set_window_size(**{side: wanted[side] + window[side] - inside[side] for side in wanted})
        eventually(lambda: self.viewport_size == wanted, f"a viewport of {wanted}")


@contextmanager
def _display():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit_page(folder, proxy_port):
    (folder / "gtk-3.0").mkdir()
    for name, text in _GTK_FILES.items():
        (folder / "gtk-3.0" / name).write_text(text)
    options, proxy = WebKitGTKOptions(), f"127.0.0.1:{proxy_port}"
    options.proxy = Proxy({"httpProxy": proxy, "sslProxy": proxy, "noProxy": ["127.0.0.1"]})
    with _display() as display:
        homes = {f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "CACHE", "DATA")}
        settings = {"DISPLAY": display, "NO_AT_BRIDGE": "1", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        # Given the driver's path, Selenium does not go looking for one to download.
        service = WebKitGTKService(str(program("WebKitWebDriver")), env=os.environ | homes | settings)
        with WebKitGTK(options=options, service=service) as driver:
            yield WebKitPage(driver)
