import cardnight
from cardnight.engine.cards.cards import card_named
from tests.games.war.positions import dealt, everyone_flips, late_in_a_game
from tests.helpers import cards, play, refusal, samples, stills, thing


def test_the_whole_deck_is_dealt_from_the_first_seat():
    assert cardnight.new_game("war", 10).scores == (6, 6, 5, 5, 5, 5, 5, 5, 5, 5)


def test_an_ace_takes_a_king_and_both_go_under_in_shuffled_order():
    game = everyone_flips(dealt("KS", "AH", later=["shuffle KS AH"]))
    assert game.scores == (25, 27)
    assert cards(game.position.piles[1])[:2] == ["AH", "KS"]


def test_cards_at_stake_are_not_scored_and_nobody_flips_twice():
    game = play(dealt("KS", "AH"), "1: flip")
    assert (game.scores, game.turn) == ((26, 25), (0,))
    assert refusal(game, "flip", 1) == "You have flipped your card: wait for Seat 0."


def test_a_war_is_three_down_and_one_up():
    game = everyone_flips(dealt("9C AC AD AH 4C", "9D 2C 2D 2H KC"), times=2)
    assert game.scores == (21, 31)


def test_only_those_still_tied_fight_on():
    game = everyone_flips(dealt("9C 2C 2D 2H 5C", "9D 3C 3D 3H 5D", "9H 4C 4D 4H 2S", "8C"))
    assert refusal(game, "flip", 3) == "This war is between Seat 0, Seat 1 and Seat 2."
    assert everyone_flips(game).turn == (0, 1)


def test_a_short_pile_flips_its_last_card():
    game = everyone_flips(late_in_a_game("9C 3C AS", "9D 4C 4D 4H KS 5C"), times=2)
    assert game.scores[:2] == (9, 1)


def test_the_only_tied_seat_with_cards_takes_them_without_a_flip():
    game = everyone_flips(late_in_a_game("9C", "9D 3C"))
    assert (game.scores[:2], game.turn) == ((0, 4), (1, 2))
    assert [panel.is_out for panel in game.view(1).scene().panels] == [True, False, False]
    assert refusal(game, "flip", 0) == "You have no cards left."


def test_a_tie_between_empty_piles_is_dealt_back_lowest_seat_first():
    game = everyone_flips(late_in_a_game("9C", "9D"))
    assert game.scores == (2, 1, 49)
    first, second, third = game.record()["steps"][-1].split()[1:]
    assert [cards(pile) for pile in game.position.piles[:2]] == [[third, first], [second]]
    assert thing(game.view(0).scene(), "news").value == "You and Seat 1 share 3 cards"


def test_a_seat_is_not_out_while_its_last_card_is_in_play():
    assert not play(late_in_a_game("9C"), "0: flip").position.is_out(0)


def test_the_winning_cards_are_shuffled_too():
    game = everyone_flips(late_in_a_game("2D"))
    assert (game.winners, game.scores) == ((1,), (0, 52))
    assert game.record()["steps"][-1].startswith("shuffle")
    assert game.view(1).scene().result.headline == "You have every card, after 1 battle."


def test_games_end():
    assert all(cardnight.new_game("war", seed=seed).playout(seed).finished for seed in range(30))


def test_the_last_battle_stays_on_show_until_the_next_flip():
    game = everyone_flips(dealt("KS 3C", "AH 4C"))
    scene = game.view(0).scene()
    assert thing(scene, "news").value == "Seat 1 takes 2 cards"
    assert [face.card for face in thing(scene, "flipped0").faces] == ["KS"]
    assert thing(scene, "flipped1").accent == "gold"
    assert (scene.automatic, scene.offers[0].target) == ("flip", "pile0")
    scene = play(game, "0: flip").view(0).scene()
    assert [[face.card for face in thing(scene, f"flipped{seat}").faces] for seat in (0, 1)] == [["3C"], []]


def test_each_players_cards_down_and_card_up_lie_on_the_table_until_the_winner_is_seen():
    game = dealt("7S 2S 3S 4S KS", "7C 2C 3C 4C 5C")
    seen = stills(game, "0: flip", "1: flip", "1: flip", "0: flip")
    laid = [
        [[face.card for face in thing(still, f"flipped{seat}").faces] for seat in (0, 1)] for still in seen
    ]
    mine, theirs = ["7S", None, None, None, "KS"], ["7C", None, None, None, "5C"]
    assert laid == [[["7S"], ["7C"]], [["7S"], theirs], [mine, theirs], [mine, theirs]]
    assert (seen[0].caption, seen[-1].caption) == ("War!", "You take 10 cards.")
    assert [thing(seen[-1], f"flipped{seat}").accent for seat in (0, 1)] == ["gold", ""]


def test_samples_keep_won_cards_at_the_bottom_in_either_order():
    game = everyone_flips(dealt("KS", "AH"))
    assert {tuple(cards(table.piles[1])[:2]) for table in samples(game, 1)} == {("KS", "AH"), ("AH", "KS")}


def test_nobody_sees_the_face_down_cards_of_a_war():
    game = everyone_flips(dealt("9C AC AD AH 4C", "9D 2C 2D 2H KC"), times=2)
    assert not all(table.piles[1].holds(card_named("AC")) for table in samples(game, 1))
