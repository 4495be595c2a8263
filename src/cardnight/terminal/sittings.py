"""What each command does, once its arguments are read. Bad input is a `ValueError` of one sentence."""

import shlex
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import date, datetime
from pathlib import Path

from cardnight.analysis.deals import KINDS, daily_deal, find_deal, read_deal_number, shuffle_of
from cardnight.analysis.solver import puzzle_of
from cardnight.api import from_record, new_game
from cardnight.engine.drawing import WIDTH
from cardnight.engine.errors import listing, quoted
from cardnight.engine.info import GameInfo
from cardnight.engine.replaying import replay
from cardnight.games.catalogue import find_game
from cardnight.terminal.display import Display, Quit
from cardnight.terminal.host import Host
from cardnight.terminal.match import Match
from cardnight.terminal.replays import Replay
from cardnight.terminal.saves import (
    EXTRA,
    Save,
    allows_hints,
    is_finished,
    newest_first,
    read_record,
    seats_of,
)
from cardnight.terminal.screen import Screen
from cardnight.terminal.seats import bots_named, people_named, seated, with_built_in_bots

_SECONDS_TO_FIND_A_DEAL = 20


def chosen_deal(info: GameInfo, options: Mapping[str, object], wish: str, seed: str | None) -> int:
    puzzle_of(info)
    kind = wish.strip().lower()
    if kind == "daily":
        return daily_deal(info.id, date.today().isoformat())
    if any(char.isdigit() for char in kind):
        return read_deal_number(wish)
    if kind not in KINDS:
        raise ValueError(f"--deal takes {listing(['a number', *KINDS, 'daily'])}, not {quoted(wish)}.")
    number = find_deal(info.id, options, kind, seed, _SECONDS_TO_FIND_A_DEAL)
    if number is None:
        raise ValueError(f"No {kind} deal turned up in {_SECONDS_TO_FIND_A_DEAL} seconds; try again.")
    return number


def new_match(
    info: GameInfo,
    players: str | None,
    humans: str,
    levels: str,
    options: Mapping[str, object],
    seed: str | None,
    folder: Path,
    hints: bool,
    deal: int | None,
) -> Match:
    people, bots = people_named(humans), bots_named(levels)
    named = len(people) + (len(bots) if len(bots) > 1 else 0)
    count = max(named, info.players[0]) if players is None else players
    script = [] if deal is None else [shuffle_of(deal)]
    game = new_game(info.id, info.setup(count, options, None).players, options, seed, script)
    return Match(game, seated(people, game.players, bots), Save(folder), seed, hints)


def resumed_match(path: Path, folder: Path) -> Match:
    save = Save(folder, path)
    with _naming(path):
        record = read_record(path)
        game = from_record(record)
        if game.is_over:
            raise ValueError("This game is over; cardnight replay shows it.")
        seats = seats_of(record, game.players)
        is_ours = save.path is not None
        return Match(game, seats if is_ours else with_built_in_bots(seats), save, None, allows_hints(record))


def latest_unfinished(folder: Path) -> Path:
    for path in newest_first(folder):
        with _naming(path):
            if not is_finished(read_record(path)):
                return path
    raise ValueError("There is no unfinished game to resume; start one with cardnight play GAME.")


def list_saves(folder: Path, screen: Screen) -> None:
    paths = newest_first(folder)
    margin = max([0, *[len(path.stem) for path in paths]])
    for path in paths:
        try:
            record = read_record(path)
            seats = seats_of(record, find_game(record["game"]).setup(record["players"], None, None).players)
            people = ", ".join(seat.name for seat in seats if seat.bot is None)
            state = f"{'finished' if is_finished(record) else 'unfinished':<10}  {people}"
        except ValueError:
            state = "unreadable"
        when = datetime.fromtimestamp(path.lstat().st_mtime)
        line = f"{path.stem:<{margin}}  {when:%Y-%m-%d %H:%M}  {state}"
        screen.write(f"{line[: WIDTH - 1].rstrip()}\n")
    screen.write(f"{'These are' if paths else 'There are no saved games'} in {folder}\n")


def sit_down(match: Match, screen: Screen, resume_command: str) -> None:
    """Play until the game is over or people leave. However that comes about, it is saved."""
    match.save()
    display = Display(screen, match.game.info, [seat.name for seat in match.seats])
    host = Host(match, display)
    farewell = "The game is saved."
    try:
        with display.taken_over(), suppress(Quit):
            host.play()
    except EOFError:
        farewell = "The input has ended, and the game is saved."
    finally:
        match.save()
        if match.game.is_over:
            host.print_ending()
            screen.write(f"The record is in {match.file.path}\n")
            if match.game.info.puzzle is not None and not match.game.winners:
                screen.write(f"Could you have won? cardnight solve {shlex.quote(str(match.file.path))}\n")
        else:
            screen.write(f"{farewell} To go on: {resume_command}\n")


def show_replay(path: Path, screen: Screen) -> None:
    with _naming(path):
        record = read_record(path)
        positions = [game.clone() for game in replay(find_game(record["game"]), record)]
        names = [seat.name for seat in seats_of(record, positions[0].players)] if EXTRA in record else []
    names = names or [f"Seat {seat}" for seat in range(positions[0].players)]
    with suppress(EOFError):
        Replay(positions, Display(screen, positions[0].info, names)).run()


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None
