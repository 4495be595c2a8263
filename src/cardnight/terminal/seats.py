"""Who sits where."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import Final, NamedTuple

from cardnight.bots.levels import level_named
from cardnight.bots.outside import bot_named, is_import_path
from cardnight.engine.errors import quoted
from cardnight.engine.words.phrases import counted
from cardnight.tables.names import bot_name, name_key
from cardnight.terminal.io.lettering import printable

LONGEST_NAME: Final = 20


class Seat(NamedTuple):
    name: str
    #: The bot's level, or None for a person.
    bot: str | None = None


def people_named(humans: str) -> list[str]:
    """The names that `--humans` stands for: a number of people, or their names between commas."""
    if humans.strip().isdecimal() and len(humans) < 10:
        if int(humans) > len(ascii_uppercase):
            raise ValueError(f"No game seats {int(humans)} people.")
        # Letters, because "Player 1" would sit in seat 0.
        return [f"Player {letter}" for letter in ascii_uppercase[: int(humans)]]
    names = [printable(name) for name in humans.split(",")]
    for at, name in enumerate(names):
        if not any(char.isalpha() for char in name):
            raise ValueError(f"--humans takes a number, or names such as Ann,Bo, not {quoted(humans)}.")
        if len(name) > LONGEST_NAME:
            raise ValueError(f"The name {quoted(name)} is longer than {LONGEST_NAME} characters.")
        if name_key(name) in map(name_key, names[:at]):
            raise ValueError(f"Two people are called {quoted(name)}; give each a name of their own.")
    return names


def bots_named(levels: str) -> list[str]:
    """What `--bot` stands for: levels or import paths, between commas."""
    return [bot_named(level) for level in levels.split(",") if level.strip()] or [level_named(levels)]


def seated(people: list[str], players: int, bots: Sequence[str] = ("normal",)) -> list[Seat]:
    """People take the first seats, and bots the rest. The last bot that is named takes any left over."""
    if len(people) > players:
        raise ValueError(f"{len(people)} people do not fit at a table for {counted(players, 'player')}.")
    if len(bots) > max(players - len(people), 1):
        raise ValueError(f"--bot names {len(bots)} bots, for {counted(players - len(people), 'free seat')}.")
    seats = [Seat(name) for name in people]
    for at in range(players - len(people)):
        seats.append(Seat(bot_name([seat.name for seat in seats]), bots[min(at, len(bots) - 1)]))
    return seats


def seats_from_json(listed: object, players: int) -> list[Seat]:
    if not isinstance(listed, list) or len(listed) != players or not all(map(_is_seat, listed)):
        raise ValueError("This record is damaged: it does not say who sits in each seat.")
    return [
        Seat(printable(seat["name"])[:LONGEST_NAME], bot_named(str(seat["bot"])) if seat.get("bot") else None)
        for seat in listed
    ]


def with_built_in_bots(seats: list[Seat]) -> list[Seat]:
    """Replaces imported bots with "normal", since opening a file from elsewhere must never run its code."""
    return [seat._replace(bot="normal") if is_import_path(seat.bot or "") else seat for seat in seats]


def _is_seat(seat: object) -> bool:
    return isinstance(seat, dict) and isinstance(seat.get("name"), str) and bool(printable(seat["name"]))
