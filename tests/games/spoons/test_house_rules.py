import pytest
from msgspec import to_builtins

import cardnight
from cardnight.engine.words.phrases import Voice
from cardnight.games.catalogue import find_game
from cardnight.games.spoons.rules import SPELT
from cardnight.rulebook import rules_page
from cardnight.testing.staging import stacked
from cardnight.translations.reading import installed
from tests.helpers import cards, listed, play, refusal

KINGS = "KC KD KH KS"
PLAIN = ("2C 3C 4C 5C", "2D 3D 4D 5D", "2H 3H 4H 5H")


def dealt(*hands, later=(), **options):
    return cardnight.new_game("spoons", len(hands), options, 1, [stacked(*hands), *later])


def rounds(count, **options):
    """Three seats, of which the one that is dealt to first always has four kings."""
    return dealt(KINGS, *PLAIN[:2], later=[stacked(KINGS, *PLAIN[:2])] * (count - 1), **options)


def lose(game, loser):
    """The seat with the kings grabs, and then everyone but the loser."""
    first = game.position.seat
    return play(
        game, *[f"{seat}: grab" for seat in dict.fromkeys([first, *game.view().turn]) if seat != loser]
    )


def spell_spoon(game):
    """Seat 2 loses every round in which it does not have the kings."""
    for loser in (2, 2, 1, 2, 2, 0):
        lose(game, loser)
    assert [panel.note for panel in game.view().scene().panels] == ["S", "S", "S-P-O-O"]
    return lose(game, 2)


def test_a_lost_round_is_a_letter_and_the_deal_moves_on():
    game = lose(rounds(2, letters=True), 2)
    assert (game.is_over, game.position.dealer, game.position.spoons_left()) == (False, 0, 2)
    assert game.view(2).scene().result.headline == "You are left without a spoon. You have spelt S."


def test_everyone_else_wins_when_the_word_is_spelt():
    assert spell_spoon(rounds(7, letters=True)).winners == (0, 1)


def test_with_both_rules_it_takes_the_whole_word_to_drop_out():
    game = spell_spoon(rounds(7, letters=True, drop_out=True))
    assert (game.is_over, game.view().turn) == (False, (0, 1))


def test_in_classic_a_fifth_loss_leaves_three_seats_and_two_spoons():
    game = dealt(KINGS, *PLAIN, **cardnight.new_game("spoons").info.preset("classic"))
    game.position.losses[2] = 4
    table = lose(game, 2).position
    assert (game.winners, [len(hand) for hand in table.hands], table.spoons_left()) == ((), [4, 4, 0, 4], 2)


def test_a_seat_that_drops_out_is_passed_over_and_the_last_one_in_wins():
    game = lose(dealt(KINGS, *PLAIN[:2], later=[stacked(KINGS, PLAIN[0], then="9C")], drop_out=True), 1)
    assert (game.position.dealer, game.position.spoons_left(), cards(game.position.hands[1])) == (0, 1, [])
    assert refusal(game, "grab", 1) == "You are out of this game."
    assert cards(play(game, "0: draw", "0: pass 9C").position.waiting[2]) == ["9C"]
    assert play(game, "2: grab").winners == (2,)


def test_a_false_grab_loses():
    game = play(rounds(1, false_grab=True), "1: grab")
    assert game.winners == (0, 2)
    assert game.view(0).scene().result.headline == "Seat 1 grabbed without four of a kind."


def test_a_false_grab_costs_a_letter_and_a_grab_after_a_true_one_does_not():
    game = play(rounds(2, false_grab=True, letters=True), "1: grab")
    assert lose(game, 2).position.losses == [0, 1, 1]


@pytest.mark.parametrize("earlier", [[], ["0: grab"]])
def test_nothing_says_whether_a_grab_would_be_true(earlier):
    game = play(dealt(KINGS, *PLAIN, false_grab=True), *earlier)
    quiet = dealt("KC KD KH 9S", *PLAIN, false_grab=True)
    assert listed(game, 1) == listed(quiet, 0) == listed(quiet, 1) == ["grab"]
    scenes = [to_builtins(each.view(1).scene()) for each in (game, quiet)]
    assert all(scenes[0][part] == scenes[1][part] for part in ("prompt", "offers", "tip", "log", "your_turn"))


def test_a_batch_cannot_test_a_grab():
    game = rounds(1, false_grab=True)
    assert refusal(game, "grab; grab", 0) == refusal(game, "grab; grab", 1)


def test_the_bot_never_grabs_falsely_and_is_not_waited_on_to():
    game = rounds(1, false_grab=True)
    choices = [str(cardnight.bot("normal", seed=1).choose(game.view(seat))) for seat in range(3)]
    assert (choices, game.turn) == (["grab", "None", "draw"], (0, 2))


def test_only_the_end_of_a_round_outdates_the_other_seats_prompts():
    game = rounds(2, letters=True)
    before = game.prompts.seen_by(2)
    assert play(game, "0: grab").prompts.seen_by(2) == before
    assert play(game, "1: grab").prompts.seen_by(2) != before


@pytest.mark.parametrize(("code", "word"), [("en", "SPOON"), ("de", "KELLE"), ("es", "BURRO")])
def test_each_language_spells_the_word_on_its_rules_page(code, word):
    voice, info = Voice(language=installed().get(code).language), find_game("spoons")
    assert [voice.say(each) for each in SPELT] == ["-".join(word[:length]) for length in range(1, 6)]
    assert "-".join(word) in rules_page(info, info.setup(3, {"letters": True}, None), voice=voice)
