"""Checks that a game's `easy` and `strong` bots and its coach hold up, under any options."""

from collections.abc import Mapping
from itertools import islice

from cardnight.api import bot, new_game
from cardnight.bots.budget import Budget
from cardnight.bots.coach import hint
from cardnight.bots.matches import play_on
from cardnight.engine.cards.randomness import stream
from cardnight.engine.game import Game
from cardnight.engine.rules.options import Value
from cardnight.engine.words.phrases import Voice
from cardnight.testing.battery import check_sentence

_A_GLANCE = Budget(iterations=4)


def check_levels(
    game_id: str, players: int, options: Mapping[str, Value], seed: int, moves: int = 120, hints: int = 3
) -> None:
    """`easy` plays, and now and then a seat asks for a hint, which is `strong`'s move."""
    game = new_game(game_id, players, options, seed)
    random = stream("levels", seed)
    _check_hint(game, random.below(players))
    for _ in islice(play_on(game, [bot("easy", seat) for seat in range(players)], seed), moves):
        if random.below(moves) < hints:
            _check_hint(game, random.below(players))


def _check_hint(game: Game, seat: int) -> None:
    if game.is_over:
        return
    seat = seat if game.legal_moves(seat) else game.turn[0]
    view = game.view(seat)
    before = view.to_dict()
    moves, reason = hint(view, _A_GLANCE)
    assert view.to_dict() == before, "thinking changed the view"
    assert moves or seat not in game.turn, "a seat that is waited on is advised to do nothing"
    played = game.clone()
    for move in moves:
        assert played.position.why_not(seat, move) is None, f"the hint '{move}' is not legal"
        played.make(seat, move)
    check_sentence(Voice(you=seat).say(reason))
