"""Changing a sheet from several phones, any of which may be behind, or may say a thing twice.

A change says what one row is to be, and which of the row's revisions its writer has seen. If the row
already reads so, nothing happens. If it has a revision that the writer has not seen, that is a conflict.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardnight.engine.words.phrases import Phrase
from cardnight.tables.errors import Refusal
from cardnight.tables.names import person_name, told_apart
from cardnight.tables.score_pads import blank
from cardnight.tables.score_pads.entries import Entry, allowed, row_with
from cardnight.tables.score_pads.sheet import Change, Row, ScoreSheet

#: The most rows on a pad, counting removed ones.
_MOST_ROWS = 400
_CHANGES_KEPT = 30


class Attempt(NamedTuple):
    row_id: int
    #: What the row's revision becomes.
    revision: str
    #: The revisions that may be overwritten: the one on the screen, and the writer's own unanswered ones.
    seen: Collection[str]


class Conflict(Refusal):
    def __init__(self, sheet: ScoreSheet, row_id: int) -> None:
        row = sheet.row(row_id)
        super().__init__(
            Phrase("Someone else has removed this {hand:words}.", hand=sheet.pad.HAND)
            if row.is_removed
            else Phrase(
                "Someone else has saved {title} as {scores:commas}.",
                title=sheet.title(row_id),
                scores=_scores(sheet, row),
            )
        )
        self.sheet = sheet
        self.revision = row.revision


def enter(attempt: Attempt, entries: Sequence[Entry], sheet: ScoreSheet) -> ScoreSheet:
    row_id, current = attempt.row_id, _current(attempt, sheet)
    try:
        row = allowed(sheet, row_id, row_with(sheet, row_id, entries))
    except Refusal:
        # Another phone's write may be the cause, so report that conflict first if there is one.
        _check_seen(attempt, sheet)
        raise
    is_same_score = row.points == current.points and not current.is_removed
    if is_same_score and current.revision not in attempt.seen and not any(row.marks):
        # Another phone got there first, perhaps by tapping it in.
        return sheet
    return _written(attempt, row, sheet)


def remove(attempt: Attempt, sheet: ScoreSheet) -> ScoreSheet:
    return _written(attempt, _current(attempt, sheet)._replace(is_removed=True), sheet)


def undo(attempt: Attempt, revision: str, sheet: ScoreSheet) -> ScoreSheet:
    """Put a row back as it was before the change that made this revision. That is itself a change."""
    _current(attempt, sheet)
    for change in sheet.changes:
        if (change.row_id, change.after.revision) == (attempt.row_id, revision):
            return _written(attempt, change.before, sheet)
    raise Refusal("Only the last {count} changes can be undone.", count=_CHANGES_KEPT)


def can_undo(change: Change, sheet: ScoreSheet) -> bool:
    return sheet.rows[change.row_id].reads_as(change.after)


def set_removed(is_removed: bool, sheet: ScoreSheet) -> ScoreSheet:
    """Removes the whole pad, or brings it back."""
    if sheet.is_removed == is_removed:
        return sheet
    return replace(sheet, is_removed=is_removed, version=sheet.version + 1)


def set_stopped(is_stopped: bool, sheet: ScoreSheet) -> ScoreSheet:
    """Ends a blank pad's game where it stands, or plays on."""
    if sheet.info is not None:
        raise Refusal("This game's rules say when it is over.")
    if is_stopped and not sheet.hands:
        raise Refusal("Add a round first.")
    if sheet.is_stopped == is_stopped:
        return sheet
    setup = blank.stopping_after(len(sheet.hands) if is_stopped else 0, sheet.setup)
    return replace(sheet, setup=setup, version=sheet.version + 1)


def rename(typed: Sequence[str], sheet: ScoreSheet) -> ScoreSheet:
    """Corrects the names as they are written. Results are still credited to the same people."""
    names: list[str] = []
    for number, name in enumerate(typed, 1):
        names.append(
            told_apart(person_name(name, Phrase("Type a name for player {number}.", number=number)), names)
        )
    return sheet if names == sheet.names else replace(sheet, names=names, version=sheet.version + 1)


def described(change: Change, sheet: ScoreSheet) -> Phrase:
    row_id, before, after = change
    title = sheet.title(row_id) if row_id in sheet.hands else Phrase("a {hand:words}", hand=sheet.pad.HAND)
    if after.is_removed:
        return Phrase("Removed {title}: {scores:commas}.", title=title, scores=_scores(sheet, before))
    if before.is_removed:
        return Phrase("Added {title}: {scores:commas}.", title=title, scores=_scores(sheet, after))
    differences = [
        _score(name, now)
        if was is None
        else Phrase("{name} from {was} to {now}", name=name, was=_figure(was), now=_figure(now))
        for name, was, now in zip(sheet.side_names, before.points, after.points, strict=True)
        if was != now
    ]
    if not differences:
        return Phrase("Changed {title}: what was tapped, but no score.", title=title)
    return Phrase("Changed {title}: {differences:commas}.", title=title, differences=differences)


def _current(attempt: Attempt, sheet: ScoreSheet) -> Row:
    if sheet.is_removed:
        raise Refusal("This pad has been removed; bring it back to write on it.")
    if attempt.row_id > len(sheet.rows):
        raise Refusal("The pad has no such {hand:words}.", hand=sheet.pad.HAND)
    if attempt.row_id >= _MOST_ROWS:
        raise Refusal("This pad is full; start another.")
    return sheet.row(attempt.row_id)


def _check_seen(attempt: Attempt, sheet: ScoreSheet) -> None:
    if sheet.row(attempt.row_id).revision not in attempt.seen:
        raise Conflict(sheet, attempt.row_id)


def _written(attempt: Attempt, row: Row, sheet: ScoreSheet) -> ScoreSheet:
    row_id, before = attempt.row_id, sheet.row(attempt.row_id)
    if row.reads_as(before):
        return sheet
    _check_seen(attempt, sheet)
    after = row._replace(revision=attempt.revision)
    if row_id == len(sheet.rows):
        # A removed row keeps its scores, for whoever is correcting one of them at that moment.
        before = row._replace(is_removed=True)
    if sheet.is_stopped and row.is_removed != before.is_removed:
        sheet = set_stopped(False, sheet)  # it was over after so many rounds, and now has more or fewer
    return replace(
        sheet,
        rows=[*sheet.rows[:row_id], after, *sheet.rows[row_id + 1 :]],
        changes=[*sheet.changes, Change(row_id, before, after)][-_CHANGES_KEPT:],
        version=sheet.version + 1,
    )


def _scores(sheet: ScoreSheet, row: Row) -> list[Phrase]:
    sides = zip(sheet.side_names, row.points, strict=True)
    return [_score(name, score) for name, score in sides if score is not None]


def _score(name: Phrase, score: int | None) -> Phrase:
    return Phrase("{score} for {name}", score=_figure(score), name=name)


def _figure(score: int | None) -> Phrase:
    if score is None:
        return Phrase("blank")
    return Phrase("−{points}", points=-score) if score < 0 else Phrase("{points}", points=score)
