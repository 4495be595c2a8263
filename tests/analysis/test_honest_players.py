"""The hints: the same whatever the seed or budget, never in circles, and with true reasons."""

import pytest

import cardnight
from cardnight.analysis.deals import find_deal, shuffle_of
from cardnight.bots import coach
from cardnight.engine.cards.randomness import stream
from cardnight.engine.words.phrases import Voice
from cardnight.testing.battery import check_sentence
from cardnight.testing.staging import stacked
from tests.analysis.brute_force import SETUPS
from tests.helpers import play


def hint(game):
    (move,), reason = coach.hint(game.view(0))
    return str(move), Voice(you=0).say(reason)


def dealt(game_id, top, **options):
    return cardnight.new_game(game_id, options=options, chance=[stacked(then=top)], seed=1)


@pytest.mark.parametrize(("game_id", "options"), SETUPS, ids=str)
def test_hints_taken_after_a_few_slips_end_the_game_and_depend_on_the_view_alone(game_id, options):
    number = find_deal(game_id, options, "winnable", seed=2, seconds=100)
    game = cardnight.new_game(game_id, options=options, chance=[shuffle_of(number)])
    random, seen = stream("slips", game_id), set()
    for _ in range(8):
        if not game.is_over:
            game.play(random.choice(game.legal_moves(0)))
    while not game.is_over:
        position = tuple(tuple(zone.cards) for zone in game.view(0).position.zones)
        assert position not in seen
        seen.add(position)
        move, reason = hint(game)
        check_sentence(reason)
        if len(seen) % 10 == 1:
            other_deal = game.view(0).sample(len(seen))
            assert str(cardnight.bot("strong", iterations=1).choose(other_deal.view(0))) == move
        game.play(move)


def test_four_aces_names_the_higher_card_and_what_a_move_uncovers():
    game = dealt("four-aces", "9H 4C KH 2S 5D AS 6C 3H")
    assert hint(game) == ("discard 9H", "K♥ is a higher heart, and a discard never does harm.")
    game = play(
        dealt("four-aces", "4C 9H KH 2S AD 5C 6S 3D"), "discard 9H", "deal", "discard 3D", "discard 2S"
    )
    assert hint(game) == ("move AD 4", "That uncovers 4♣, and then 1 card can be discarded.")


def test_add_to_15_first_takes_cards_that_can_go_in_no_other_set():
    game = dealt("add-to-15", "AC 2C 3C 4C 5C TH JH QH KH 2D 3D 2H 3H 2S 3S 4S", quartets="suit")
    assert hint(game) == (
        "remove TH JH QH KH",
        "These cards can go in no other set, so nothing is lost by removing them now.",
    )


def test_face_cards_keeps_a_card_with_no_partner_out_of_an_edges_last_cell():
    game = dealt("face-cards", "9C 9D 9H 8C 8D 8H 7C 7D 7H 9S")
    play(game, *[f"place {cell}" for cell in (1, 4, 13, 2, 3, 14, 5, 8, 9)])
    assert hint(game) == (
        "place 6",
        "Nothing in the grid makes ten with it, with 4 aces still to come. "
        "In the middle it can never block a face card.",
    )


def test_four_piles_starts_the_row_that_its_reserves_need():
    """The 5♠ covers the 5♦, so spades must lie above diamonds, though either seven can be played."""
    reserves = "2C 3C 4C 6C 8C 9C TC JC 5D QC KC AC 5S 7D 7S 2D"
    game = dealt("four-piles", f"{reserves} 7H", turn=1, open_reserves=True)
    while not game.is_over:
        game.play(hint(game)[0])
    rows = [row.top.text[1] for row in game.position.rows if row.cards]
    assert rows.index("S") < rows.index("D")
    assert game.winners == (0,)


def test_clock_gives_the_odds():
    assert hint(dealt("clock", "")) == (
        "turn",
        "There is never a choice. You win if a king comes last: a chance of 4 in 52.",
    )
