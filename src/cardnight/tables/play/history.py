"""A game's history. Entries are only ever appended: a takeback is a new entry that cancels earlier ones."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from cardnight.engine.recording import moves_among


@dataclass(frozen=True, slots=True)
class Entry:
    """The deal, a command with the shuffles and rolls that it caused, or a takeback."""

    steps: list[str]
    seat: int | None = None
    #: Set for a person's own move.
    command_id: str | None = None
    #: For a takeback, how many of the latest uncancelled entries it cancels.
    undoes: int = 0

    @property
    def moves(self) -> list[str]:
        return moves_among(self.steps)

    @property
    def verbs(self) -> list[str]:
        return [move.split()[0] for move in self.moves]


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class _Link:
    entry: Entry
    earlier: "_Link | None"


@dataclass(frozen=True, eq=False)
class History:
    length: int = 0
    last: Entry | None = None
    takebacks: int = 0
    #: Entries that were taken back and could be played again, the next one last.
    undone: tuple[Entry, ...] = ()
    _standing: _Link | None = field(default=None, repr=False)

    @property
    def last_verbs(self) -> list[str]:
        return self.last.verbs if self.last else []

    def standing(self) -> Iterator[Entry]:
        """The entries that have not been taken back, latest first."""
        link = self._standing
        while link is not None:
            yield link.entry
            link = link.earlier

    def steps(self) -> list[str]:
        return [step for entry in reversed(list(self.standing())) for step in entry.steps]

    def then(self, entry: Entry) -> "History":
        link: _Link | None = self._standing
        undone = self.undone
        if not entry.undoes:
            link = _Link(entry, link)
            undone = undone[:-1] if undone and undone[-1].steps == entry.steps else ()
        for _ in range(entry.undoes):
            if link is not None:
                undone = (*undone, link.entry)
                link = link.earlier
        takebacks = self.takebacks + bool(entry.undoes)
        return History(self.length + 1, entry, takebacks, undone, link)
