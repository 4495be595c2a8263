"""One simulated game. Its number and the plan settle it, wherever and whenever it is played."""

from collections.abc import Callable
from itertools import islice
from sys import maxsize
from typing import NamedTuple, TypeAlias, final

from cardnight.bots.budget import Budget
from cardnight.bots.levels import LEVELS, Bot
from cardnight.bots.matches import played_by
from cardnight.bots.outside import any_bot, described
from cardnight.bots.turns import checked_choice
from cardnight.engine.ai.playouts import Players, play_at_random
from cardnight.engine.cards.randomness import stream
from cardnight.engine.errors import IllegalMove
from cardnight.engine.game import Game, dealt
from cardnight.engine.info import GameInfo
from cardnight.engine.notation.moves import Move
from cardnight.engine.rules.chance import Chance
from cardnight.engine.rules.setup import Setup
from cardnight.games.catalogue import find_game

#: A level, an import path, or something that makes a bot when it is called, such as a class.
BotName: TypeAlias = str | Callable[[], Bot]


class Plan(NamedTuple):
    game: str
    #: One, or two to compare on the same deals.
    setups: tuple[Setup, ...]
    #: One for each seat.
    bots: tuple[BotName, ...]
    seed: int | str
    most_moves: int
    #: Whether the bots move one seat round with each game.
    rotates: bool
    iterations: int | None


class Trial(NamedTuple):
    number: int
    #: Which of the plan's set-ups was played.
    rules: int
    #: For each seat, which of the plan's bots sat there.
    bots: list[int]
    finished: bool
    winners: list[int]
    #: How many of the winners make one side.
    side: int
    scores: list[int]
    #: Moves, hands, and whatever else the game counts.
    lengths: dict[str, int]


def name_of(bot: BotName) -> str:
    return bot if isinstance(bot, str) else str(getattr(bot, "__name__", bot))


def trials(plan: Plan, number: int) -> list[Trial]:
    """One for each set-up."""
    info = find_game(plan.game)
    return [_trial(plan, info, number, rules) for rules in range(len(plan.setups))]


def _trial(plan: Plan, info: GameInfo, number: int, rules: int) -> Trial:
    seed, players = f"{plan.seed}/{number}", len(plan.bots)
    game = dealt(info, plan.setups[rules], Chance(stream("deal", seed)))
    seated = [(seat - number) % players if plan.rotates else seat for seat in range(players)]
    random = stream("schedule", seed)
    if plan.bots.count("random") == players:
        game.position.journal.keeps_events = False
        moves = play_at_random(game.position, random, plan.most_moves).moves
    else:
        bots = [made(plan.bots[at], f"{seed}/{seat}", plan.iterations) for seat, at in enumerate(seated)]
        contestants = _Contestants(game, bots, [plan.bots[at] for at in seated])
        moves = sum(1 for _ in islice(played_by(game, contestants, random), min(plan.most_moves, maxsize)))
    table = game.position
    lengths = {"moves": moves, "hands": 0 if table.result is None else table.result.number}
    for name in table.COUNTED:
        lengths[name] = getattr(table, name)
    return Trial(
        number, rules, seated, table.is_over, table.winners, len(table.partners(0)), table.scores, lengths
    )


def made(bot: BotName, seed: str, iterations: int | None) -> Bot:
    return any_bot(bot, seed, Budget(iterations)) if isinstance(bot, str) else bot()


@final
class _Contestants(Players):
    """Bots that are named when they fail, and of which ours are not asked about a forced move."""

    def __init__(self, game: Game, bots: list[Bot], names: list[BotName]) -> None:
        self._game = game
        self._bots = bots
        self._names = names

    def choose(self, seat: int, may_decline: bool) -> Move | None:
        name, game = self._names[seat], self._game
        if name not in LEVELS:
            try:
                return checked_choice(self._bots[seat], game.view(seat))
            except IllegalMove as refusal:
                raise ValueError(f"{name_of(name)} made a move that cannot be played. {refusal}") from None
            except Exception as error:
                raise ValueError(f"{name_of(name)} failed with {described(error)}") from error
        moves = game.position.moves(seat)
        # A view costs more than a move, and our own bots remember nothing.
        return moves[0] if len(moves) == 1 and not may_decline else self._bots[seat].choose(game.view(seat))
