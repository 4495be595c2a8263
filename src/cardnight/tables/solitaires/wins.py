"""A person's wins and streaks at a solitaire, kept apart for each kind of deal."""

import time
from collections import defaultdict
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, Select, func, literal, select

from cardnight.engine.words.phrases import Phrase
from cardnight.tables.store.schema import deals, tables


@dataclass
class Wins:
    #: First attempts at a deal, whether they were won, lost or given up.
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    #: Wins that took a second attempt, an undo or the solver.
    apart: int = 0

    def add(self, is_first_attempt: bool, is_won: bool, is_helped: bool) -> None:
        self.apart += is_won and is_helped
        if is_first_attempt:
            is_own_win = is_won and not is_helped
            self.played += 1
            self.won += is_own_win
            self.streak = self.streak + 1 if is_own_win else 0
            self.best_streak = max(self.best_streak, self.streak)


class Attempt(NamedTuple):
    table_id: str
    game: str
    is_won: bool
    #: Neither over, nor left for another deal.
    is_open: bool


def wins_of(person_id: str | None, game: str, rules: str, connection: Connection) -> dict[str, Wins]:
    """The record, by kind of deal. An attempt is lost at its first undo or peek, or when it is left."""
    rows = connection.execute(_attempts(person_id).where(tables.c.game == game, deals.c.rules == rules)).all()
    wins: defaultdict[str, Wins] = defaultdict(Wins)
    for row in rows:
        is_won = row.won_at is not None
        if (
            is_won
            or row.is_over
            or row.has_undone
            or row.has_peeked
            or (row.is_begun and row is not rows[-1])
        ):
            wins[row.kind].add(not row.is_retry, is_won, bool(_helps(row)))
    return dict(wins)


def helps_at(person_id: str | None, table_id: str, connection: Connection) -> list[Phrase]:
    """Why a win at this table is counted apart, if it is."""
    row = connection.execute(_attempts(person_id).where(deals.c.table_id == table_id)).one_or_none()
    return [] if row is None else _helps(row)


def open_attempt(
    person_id: str | None, game: str, rules: str, number: int, connection: Connection
) -> str | None:
    """The table at which the person is in the middle of this deal."""
    query = _attempts(person_id).where(
        tables.c.game == game, deals.c.rules == rules, deals.c.number == number
    )
    return next(
        (attempt.table_id for attempt in map(_attempt, connection.execute(query).all()) if attempt.is_open),
        None,
    )


def daily_attempts(person_id: str | None, since: float, connection: Connection) -> dict[str, Attempt]:
    """Today's attempt at each game's daily deal: the one that won, or failing that the latest."""
    query = _attempts(person_id).where(deals.c.kind == "daily", tables.c.created_at >= since)
    query = query.where(~_has_other_attempt_before(literal(since)))  # a retry of yesterday's is not today's
    attempts = sorted(map(_attempt, connection.execute(query).all()), key=lambda attempt: attempt.is_won)
    return {attempt.game: attempt for attempt in attempts}


def _attempt(row: Row[*tuple[Any, ...]]) -> Attempt:
    return Attempt(row.table_id, row.game, row.won_at is not None, not row.is_over and row.rematch_id is None)


def _helps(row: Row[*tuple[Any, ...]]) -> list[Phrase]:
    helps = {
        Phrase("a retry"): row.was_seen_elsewhere,
        Phrase("an undo"): row.has_undone,
        Phrase("a peek"): row.has_peeked,
    }
    return [name for name, was_used in helps.items() if was_used]


def _attempts(person_id: str | None) -> Select[*tuple[Any, ...]]:
    """A person's attempts, oldest first. One that is won after starting the deal again counts as helped."""
    is_retry = _has_other_attempt_before(tables.c.created_at)
    was_seen_elsewhere = _has_other_attempt_before(func.coalesce(deals.c.won_at, time.time()))
    columns = (tables.c.game, tables.c.is_over, tables.c.rematch_id)
    return (
        select(deals, *columns, is_retry.label("is_retry"), was_seen_elsewhere.label("was_seen_elsewhere"))
        .join_from(deals, tables)
        .where(deals.c.person_id == (person_id or ""))
        .order_by(tables.c.created_at)
    )


def _has_other_attempt_before(moment: ColumnElement[Any]) -> ColumnElement[bool]:
    """Whether the person had opened this deal at another table, in any game: a number is the same deck."""
    other, its_table = deals.alias(), tables.alias()
    return (
        select(other.c.table_id)
        .join_from(other, its_table)
        .where(other.c.person_id == deals.c.person_id, other.c.number == deals.c.number)
        .where(other.c.table_id != deals.c.table_id, its_table.c.created_at < moment)
        .exists()
    )
