"""As much of Playwright's page as `Player` and the layout checks use, for a browser under WebDriver."""

import json
from contextlib import ExitStack, nullcontext
from types import SimpleNamespace

from tests.hosting import eventually

_NOTE_ERRORS = """() => {
  window.errorsHeard ??= [];
  addEventListener("error", ({ message }) => errorsHeard.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errorsHeard.push(String(reason)));
}"""
_CALL = """(async (made, argument) =>
  JSON.stringify((typeof made === "function" ? await made(argument) : made) ?? null))((\n{}\n), {})"""
_IS_SHOWN = "(selector) => Boolean(document.querySelector(selector)?.getClientRects().length)"
_CENTRE = """(selector) => {
  const box = document.querySelector(selector).getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""


class DrivenPage:
    """A browser's own class has `navigate`, `run`, `click_at` and `set_viewport_size`."""

    def __init__(self):
        self._on_load = [_NOTE_ERRORS]
        self.scripts = ExitStack()
        self.mouse = SimpleNamespace(click=lambda x, y: self.click_at(round(x), round(y)))

    @property
    def errors(self):
        """Those since the page finished loading."""
        return self.evaluate("window.errorsHeard ?? []")

    @property
    def viewport_size(self):
        return self.evaluate("({ width: innerWidth, height: innerHeight })")

    def add_init_script(self, script):
        """It is run once each page has loaded."""
        self._on_load.append(f"() => {{ {script} }}")
        self.scripts.callback(self._on_load.pop)
        return nullcontext()

    def goto(self, url):
        self.navigate(url)
        for script in self._on_load:
            self.evaluate(script)

    def evaluate(self, source, argument=None):
        return json.loads(self.run(_CALL.format(source.strip().removesuffix(";"), json.dumps(argument))))

    def wait_for_selector(self, selector, state="visible"):
        eventually(lambda: self.evaluate(_IS_SHOWN, selector) == (state == "visible"), f"{selector} {state}")

    def locator(self, selector):
        def click():
            self.wait_for_selector(selector)
            self.mouse.click(*self.evaluate(_CENTRE, selector))

        return SimpleNamespace(click=click)
