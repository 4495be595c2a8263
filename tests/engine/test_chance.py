"""Scripts, seeds and the secure source."""

import json
import pickle
import secrets
from collections import Counter
from itertools import permutations

import pytest

import cardnight
from cardnight.engine.cards.randomness import stream
from cardnight.testing.secrecy import position_of
from tests.helpers import cards, play


def outcomes(game):
    return [step for step in game.record()["steps"] if ":" not in step]


def dice(*script, seed=1):
    return cardnight.new_game("dice-500", chance=script, seed=seed)


def test_a_partial_shuffle_fixes_the_top_and_the_seed_does_the_rest():
    games = [
        cardnight.new_game("crazy-eights", chance=["shuffle AS k♦ 10h"], seed=seed) for seed in (1, 1, 2)
    ]
    same, again, other = [outcomes(game)[0].split()[1:] for game in games]
    assert same[:3] == other[:3] == ["AS", "KD", "TH"]
    assert (same == again, same == other, len(set(same))) == (True, False, 52)
    assert {"AS", "TH"} <= set(cards(games[0].position.hands[0]))


def test_outcomes_are_used_in_order_and_then_the_seed_takes_over():
    game = play(dice("roll 1 2 3 4 6", "roll 2 3 4 6"), "roll", "keep 1; roll", "roll")
    assert outcomes(game) == ["roll 1 2 3 4 6", "roll 2 3 4 6", *outcomes(play(dice(), "roll"))]


@pytest.mark.parametrize(
    ("script", "says"),
    [
        (["shuffle AS AS"], "names AS too often"),
        (["shuffle JK"], "names JK although it is not among the cards"),
        (["shuffle AS ZZ"], "'zz' is not a card"),
        (["roll 1 2 3"], "needs a shuffle here, but the script has a roll"),
        (["roll 7"], "'7' is not a die from 1 to 6"),
        (["deal AS"], "An outcome is like 'shuffle AS KD'"),
        ([5], "An outcome is like 'shuffle AS KD'"),
        (5, "A chance script is a list of shuffles and rolls"),
    ],
)
def test_a_bad_script_is_a_bad_set_up(script, says):
    with pytest.raises(ValueError, match=says):
        cardnight.new_game("crazy-eights", chance=script)


@pytest.mark.parametrize(
    ("outcome", "says"),
    [
        ("roll 1 2", "has 2 dice, but 5"),
        ("roll 1 2 3 4 5 6", "has 6 dice, but 5"),
        ("shuffle", "needs a roll"),
    ],
)
def test_an_outcome_that_does_not_fit_is_an_error_that_changes_nothing(outcome, says):
    game = dice(outcome)
    game.clone()
    for move in ("roll", game.legal_moves()[0]):
        with pytest.raises(ValueError, match=says):
            game.play(move)
    assert game.record() == dice(outcome).record()


def test_a_clone_follows_the_script_while_it_fits_and_leaves_it_for_the_original():
    game = play(dice("roll 1 5 3 4 6", "roll 1 1 1 2"), "roll")
    for each in (game.clone(), game):
        assert outcomes(play(each, "keep 1; roll"))[-1] == "roll 1 1 1 2"


def test_a_clone_that_strays_from_the_script_drops_it():
    game = play(dice("roll 1 5 3 4 6", "roll 1 1 1 2", "roll 6 6 6"), "roll")
    unscripted = play(dice("roll 1 5 3 4 6"), "roll", "keep 1 5; roll")
    for twin in (game.clone(), pickle.loads(pickle.dumps(game.clone()))):
        assert outcomes(play(twin, "keep 1 5; roll")) == outcomes(unscripted)
        assert twin.position.chance.script == ()


def test_a_clone_may_reshuffle_other_cards_than_the_script_expects():
    game = cardnight.new_game("golf", seed=1, chance=["shuffle JK JK JK JK", "shuffle JK"])
    play(game, *["peek", "draw", "discard"] * 2, *["draw", "discard"] * 97)
    twin = play(game.clone(), "draw")
    assert cardnight.from_record(twin.record()).record() == twin.record()
    with pytest.raises(ValueError, match="names JK although"):
        game.play("draw")


def test_a_seed_gives_the_same_values_on_every_platform_and_build():
    random = stream("deal", 0)
    assert [random.below(1 << 32) for _ in range(3)] == [3733751708, 3660563800, 961564264]
    assert outcomes(cardnight.new_game("crazy-eights", seed=1))[0].startswith(
        "shuffle 3D JH 8S 2H TS 4H AD AH"
    )
    assert outcomes(play(dice(seed="family"), "roll")) == ["roll 6 5 2 1 3"]


def test_every_order_and_every_face_is_about_as_likely():
    random = stream("test", 1)
    orders = Counter()
    for _ in range(6000):
        items = [1, 2, 3]
        random.shuffle(items)
        orders[tuple(items)] += 1
    faces = Counter(face for seed in range(1200) for face in dice(seed=seed).position.chance.rolled(5))
    assert (set(orders), set(faces)) == (set(permutations([1, 2, 3])), {1, 2, 3, 4, 5, 6})
    assert all(880 < count < 1120 for count in (*orders.values(), *faces.values()))


def test_with_no_seed_every_shuffle_and_roll_asks_the_operating_system(monkeypatch):
    asked = []
    monkeypatch.setattr(secrets, "randbelow", lambda limit: asked.append(limit) or 0)
    cardnight.new_game("crazy-eights")
    resumed = cardnight.from_record(dice(seed=None).record())
    for game in (dice(seed=None), resumed, pickle.loads(pickle.dumps(resumed.clone()))):
        game.play("roll")
    assert asked == [*range(52, 1, -1), *[6] * 15]


def test_a_sample_with_the_games_own_seed_does_not_find_the_real_cards_or_dice():
    game = cardnight.new_game("crazy-eights", seed=5)
    assert position_of(game.view(None).sample(5))["zones"]["hand0"] != position_of(game)["zones"]["hand0"]
    rolls = [
        outcomes(play(each, "roll"))[0]
        for each in (dice(seed=5), dice().view(0).sample(5), cardnight.from_record(dice().record(), seed=5))
    ]
    assert len(set(rolls)) == 3


def test_bots_samples_and_playouts_leave_the_games_own_stream_alone():
    game = dice(seed=5)
    cardnight.bot("random", seed=5).choose(game.view(0))
    game.view(0).sample(5).play("roll")
    game.playout(5, max_moves=20)
    assert outcomes(play(game, "roll")) == outcomes(play(dice(seed=5), "roll"))


def test_views_and_records_carry_neither_the_seed_nor_the_script():
    one, other = [play(dice("roll 1 2 3 4 6", f"roll {n} {n} {n} {n}", seed=n), "roll") for n in (1, 2)]
    assert json.dumps(one.record()) == json.dumps(other.record())
    assert pickle.dumps(one.view(0)) == pickle.dumps(other.view(0))
    assert (one.view(0).position.chance.source, one.view(0).position.chance.script) == (None, ())
