"""The house rule that keeps black threes back until their holder goes out."""

from cardnight.games.canasta.melds import BLACK_THREE, CARDS_TO_KEEP
from cardnight.games.canasta.sides import Sides


def black_threes_refusal(table: Sides, seat: int, threes: int, wilds: int, cards_left: int) -> str | None:
    """Why this meld of black threes would not be the last step of going out."""
    if wilds:
        return "Black threes are melded without wild cards."
    if not table.may_go_out(seat):
        return f"Black threes are melded only as you go out, and that takes {table.canastas_in_words()}."
    if cards_left >= CARDS_TO_KEEP:
        return "Black threes are melded last as you go out, leaving at most one card to discard."
    if threes * table.scoring.rank_points(BLACK_THREE) < table.still_needed(seat):
        return f"Black threes are melded last, and these do not bring your opening to {table.minimum(seat)}."
    return None
