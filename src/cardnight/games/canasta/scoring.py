"""What a side scores for a hand, line by line."""

from collections.abc import Sequence
from typing import Final

from cardnight.engine.cards import RANK_PLURALS, Card
from cardnight.engine.results import Line
from cardnight.games.canasta.melds import CANASTA, count_wilds, is_wild, points

TARGET: Final = 5000

_NATURAL_CANASTA: Final = 500
_MIXED_CANASTA: Final = 300
_GOING_OUT: Final = 100
_GOING_OUT_IN_ONE_TURN: Final = 200
_RED_THREE: Final = 100
_ALL_RED_THREES: Final = 1000


def opening_minimum(score: int) -> int:
    return 15 if score < 0 else 50 if score < 1500 else 90 if score < 3000 else 120


def meld_lines(melds: Sequence[Sequence[Card]]) -> list[Line]:
    lines: list[Line] = []
    for meld in melds:
        if len(meld) >= CANASTA:
            kind, bonus = ("Mixed", _MIXED_CANASTA) if count_wilds(meld) else ("Natural", _NATURAL_CANASTA)
            rank = next(card.rank for card in meld if not is_wild(card))
            lines.append(Line(f"{kind} canasta of {RANK_PLURALS[rank]}", bonus))
    melded = tuple([card for meld in melds for card in meld])
    return [*lines, Line("Cards melded", points(melded), melded)] if melded else lines


def going_out_line(in_one_turn: bool) -> Line:
    return (
        Line("Going out in one turn", _GOING_OUT_IN_ONE_TURN)
        if in_one_turn
        else Line("Going out", _GOING_OUT)
    )


def red_three_lines(threes: Sequence[Card], has_opened: bool) -> list[Line]:
    if not threes:
        return []
    if not has_opened:
        return [Line("Red threes, without opening", -_RED_THREE * len(threes), tuple(threes))]
    if len(threes) == 4:
        return [Line("All four red threes", _ALL_RED_THREES, tuple(threes))]
    return [Line("Red threes", _RED_THREE * len(threes), tuple(threes))]


def held_lines(held: Sequence[Card]) -> list[Line]:
    return [Line("Left in hand", -points(held), tuple(held))] if held else []
