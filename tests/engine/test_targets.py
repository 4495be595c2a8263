"""Whatever can be tapped into place can be dragged there."""

import pytest

import cardnight
from cardnight.engine.scene.scene import FELT, things_in
from cardnight.gestures import picks_for

MOVES = 60


@pytest.mark.parametrize("info", cardnight.games(), ids=lambda info: info.id)
def test_every_playable_choice_has_somewhere_to_be_dropped(info):
    game, bot = (
        cardnight.new_game(info.id, players=info.usual_players, seed=2),
        cardnight.bot("normal", seed=1),
    )
    for _ in range(MOVES):
        if game.is_over:
            break
        view = game.view(game.turn[0])
        move = bot.choose(view) or view.legal_moves()[0]
        scene = view.scene(picked=picks_for(view.scene(), [move]))
        places = {FELT, *(thing.id for thing in things_in(scene))}
        legal = [offer for offer in scene.offers if offer.refusal is None]
        assert {offer.target for offer in legal if offer.target} <= places
        droppable = [offer.picks for offer in legal if offer.target]
        assert [offer.label for offer in legal if offer.picks and offer.picks not in droppable] == []
        game.play(move, view.seat)
