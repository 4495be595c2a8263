"""Someone at a browser who thinks as the `normal` bot does, and plays only by clicking."""

import json
from contextlib import contextmanager
from functools import cached_property

import cardnight
from cardnight.gestures import offer_for
from tests.browser.chromium import on_each_load

# Moves come faster here than a person's could, and would be taken for double taps.
_HURRY = """
const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
Object.defineProperty(Event.prototype, "timeStamp", { get() { return stamp.call(this) * 1000; } });
"""

# One round trip each, where Playwright's own waits take several. Whole games make thousands of them.
_FIND = """(selector) => new Promise((found, fail) => {
  const look = () => {
    const element = document.querySelector(selector);
    if (element) observer.disconnect(), found(element);
  };
  const observer = new MutationObserver(look);
  observer.observe(document, { subtree: true, childList: true, attributes: true });
  setTimeout(() => fail(new Error(`${selector} never came`)), 20000);
  look();
})"""
_AWAIT = f"async (selector) => void await ({_FIND})(selector)"

_FREE_POINT = """async (selector) => {
  const element = await (FIND)(selector);
  element.scrollIntoView({ block: "nearest" });
  const box = element.getBoundingClientRect();
  for (const down of [0.5, 0.3, 0.1, 0.9, 0.98]) for (const across of [0.5, 0.3, 0.1, 0.9, 0.02]) {
    const [x, y] = [box.x + box.width * across, box.y + box.height * down];
    if (document.elementFromPoint(x, y)?.closest("button") === element) return [x, y];
  }
}""".replace("FIND", _FIND)

_PICK_AT = """(id) => document.querySelector(`.spot[data-id="${id}"] [data-pick]`)?.dataset.pick"""

_ARROWS_AWAY = """(element) => {
  const buttons = [...document.querySelectorAll("#board button")];
  return buttons.indexOf(element) - buttons.indexOf(document.activeElement);
}"""
_MOST_KEYS = 80


class Finger:
    def __init__(self, page, x, y):
        self._page, self._session = page, page.context.new_cdp_session(page)
        self._touch("touchStart", x, y)

    def move(self, x, y):
        self._touch("touchMove", x, y)

    def glide(self, x, y, steps=12):
        """In a straight line."""
        across, down = (x - self._x) / steps, (y - self._y) / steps
        for _ in range(steps):
            self.move(self._x + across, self._y + down)

    def pull(self):
        self.move(self._x, self._y - 30)
        self._page.wait_for_selector("#air .carried", state="attached")

    def let_go(self):
        self._session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self._session.detach()

    def _touch(self, kind, x, y):
        self._x, self._y = x, y
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})


class Player:
    def __init__(self, page, table, seat=0, hurried=True):
        self.page, self.table, self.seat = page, table, seat
        self.bot = cardnight.bot("normal", seed=seat)
        self.moves_made = 0
        self.results_read = 0
        if hurried:
            on_each_load(page, _HURRY)

    def sit(self):
        self.page.goto(f"{self.table.url}#{self.table.tokens[self.seat]}")
        self.page.wait_for_selector("#board[data-version]")
        return self

    def reload(self):
        self.page.reload()
        self.page.wait_for_selector("#board[data-version]")

    def click(self, attribute, value):
        self.page.mouse.click(*self.point(attribute, value))

    def point(self, attribute, value):
        """Where the thing really is uncovered, as a finger would have to find."""
        point = self.page.evaluate(_FREE_POINT, f"#board [data-{attribute}={json.dumps(value)}]")
        assert point, f"{attribute} {value} is covered"
        return point

    @contextmanager
    def finger(self, pick):
        """A real one, which is put down on this and lets go at the end."""
        finger = Finger(self.page, *self.point("pick", pick))
        yield finger
        finger.let_go()

    def drag(self, pick, attribute, value):
        """Targets appear only once the card is on its way."""
        with self.finger(pick) as finger:
            finger.pull()
            finger.move(*self.point(attribute, value))

    def switch_on(self, setting):
        self.page.get_by_role("button", name="More").click()
        self.page.get_by_label(setting).check()
        self.page.keyboard.press("Escape")

    def catch_up(self, state):
        self.page.evaluate(_AWAIT, f"#board[data-version='{state.version(self.seat)}'][data-busy=false]")

    def read_result(self, state):
        if state.is_over or state.seats[self.seat].results_read == state.results:
            return False
        self.page.locator("#result-buttons .primary").click()
        self.results_read += 1
        self.page.wait_for_selector("#result-sheet", state="hidden")
        self.table.wait_until(lambda now: now.seats[self.seat].results_read >= state.results)
        return True

    def take_turn(self, state):
        """Make the next play, through the tray if it has several steps. False if there is none to make."""
        game = state.game
        offer = self._choose(game)
        if offer is None:
            return False
        self.catch_up(state)
        self.gesture(offer)
        waiting = 0
        while offer.waits:
            game = game.preview(offer.move, self.seat)
            waiting += 1
            self.page.wait_for_selector(f"#board[data-tray='{waiting}']")
            offer = self._choose(game)
            self.gesture(offer)
        self.table.wait_until(lambda now: now.game is not state.game)
        self.moves_made += 1
        return True

    def gesture(self, offer):
        for pick in offer.picks:
            self.click("pick", pick)
        if offer.picks and self._picks_play_at_once:
            return
        if offer.button:
            self.click("move", offer.move)
        elif top := self.page.evaluate(_PICK_AT, offer.target):
            self.click("pick", top)
            self.click("move", offer.move)
        else:
            self.click("target", offer.target)

    @cached_property
    def _picks_play_at_once(self):
        return self.table.state.game.view(self.seat).scene().picking == "instant"

    def _choose(self, game):
        view, moves = game.view(self.seat), []
        while (move := self.bot.choose(game.view(self.seat))) is not None:
            moves.append(move)
            if move.verb not in game.info.pace.unbroken:
                break
            game = game.preview(move.text, self.seat)
        return offer_for(view, moves) if moves else None


class Typist(Player):
    """The same player, with only a keyboard."""

    def sit(self):
        super().sit()
        while not self._has_focus():
            self.page.keyboard.press("Tab")
        return self

    def click(self, attribute, value):
        button = self.page.wait_for_selector(f"#board [data-{attribute}={json.dumps(value)}]")
        assert self._has_focus(), "the focus was lost"
        for _ in range(_MOST_KEYS):
            distance = button.evaluate(_ARROWS_AWAY)
            if distance == 0:
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press("ArrowRight" if distance > 0 else "ArrowLeft")
        raise AssertionError(f"no key leads to {attribute} {value}")

    def _has_focus(self):
        return self.page.evaluate("document.querySelector('#board').contains(document.activeElement)")


def watch(page, table):
    page.goto(table.url)
    page.wait_for_selector("#board[data-version]")


def play_to_the_end(table, players, after_each_move=lambda: None, until=lambda state: state.is_over):
    while not until(state := table.settled()):
        acted = any(player.read_result(state) for player in players) or any(
            player.take_turn(state) for player in players
        )
        assert acted, "the game is waiting on nobody"
        after_each_move()
    return state
