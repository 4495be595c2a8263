"""How a hand came out, line by line. These are never changed."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from mypy_extensions import mypyc_attr

from cardnight.engine.cards.cards import Card, card_named
from cardnight.engine.words.phrases import Words
from cardnight.engine.words.plain_data import words_from_plain, words_to_plain


@mypyc_attr(native_class=False)
class Line(Struct):
    """One reason for points, and the cards behind it. With no points it only shows the cards."""

    label: Words
    points: int | None
    cards: Sequence[Card] = ()


@mypyc_attr(native_class=False)
class Tally(Struct):
    """What one seat or side made in a hand."""

    seats: Sequence[int]
    lines: Sequence[Line]
    #: In place of the seats' names.
    heading: Words = ""


@mypyc_attr(native_class=False)
class Result(Struct):
    #: Results are numbered from 1 through the game.
    number: int
    headline: Words
    tallies: Sequence[Tally]
    #: Each seat's score after it.
    scores: Sequence[int]


def total(lines: Sequence[Line]) -> int:
    return sum([line.points or 0 for line in lines])


def has_points(lines: Sequence[Line]) -> bool:
    return any(line.points is not None for line in lines)


def result_to_dict(result: Result) -> dict[str, Any]:
    return {
        "number": result.number,
        "headline": words_to_plain(result.headline),
        "tallies": [_tally_to_dict(tally) for tally in result.tallies],
    }


def result_from_dict(data: dict[str, Any], scores: Sequence[int]) -> Result:
    tallies = [_tally_from_dict(tally) for tally in data["tallies"]]
    return Result(data["number"], words_from_plain(data["headline"]), tallies, tuple(scores))


def _tally_to_dict(tally: Tally) -> dict[str, Any]:
    heading = {"heading": words_to_plain(tally.heading)} if tally.heading else {}
    return {"seats": list(tally.seats), "lines": [_line_to_dict(line) for line in tally.lines], **heading}


def _tally_from_dict(data: dict[str, Any]) -> Tally:
    lines = [_line_from_dict(line) for line in data["lines"]]
    return Tally(tuple(data["seats"]), lines, words_from_plain(data["heading"]) if "heading" in data else "")


def _line_to_dict(line: Line) -> dict[str, Any]:
    return {
        "label": words_to_plain(line.label),
        "points": line.points,
        "cards": [card.text for card in line.cards],
    }


def _line_from_dict(data: dict[str, Any]) -> Line:
    return Line(
        words_from_plain(data["label"]), data["points"], tuple([card_named(text) for text in data["cards"]])
    )
