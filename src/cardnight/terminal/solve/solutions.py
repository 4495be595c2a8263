"""A verdict and its moves, set out for someone with real cards."""

from itertools import groupby
from typing import Any, Final

from cardnight.analysis.hindsight import last_winnable
from cardnight.analysis.solver import solution_of
from cardnight.api import from_record
from cardnight.engine.game import Game
from cardnight.engine.notation.moves import Move
from cardnight.engine.replaying import replay
from cardnight.engine.rules.solitaire import PLAYER
from cardnight.engine.scene.layout import Lens
from cardnight.engine.words.phrases import Voice, counted
from cardnight.terminal.io.screen import Screen

_UNKNOWN: Final = "Unknown: the search ran out of time. Allow it more with --seconds."


def show_solution(game: Game, seconds: float, screen: Screen) -> bool:
    """Returns whether the position is proved lost."""
    _draw(game, screen)
    solution = solution_of(game, seconds=seconds)
    if solution.verdict == "lost":
        _say("Lost: no play wins from here, even with every card known.", screen)
    elif solution.verdict == "unknown":
        _say(_UNKNOWN, screen)
    elif game.is_over:
        _say("Won: there is nothing left to solve.", screen)
    else:
        _say(f"Winnable, in {counted(len(solution.moves), 'move')}:", screen)
        _list_moves(game, solution.moves, screen)
    return solution.verdict == "lost"


def show_record(record: dict[str, Any], seconds: float, screen: Screen) -> None:
    """Solves from where the record ends; and if that is lost, from the last position that was not."""
    game = from_record(record)
    if not show_solution(game, seconds, screen):
        return
    hindsight = last_winnable(record, seconds)
    if hindsight.verdict != "winnable":
        _say("It never could have been won." if hindsight.verdict == "lost" else _UNKNOWN, screen)
        return
    positions = replay(game.info, record)
    for _ in range(hindsight.kept):
        next(positions)
    before = next(positions).clone()
    slip = next(positions).position.journal.steps.since(before.position.journal.steps.length)[0][1]
    blame = "lost it" if hindsight.is_certain else "may have lost it"
    _say(f"Move {hindsight.kept + 1}, '{slip}', {blame}. This was the table before it:", screen)
    screen.write("\n")
    _draw(before, screen)
    _say(f"From there it is won in {counted(len(hindsight.moves), 'move')}:", screen)
    _list_moves(before, hindsight.moves, screen)


def _voice(screen: Screen) -> Voice:
    return Voice(you=PLAYER, symbols=screen.symbols)


def _say(text: str, screen: Screen) -> None:
    screen.print(screen.artist().prose(text, "strong"))


def _draw(game: Game, screen: Screen) -> None:
    screen.print(screen.artist().table(game.view(PLAYER).scene(Lens(_voice(screen)))))


def _list_moves(game: Game, moves: list[Move], screen: Screen) -> None:
    """Prints each move in the notation and as the log tells it. A run of the same move shares a line."""
    played, voice = game.clone(), _voice(screen)
    runs = [(move, len(list(run))) for move, run in groupby(moves)]
    names = [f"{move} ({count} times)" if count > 1 else str(move) for move, count in runs]
    number, width = 1, max(map(len, names))
    for (move, count), name in zip(runs, names, strict=True):
        for _ in range(count):
            told = played.position.journal.events.length
            played.play(move)
        lines = [event.line() for event in played.position.journal.events.since(told)]
        screen.write(f"{number:4}  {name:{width}}  {' '.join(map(voice.say, lines))}".rstrip() + "\n")
        number += count
