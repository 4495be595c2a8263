"""A card night's best moments, picked from the feats that each game finds among its events."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardnight.engine.ai.strategy import lead
from cardnight.engine.journal.feats import Feat
from cardnight.engine.rules.rules import Rules
from cardnight.engine.words.phrases import Phrase
from cardnight.tables.play.state import TableState

_MOST = 6
_MOST_FROM_A_GAME = 2


class Highlight(NamedTuple):
    game: str
    #: By seat, for wording the feat.
    names: list[str]
    feat: Feat


def best_moments(finished: Iterable[TableState]) -> list[Highlight]:
    """The most remarkable of people's feats, with no two of one kind, in the order of their games."""
    found = [
        (number, Highlight(state.info.id, state.names, feat))
        for number, state in enumerate(finished)
        for feat in _feats_in(state)
        if state.seats[feat.seat].is_person
    ]
    best: dict[str, tuple[int, Highlight]] = {}
    for number, highlight in sorted(found, key=lambda each: -each[1].feat.wonder):
        if len(best) < _MOST and sum(other == number for other, _ in best.values()) < _MOST_FROM_A_GAME:
            best.setdefault(highlight.feat.words.template, (number, highlight))
    return [highlight for _, highlight in sorted(best.values(), key=lambda each: each[0])]


def _feats_in(state: TableState) -> Iterator[Feat]:
    table = state.started_game().position
    if state.info.feats is not None:
        yield from state.info.feats(table.journal.events.since(0), table.results)
    if len(table.results) > 1 and any(table.scores):
        yield from _close_calls(table)


def _close_calls(table: Rules) -> Iterator[Feat]:
    """In a game of several hands: a win from far behind, or by very little."""
    better, size = -1 if table.LOW_SCORE_WINS else 1, max(map(abs, table.scores))
    for seat in table.winners[:1]:
        side = table.partners(seat)
        behind = max(
            better * (score - result.scores[seat]) for result in table.results for score in result.scores
        )
        if behind > size / 6:
            words = Phrase("{who} came from {points:,} behind to win.", seat=side, points=behind)
            yield Feat(min(0.3 + behind / size, 1.0), seat, words)
        if 0 < (margin := lead(table, seat)) <= size / 20:
            yield Feat(
                0.6, seat, Phrase("{who} won by just {points:# point|# points}.", seat=side, points=margin)
            )
