from typing import Final

from cardnight.engine.notation.grammar import CARD, Choice, Number
from cardnight.engine.notation.moves import Verb

DISCARD_PILES: Final[tuple[int, ...]] = (1, 2, 3, 4)
#: In place of a discard pile's number, the goal pile; in place of a centre pile's, a new one.
GOAL: Final = 0
NEW: Final = 0

#: One for each ace and wild card of four decks.
_MOST_CENTRE_PILES: Final = 40
_DISCARD_NAMES: Final = {number: f"d{number}" for number in DISCARD_PILES}

SOURCE: Final = Choice("source", {GOAL: "goal", **_DISCARD_NAMES}, {"g": GOAL})
_CENTRE: Final = Number("pile", 1, _MOST_CENTRE_PILES, {"new": NEW})
_OWN_PILE: Final = Choice(
    "pile",
    {number: str(number) for number in DISCARD_PILES},
    {name: number for number, name in _DISCARD_NAMES.items()},
)

PLAY: Final = Verb("play", CARD, _CENTRE, does="play a card from your hand to the centre")
PLAY_TOP: Final = Verb("play", SOURCE, _CENTRE, does="play the top of your goal pile or of a discard pile")
DISCARD: Final = Verb("discard", CARD, _OWN_PILE, does="end your turn")
PASS: Final = Verb("pass", does="end your turn when your hand is empty")
