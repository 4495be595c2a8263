"""A score pad as its page is sent it. `scripts/wire_types.py` gives the scripts these as JSDoc types."""

from typing import Literal

from msgspec import Struct

from cardnight.engine.words.phrases import Voice
from cardnight.tables.score_pads import changes
from cardnight.tables.score_pads.sheet import ScoreSheet, Tapped


class Field(Struct):
    name: str
    label: str
    kind: Literal["taps", "groups", "count", "tick"]
    keys: tuple[str, ...]
    next_group: str


class Side(Struct):
    name: str
    total: int
    has_won: bool
    note: str


class Hand(Struct):
    id: int
    revision: str
    points: list[int | None]
    marks: list[Tapped | None]
    #: How many of its points, from the first, come before the game's end.
    counted: int
    doubt: str


class Change(Struct):
    id: str
    text: str
    hand: int
    hand_revision: str
    can_undo: bool


class Sheet(Struct):
    version: int
    is_removed: bool
    #: Whether its players say when the game is over, and whether they have.
    can_stop: bool
    is_stopped: bool
    #: What the game calls a hand.
    noun: str
    fields: list[Field]
    is_tapped_together: bool
    sides: list[Side]
    hands: list[Hand]
    #: The recent changes, latest first.
    changes: list[Change]
    #: The id of the hand where the next score goes.
    next: int | None
    status: str


class Preview(Struct):
    points: list[int | None]
    #: For each side, what its taps are worth, line by line.
    lines: list[list[tuple[str, int | None]]]


class Objection(Struct, omit_defaults=True):
    error: str
    #: For a conflict: the revision that the writer had not seen, and the sheet that has it.
    unseen: str | None = None
    sheet: Sheet | None = None


def as_seen(sheet: ScoreSheet, voice: Voice) -> Sheet:
    say, pad = Voice(sheet.names, language=voice.language).say, sheet.pad
    return Sheet(
        version=sheet.version,
        is_removed=sheet.is_removed,
        can_stop=sheet.info is None and bool(sheet.hands) and not sheet.winners,
        is_stopped=sheet.is_stopped,
        noun=say(pad.HAND),
        fields=[
            Field(name, say(label), kind, keys, say(then)) for name, label, kind, keys, then in pad.fields()
        ],
        is_tapped_together=pad.IS_TAPPED_TOGETHER,
        sides=[
            Side(say(name), total, at in sheet.winners, "" if sheet.winners else say(pad.note(total)))
            for at, (name, total) in enumerate(zip(sheet.side_names, sheet.totals(), strict=True))
        ],
        hands=[
            Hand(at, row.revision, row.points, row.marks, sheet.counted(at), say(sheet.doubt(at)))
            for at, row in sheet.hands.items()
        ],
        changes=[
            Change(
                each.after.revision,
                say(changes.described(each, sheet)),
                each.row_id,
                sheet.rows[each.row_id].revision,
                changes.can_undo(each, sheet),
            )
            for each in reversed(sheet.changes)
        ],
        next=sheet.next_row,
        status=say(sheet.status),
    )
