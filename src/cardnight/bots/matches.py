"""Bots playing one another with no host."""

from collections.abc import Iterator, Sequence
from typing import Any

from cardnight.bots.levels import Bot
from cardnight.bots.turns import checked
from cardnight.engine.game import Game
from cardnight.engine.moves import Move
from cardnight.engine.randomness import stream
from cardnight.engine.scheduling import Players, next_move


class _Seated(Players):
    def __init__(self, game: Game, bots: Sequence[Bot]) -> None:
        self._game = game
        self._bots = bots

    def choose(self, seat: int, may_decline: bool) -> Move | None:
        view = self._game.view(seat)
        bot: Any = self._bots[seat]
        choice = bot.choose(view)
        return choice if isinstance(choice, Move) else checked(choice, view)


def play_on(game: Game, bots: Sequence[Bot], seed: object = None) -> Iterator[tuple[int, Move]]:
    """Play the game with a bot in each seat, yielding each seat and move once it is made."""
    random = stream("schedule", seed)
    players = _Seated(game, bots)
    while not game.is_over:
        seat, move = next_move(game.table, players, random)
        game.play(move, seat)
        yield seat, move
