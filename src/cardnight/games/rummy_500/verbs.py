from typing import Final

from cardnight.engine.notation.grammar import CARD, CARDS, Number
from cardnight.engine.notation.moves import Verb
from cardnight.games.rummy_500.melds import MOST_MELDS_A_DECK

_MELD_NUMBER: Final = Number("meld", 1, 2 * MOST_MELDS_A_DECK)
_CALLS: Final = ("call", "callrummy")

DRAW: Final = Verb("draw", does="draw from the stock", reveals=True)
TAKE: Final = Verb("take", CARD, does="take a discard and all above it", aliases=("pickup",))
MELD: Final = Verb("meld", CARDS, does="lay down a set or a run")
LAY: Final = Verb("lay", CARD, _MELD_NUMBER, does="add a card to any meld", aliases=("layoff", "add"))
DISCARD: Final = Verb("discard", CARD, does="end your turn")
RUMMY: Final = Verb("rummy", CARDS, does="call a meld that lies in the pile", aliases=_CALLS)
PASS: Final = Verb("pass", does="let a last discard stand, or end the hand if the stock is empty", aside=True)

USUAL_VERBS: Final[tuple[Verb, ...]] = (DRAW, TAKE, DISCARD, MELD, LAY, RUMMY, PASS)

# Only house rules have these.
DIG: Final = Verb("dig", CARD, does="take the deeper of two like discards, and all above it")
RUMMY_ON: Final = Verb("rummy", CARD, _MELD_NUMBER, does="call a discard that fits a meld", aliases=_CALLS)
