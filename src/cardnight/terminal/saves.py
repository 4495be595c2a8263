"""Record files: reading anyone's, and keeping our own."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from tempfile import mkstemp
from typing import Any, Final

from cardnight.engine.game import Game
from cardnight.engine.replaying import decoded_record
from cardnight.engine.scene.drawing import WIDTH
from cardnight.folders import data_folder
from cardnight.games.catalogue import find_game
from cardnight.terminal.io.lettering import printable
from cardnight.terminal.seats import LONGEST_NAME, Seat, people_named, seated, seats_from_json

#: The key under which a save adds to its record what only the terminal needs.
EXTRA: Final = "terminal"
_LARGEST_FILE: Final = 20_000_000


def saves_folder(data: Path | None) -> Path:
    return data_folder(data) / "saves"


def _newest_first(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.json"), key=lambda path: (path.lstat().st_mtime_ns, path), reverse=True)


def located(file: Path, folder: Path) -> Path:
    """A file by its path, or a save by the name under which it is listed."""
    places = [file.expanduser(), folder / file, folder / f"{file}.json"]
    return next((path for path in places if path.exists()), file)


@contextmanager
def naming(path: Path) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None


def read_record(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            content = file.read(_LARGEST_FILE + 1)
    except OSError as error:
        raise ValueError(f"This file cannot be read ({error.strerror}).") from None
    if len(content) > _LARGEST_FILE:
        raise ValueError("This is not a Card Night record: it is too large.")
    return decoded_record(content)


def _is_finished(record: dict[str, Any]) -> bool:
    return _extra(record).get("finished") is True


def allows_hints(record: dict[str, Any]) -> bool:
    return _extra(record).get("hints") is not False


def seats_of(record: dict[str, Any], players: int) -> list[Seat]:
    """The seats in a save. A record that the terminal did not make gets one person, in the first seat."""
    if EXTRA not in record:
        return seated(people_named("1"), players)
    return seats_from_json(_extra(record).get("seats"), players)


def names_in(record: dict[str, Any], players: int) -> list[str]:
    """A save's, or those that a table put in its record, or else the seats' numbers."""
    if EXTRA in record:
        return [seat.name for seat in seats_of(record, players)]
    given = record.get("names")
    names = given if isinstance(given, list) and len(given) == players else [""] * players
    return [printable(str(name))[:LONGEST_NAME] or f"Seat {seat}" for seat, name in enumerate(names)]


def _extra(record: dict[str, Any]) -> dict[str, Any]:
    extra = record.get(EXTRA)
    return extra if isinstance(extra, dict) else {}


def latest_unfinished(folder: Path) -> Path:
    for path in _newest_first(folder):
        with naming(path):
            if not _is_finished(read_record(path)):
                return path
    raise ValueError("There is no unfinished game to resume; start one with cardnight play GAME.")


def listed(folder: Path) -> Iterator[str]:
    paths = _newest_first(folder)
    margin = max([0, *[len(path.stem) for path in paths]])
    for path in paths:
        try:
            record = read_record(path)
            seats = seats_of(record, find_game(record["game"]).setup(record["players"], None, None).players)
            people = ", ".join(seat.name for seat in seats if seat.bot is None)
            state = f"{'finished' if _is_finished(record) else 'unfinished':<10}  {people}"
        except ValueError:
            state = "unreadable"
        when = datetime.fromtimestamp(path.lstat().st_mtime)
        line = f"{path.stem:<{margin}}  {when:%Y-%m-%d %H:%M}  {state}"
        yield line[: WIDTH - 1].rstrip()
    yield f"{'These are' if paths else 'There are no saved games'} in {folder}"


class Save:
    """The file that one game is kept in. It is replaced whole, so a crash leaves the last good one."""

    def __init__(self, folder: Path, opened: Path | None = None) -> None:
        self._folder = folder
        is_ours = opened is not None and opened.resolve().parent == folder.resolve()
        self.path = opened if is_ours else None
        self._content = self._on_disk()

    def write(self, game: Game, seats: list[Seat], allows_hints: bool = True) -> None:
        extra = {"seats": [seat._asdict() for seat in seats], "finished": game.is_over, "hints": allows_hints}
        content = f"{json.dumps({**game.record(), EXTRA: extra}, indent=1)}\n".encode()
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._replace(content, game.info.id)
        except OSError as error:
            raise ValueError(
                f"The game cannot be saved in {self._folder} ({error.strerror}); choose a folder with --data."
            ) from None
        self._content = content

    def _replace(self, content: bytes, game_id: str) -> None:
        descriptor, name = mkstemp(dir=self._folder, suffix=".part")
        try:
            with os.fdopen(descriptor, "wb") as draft:
                draft.write(content)
                draft.flush()
                os.fsync(draft.fileno())
            # If another terminal has written to our file, leave it to them and save under a new name.
            if self.path is None or self._on_disk() != self._content:
                self.path = self._claim_name(game_id)
            Path(name).replace(self.path)
        finally:
            Path(name).unlink(missing_ok=True)

    def _on_disk(self) -> bytes | None:
        with suppress(OSError):
            return None if self.path is None else self.path.read_bytes()
        return None

    def _claim_name(self, game_id: str) -> Path:
        numbers = count(1)
        while True:
            path = self._folder / f"{game_id}-{datetime.now():%Y%m%d}-{next(numbers)}.json"
            with suppress(FileExistsError):
                path.touch(exist_ok=False)
                return path
