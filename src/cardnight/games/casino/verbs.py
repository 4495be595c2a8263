from typing import Final

from cardnight.engine.cards.cards import KING
from cardnight.engine.cards.sums import rank_sum
from cardnight.engine.notation.grammar import CARD, CARDS, Number
from cardnight.engine.notation.moves import Move, Verb

TRAIL: Final = Verb("trail", CARD, does="leave a card on the table", aliases=("discard", "drop"))
TAKE: Final = Verb("take", CARD, CARDS, does="take table cards with your card", aliases=("capture",))
BUILD: Final = Verb("build", CARD, CARDS, does="add your card to table cards, to take their sum later")
STACK: Final = Verb("stack", CARD, CARDS, does="put your card on groups of its value, to take them later")
#: Only with free building.
STACK_AS: Final = Verb(
    "stack", CARD, CARDS, Number("value", 1, KING), does="stack groups of a value, with your card in one"
)


def pile_value(move: Move) -> int:
    """The value of the pile that a build or a stack makes."""
    return rank_sum(move.cards) if move.form is BUILD else move.number or move.card.rank
