"""Bots playing one another with no host."""

from collections.abc import Iterator, Sequence

from cardnight.bots.levels import Bot
from cardnight.bots.turns import checked_choice
from cardnight.engine.ai.playouts import Players, next_move
from cardnight.engine.cards.randomness import Random, stream
from cardnight.engine.game import Game
from cardnight.engine.notation.moves import Move


class _Seated(Players):
    def __init__(self, game: Game, bots: Sequence[Bot]) -> None:
        self._game = game
        self._bots = bots

    def choose(self, seat: int, may_decline: bool) -> Move | None:
        return checked_choice(self._bots[seat], self._game.view(seat))


def play_on(game: Game, bots: Sequence[Bot], seed: object = None) -> Iterator[tuple[int, Move]]:
    """Play the game with a bot in each seat, yielding each seat and move once it is made."""
    return played_by(game, _Seated(game, bots), stream("schedule", seed))


def played_by(game: Game, players: Players, random: Random) -> Iterator[tuple[int, Move]]:
    while not game.is_over:
        seat, move = next_move(game.position, players, random)
        game.play(move, seat)
        yield seat, move
