"""Starting or resuming a match, and sitting down to it. Bad input is a `ValueError` of one sentence."""

import shlex
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from pathlib import Path

from cardnight.analysis.deals import KINDS, daily_deal, find_deal, read_deal_number, shuffle_of
from cardnight.analysis.solver import puzzle_of
from cardnight.api import from_record, new_game
from cardnight.engine.errors import listing, quoted
from cardnight.engine.info import GameInfo
from cardnight.terminal.io.display import Display, Quit
from cardnight.terminal.io.screen import Screen
from cardnight.terminal.play.game_loop import GameLoop
from cardnight.terminal.play.match import Match
from cardnight.terminal.saves import Save, allows_hints, naming, read_record, seats_of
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
    with naming(path):
        record = read_record(path)
        game = from_record(record)
        if game.is_over:
            raise ValueError("This game is over; cardnight replay shows it.")
        seats = seats_of(record, game.players)
        is_ours = save.path is not None
        return Match(game, seats if is_ours else with_built_in_bots(seats), save, None, allows_hints(record))


def sit_down(match: Match, screen: Screen, resume_command: str) -> None:
    """Play until the game is over or people leave. However that comes about, it is saved."""
    match.save()
    display = Display(screen, match.game.info, [seat.name for seat in match.seats])
    loop = GameLoop(match, display)
    farewell = "The game is saved."
    try:
        with display.taken_over(), suppress(Quit):
            loop.play()
    except EOFError:
        farewell = "The input has ended, and the game is saved."
    finally:
        match.save()
        if match.game.is_over:
            loop.print_ending()
            screen.write(f"The record is in {match.file.path}\n")
            if match.game.info.puzzle is not None and not match.game.winners:
                screen.write(f"Could you have won? cardnight solve {shlex.quote(str(match.file.path))}\n")
        else:
            screen.write(f"{farewell} To go on: {resume_command}\n")
