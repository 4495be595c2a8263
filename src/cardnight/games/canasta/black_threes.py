"""The house rule that keeps black threes back until their holder goes out."""

from collections.abc import Sequence

from cardnight.engine.cards import Card
from cardnight.games.canasta.melds import CARDS_TO_KEEP, count_wilds
from cardnight.games.canasta.sides import Sides


def black_threes_refusal(table: Sides, seat: int, cards: Sequence[Card], cards_left: int) -> str | None:
    """Why this meld of black threes would not be the last step of going out."""
    if count_wilds(cards):
        return "Black threes are melded without wild cards."
    if not table.may_go_out(seat):
        return f"Black threes are melded only as you go out, and that takes {table.canastas_in_words()}."
    if cards_left >= CARDS_TO_KEEP:
        return "Black threes are melded last as you go out, leaving at most one card to discard."
    if table.scoring.points(cards) < table.still_needed(seat):
        return f"Black threes are melded last, and these do not bring your opening to {table.minimum(seat)}."
    return None
