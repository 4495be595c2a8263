"""Records: what they hold, that old ones stay readable, and how damage is told."""

import json
import re

import pytest

import cardnight
from cardnight.testing.secrecy import position_of
from tests.helpers import play

#: Written in format 1. Every later version must still read it.
KEPT = {
    "format": 1,
    "game": "dice-500",
    "revision": 1,
    "players": 2,
    "options": {},
    "starting_scores": [0, 600],
    "steps": ["0: roll", "roll 1 1 1 4 6", "0: keep 1 1 1", "0: bank", "1: roll", "roll 2 3 4 6 6"],
}


def with_step(at, *steps):
    return {**KEPT, "steps": [*KEPT["steps"][:at], *steps, *KEPT["steps"][at + 1 :]]}


def test_a_game_with_no_seed_keeps_its_cards_when_it_is_first_looked_at():
    game = cardnight.new_game("crazy-eights")
    for _ in range(10):
        game.play(game.legal_moves()[0])
    listed = game.legal_moves()
    assert game.view(game.turn[0]).legal_moves == listed


def test_a_kept_record_opens_and_plays_on():
    game = cardnight.from_record(KEPT)
    assert (game.scores, game.turn, game.record()["steps"]) == ((1000, 600), (0,), KEPT["steps"])
    assert len(play(game, "roll").record()["steps"]) == len(KEPT["steps"]) + 2


def test_a_record_names_every_option_and_is_the_callers_to_change():
    game = cardnight.new_game("canasta", options={"draw": 1}, seed=1)
    record = game.record()
    assert record["options"].items() >= {"draw": 1, "first_pickup": "pair_or_meld"}.items()
    kept = json.loads(json.dumps(record))
    record["options"].clear()
    record["steps"].clear()
    assert game.record() == kept


def test_the_record_of_a_sample_resumes_from_its_position():
    sample = play(cardnight.new_game("golf", seed=1), "peek").view(0).sample(1)
    play(sample, "draw", "swap 1")
    assert position_of(cardnight.from_record(json.loads(json.dumps(sample.record())))) == position_of(sample)


@pytest.mark.parametrize(
    ("record", "says"),
    [
        ([], "This is not a Card Night record"),
        ({"game": "golf"}, "This is not a Card Night record"),
        ({**KEPT, "format": 2}, "This record (format 2) is from a newer version of Card Night."),
        ({**KEPT, "revision": 99}, "Revision '99' of 500 Dice needs a newer version of Card Night."),
        ({**KEPT, "revision": 0}, "500 Dice has no revision '0'."),
        ({"format": 1, "game": "golf"}, "This record is damaged: it has no 'revision'."),
        ({**KEPT, "game": "whist"}, "There is no game 'whist'"),
        ({**KEPT, "steps": "0: roll"}, "its 'steps' are not a list"),
        (with_step(2, "0: keep 4"), "damaged at step 3 ('0: keep 4')."),
        (with_step(2, "5: keep 1"), "damaged at step 3 ('5: keep 1'). There is no seat 5."),
        (with_step(1), "damaged at step 1 ('0: roll'). A roll is missing."),
        (with_step(1, "roll 1 1 1 4 6 6"), "step 2 ('roll 1 1 1 4 6 6'). The scripted roll has 6 dice"),
        (with_step(1, "shuffle AS"), "step 2 ('shuffle AS'). The game needs a roll here"),
        (with_step(3, "0: bank", "roll 1"), "step 5 ('roll 1'). Nothing is shuffled or rolled here."),
        (with_step(3, None), "damaged at step 4 ('None')."),
        ({**KEPT, "position": {}}, "Its starting position cannot be read."),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_damage_is_named_and_placed(record, says):
    with pytest.raises(ValueError, match=re.escape(says)):
        cardnight.from_record(record)


def test_a_replay_leaves_nothing_to_chance():
    record = {**cardnight.new_game("crazy-eights").record(), "steps": ["shuffle AS KD"]}
    with pytest.raises(ValueError, match="50 of the cards being shuffled are missing"):
        cardnight.from_record(record, seed=1)


@pytest.mark.parametrize(
    "damage",
    [
        lambda zones: zones["stock"].__setitem__(0, None),
        lambda zones: zones["stock"].__setitem__(0, zones["stock"][1]),
        lambda zones: zones["stock"].extend(zones.pop("discards")),
    ],
    ids=["unknown card", "card twice", "no starter"],
)
def test_an_impossible_starting_position_is_refused(damage):
    record = cardnight.new_game("crazy-eights", seed=1).view(0).sample(1).record()
    damage(record["position"]["zones"])
    with pytest.raises(ValueError, match="This record is damaged"):
        cardnight.from_record(record)
