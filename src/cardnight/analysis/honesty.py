"""How a deal goes for the honest player: someone who takes every hint, and so sees no hidden card."""

from cardnight.bots.levels import bot_at
from cardnight.engine.game import Game
from cardnight.engine.rules.solitaire import PLAYER


def is_won_honestly(game: Game) -> bool:
    """The game is not changed."""
    played, player = game.clone(), bot_at("strong", "hint")
    while not played.is_over:
        moves = played.legal_moves(PLAYER)
        played.play(moves[0] if len(moves) == 1 else player.choose(played.view(PLAYER)))
    return bool(played.winners)
