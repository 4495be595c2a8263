import pytest

import cardnight
from cardnight.games.face_cards.grid import HOMES
from tests.helpers import listed, play, refusal, thing

#: In cell order.
GRID = "3H QC QD KC JC 7S TD JD 2C 4C 4D 5C KD 9C 9D 9H"


def dealt(top, **options):
    return cardnight.new_game("face-cards", options=options, chance=[f"shuffle {top}"], seed=1)


def filled(grid=GRID, then="5D", **options):
    return play(dealt(f"{grid} {then}", **options), *[f"place {cell}" for cell in range(1, 17)])


@pytest.mark.parametrize(
    ("card", "cells"),
    [("KH", [1, 4, 13, 16]), ("QH", [2, 3, 14, 15]), ("JH", [5, 8, 9, 12]), ("TH", list(range(1, 17)))],
)
def test_where_each_card_may_go(card, cells):
    assert [move.number for move in dealt(card).legal_moves()] == cells


def test_refusals_while_placing():
    game = play(dealt("TH KS"), "place 1")
    assert refusal(game, "place 2") == "A king goes in a corner: cell 1, 4, 13 or 16."
    assert refusal(game, "place 1") == "That cell already holds TH."
    assert refusal(game, "remove TH") == "Cards can be removed only once the grid has filled."
    assert refusal(game, "resume") == "Place KS first."


def test_a_full_grid_turns_no_card_and_needs_a_removal():
    game = filled()
    assert not game.position.turned.cards
    assert listed(game) == ["remove 2C 3H 5C", "remove 2C 4C 4D", "remove 3H 7S", "remove TD"]
    assert refusal(game, "resume") == "The grid is full: first remove cards that add up to 10."
    assert refusal(game, "remove 3H 4C") == "That makes 7; you need 10."
    assert refusal(game, "remove JC") == "Face cards stay where they are."


def test_removing_may_stop_early_and_ends_at_resume():
    game = play(filled(), "remove 3H 7S")
    assert refusal(game, "place 1") == "There is no card to place until you resume."
    assert listed(play(game, "resume")) == ["place 1", "place 6"]
    assert "only once the grid has filled" in refusal(game, "remove TD")


def test_pairs_only():
    game = filled(sets="pairs")
    assert listed(game) == ["remove 3H 7S", "remove TD"]
    assert refusal(game, "remove 2C 4C 4D") == "At this table only a ten or a pair can be removed."


def test_a_face_card_with_no_cell_loses():
    game = play(filled(then="JS"), "remove TD; resume")
    assert (game.is_over, game.winners) == (True, ())
    assert game.view(0).scene().result.headline == "J♠ came up with no cell free down either side."


def test_a_full_grid_with_no_ten_loses():
    game = filled("6C 6D 6H 6S 7C 7D 7H 7S 8C 8D 8H 8S 9C 9D 9H 9S")
    assert game.view(0).scene().result.headline == "The grid is full, and no cards in it add up to 10."


def test_the_twelfth_face_card_wins_even_if_it_fills_a_grid_with_no_ten():
    assert filled("KC QC QD KD JC 9C 9D JD JH 9H 9S JS KH QH QS KS").winners == (0,)


def test_empty_cells_are_marked_and_tapped():
    scene = dealt("QH").view(0).scene()
    assert "".join(thing(scene, f"cell{cell}").mark or "." for cell in range(1, 17)) == "KQQKJ..JJ..JKQQK"
    targets = [offer.target for offer in scene.offers if not offer.picks and not offer.refusal]
    assert targets == ["cell2", "cell3", "cell14", "cell15"]


def test_the_bot_keeps_a_cell_free_on_every_edge_while_it_can():
    game, bot = dealt("9C 9D 9H 9S 8C 8D 8H 8S 7C 7D 7H 7S 6C"), cardnight.bot("normal", seed=1)
    for _ in range(12):
        game.play(bot.choose(game.view(0)))
    assert all(game.position.free_among(cells) for cells in HOMES.values())
