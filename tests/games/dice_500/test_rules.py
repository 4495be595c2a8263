import pytest

import cardnight
from cardnight.engine.scene.scene import things_in
from tests.helpers import listed, play, refusal, stills, thing

SCORELESS = "2 3 4 6 6"


def rolling(*rolls, scores=(1000, 1000)):
    chance = [f"roll {roll}" for roll in rolls]
    return cardnight.new_game("dice-500", len(scores), scores=scores, chance=chance, seed=1)


def dice_in(scene):
    return [item for item in things_in(scene) if item.shape == "die"]


def test_a_one_and_a_five_can_be_kept_apart_or_together():
    game = play(rolling("1 4 4 5 6"), "roll")
    assert listed(game) == ["keep 1", "keep 1 5", "keep 5"]
    play(game, "keep 5 1", "bank")
    assert (game.scores, game.turn) == ((1150, 1000), (1,))


@pytest.mark.parametrize(
    ("roll", "kept", "points"),
    [
        ("4 4 4 2 3", "4 4 4", 400),
        ("1 1 1 2 3", "1 1 1", 1000),
        ("1 1 1 2 3", "1 1", 200),
        ("1 1 1 1 1", "1 1 1 1 1", 1200),
        ("5 5 5 5 2", "5 5 5 5", 550),
        ("6 6 6 1 5", "6 6 6 1 5", 750),
    ],
)
def test_kept_dice_count_their_best(roll, kept, points):
    assert play(rolling(roll), "roll", f"keep {kept}", "bank").scores[0] == 1000 + points


def test_a_score_is_broken_down():
    kept_lines = cardnight.new_game("dice-500").position.scoring.dice.kept_lines
    lines = [(str(line.label), line.points) for line in kept_lines([5, 1, 1, 1, 1])]
    assert lines == [("Three 1s", 1000), ("A 1", 100), ("A 5", 50)]


def test_every_kept_die_must_score_and_be_in_the_roll():
    game = play(rolling("2 2 2 2 1"), "roll")
    assert refusal(game, "keep 2 2 2 2") == "A 2 scores only as one of exactly three alike."
    assert refusal(game, "keep 1 2 2") == "A 2 scores only as one of exactly three alike."
    assert refusal(game, "keep 5") == "This roll does not have a 5."
    assert refusal(game, "keep 1 1") == "This roll does not have that many 1s."


def test_a_turn_goes_roll_keep_and_then_roll_or_bank():
    game = rolling("1 1 3 4 6")
    assert refusal(game, "bank") == "Your turn starts with a roll."
    assert "must be the last" in refusal(game, "roll; keep 1")
    game.play("roll")
    assert refusal(game, "roll") == "Keep at least one scoring die before you roll."
    game.play("keep 1")
    assert refusal(game, "keep 1") == "You may keep dice only once from each roll."


def test_dice_of_different_rolls_make_no_triple():
    game = play(rolling("1 1 2 3 4", "1 2 3"), "roll", "keep 1 1", "roll", "keep 1", "bank")
    assert game.scores[0] == 1300


def test_all_five_are_rolled_again_once_all_have_scored():
    game = play(rolling("1 4 4 5 6", "2 2 2", "5 2 3 4 4"), "roll", "keep 1 5", "roll", "keep 2 2 2", "roll")
    assert (len(game.position.dice), game.position.kept) == (5, [])
    assert play(game, "keep 5", "bank").scores[0] == 1400


def test_a_first_bank_needs_500_and_later_ones_do_not():
    game = play(rolling("4 4 4 2 3", "1 2", SCORELESS, "5 2 3 4 4", scores=(0, 0)), "roll", "keep 4 4 4")
    assert refusal(game, "bank") == "Your first score must be 500 or more; this turn has made 400."
    play(game, "roll", "keep 1", "bank", "roll", "roll", "keep 5", "bank")
    assert game.scores == (550, 0)


def test_a_scoreless_roll_loses_the_turn_and_stays_on_the_table():
    game = play(rolling("1 2 3 4 6", "2 3 4 6"), "roll", "keep 1", "roll")
    assert (game.scores, game.turn) == ((1000, 1000), (1,))
    scene = game.view(1).scene()
    assert [(die.value, die.pick) for die in dice_in(scene)] == [(face, None) for face in "2346"]
    assert thing(scene, "dice").label == "Seat 0 rolled nothing that scores"
    assert scene.log[-1] == "Seat 0 rolls 2 3 4 6. Nothing scores, so 100 is lost."
    assert [offer.label for offer in scene.offers if not offer.refusal] == ["Roll 5 dice"]


def test_the_others_get_one_last_turn_each():
    game = rolling(SCORELESS, "1 2 3 4 6", "1 1 1 2 3", SCORELESS, scores=(0, 4900, 4500))
    play(game, "roll", "roll", "keep 1", "bank", "roll", "keep 1 1 1", "bank")
    assert game.turn == (0,)
    assert play(game, "roll").winners == (2,)


def test_a_tie_goes_to_the_score_banked_first():
    game = rolling(SCORELESS, "1 2 3 4 6", "1 2 3 4 6", scores=(4900, 4900))
    play(game, "roll", "roll", "keep 1", "bank", "roll", "keep 1", "bank")
    assert (game.scores, game.winners) == ((5000, 5000), (1,))
    assert game.view(1).scene().result.headline == "You were first to the highest score, 5000."


def test_every_face_comes_up():
    games = [play(cardnight.new_game("dice-500", seed=seed), "roll") for seed in range(20)]
    assert {face for game in games for face in game.position.dice} == {1, 2, 3, 4, 5, 6}


def test_picked_dice_are_priced_and_then_set_apart():
    game = play(rolling("1 4 4 5 6", "4 4 1"), "roll")
    picks = [die.pick for die in dice_in(game.view(0).scene()) if die.value in "15"]
    offer = game.view(0).scene(picked=picks).offers[-1]
    assert offer.label == "Keep for 150"
    before = play(game, offer.move).view(0).scene()
    assert [die.value for die in dice_in(before) if die.faded] == ["1", "5"]
    assert thing(before, "at-stake").value == "150"
    after = play(game, "roll").view(0).scene()
    assert {die.id for die in dice_in(before)} & {die.id for die in dice_in(after)} == {"kept0", "kept1"}


@pytest.mark.parametrize(("chaser", "choice"), [(4000, "roll"), (4800, "bank")])
def test_on_its_last_turn_the_bot_rolls_until_it_is_ahead(chaser, choice):
    game = rolling("1 2 3 4 6", "6 6 6 1 2", scores=(4900, chaser))
    play(game, "roll", "keep 1", "bank", "roll", "keep 6 6 6 1")
    assert str(cardnight.bot("normal", seed=1).choose(game.view(1))) == choice


def test_a_bust_is_seen_with_the_dice_and_the_points_that_it_costs():
    [bust] = stills(play(rolling("1 2 3 4 6", "2 3 4 6"), "roll", "keep 1"), "roll")
    assert (bust.caption, thing(bust, "at-stake").value) == ("Bust! You lose 100.", "100")
    assert [die.value for die in thing(bust, "dice").items] == ["2", "3", "4", "6"]
