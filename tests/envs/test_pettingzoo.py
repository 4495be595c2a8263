import pickle
import warnings
from collections import Counter
from copy import deepcopy

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import cardnight
from cardnight.envs import Agent, pettingzoo_env
from cardnight.envs.actions import Actions, Decision
from cardnight.envs.observations import Observer

every_game = pytest.mark.parametrize(
    "game_id", [info.id for info in cardnight.games() if info.players[0] > 1]
)


def open_actions(env):
    return np.flatnonzero(env.observe(env.agent_selection)["action_mask"])


def names_open(env):
    return [env.action_names[action] for action in open_actions(env)]


def act(env, name):
    env.step(env.action_names.index(name))


@every_game
def test_pettingzoo_s_own_checks(game_id):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # it would rather have no dictionary, and so no mask
        api_test(pettingzoo_env(game_id, max_moves=30), num_cycles=30)
        seed_test(lambda: pettingzoo_env(game_id, max_moves=20), num_cycles=30)


@pytest.mark.parametrize("info", cardnight.games(), ids=lambda info: info.id)
def test_the_actions_are_few_and_reach_just_the_listed_moves(info):
    game = cardnight.new_game(info.id, info.players[-1], seed=1)
    actions, bot = Actions(game.position.VERBS), cardnight.bot("normal", seed=1)
    assert len(actions.names) <= 305
    for _ in range(25):
        if game.is_over:
            break
        seat = game.turn[0]
        moves = game.legal_moves(seat)
        assert set(moves_reached(actions, moves)) == set(moves)
        game.play(bot.choose(game.view(seat)), seat)


def moves_reached(actions, moves, taken=()):
    decision = Decision(actions, moves, may_decline=False)
    for action in taken:
        decision.take(action)
    if decision.is_made:
        yield decision.move
        return
    assert decision.open_actions(), "picks have led nowhere"
    for action in set(decision.open_actions()):
        yield from moves_reached(actions, moves, (*taken, action))


@every_game
def test_an_observation_is_the_same_in_any_game_that_gives_the_same_view(game_id):
    env, random = pettingzoo_env(game_id), np.random.default_rng(1)
    env.reset(seed=1)
    for _ in range(12):
        env.step(random.choice(open_actions(env)))
    view = env.game.view(1)
    observer = Observer(view.info.rules(view.position.setup))
    seen = observer.observe(view.sample(5).view(1), None)["observation"]
    picks = env.observation_parts["picked"]
    assert np.array_equal(np.delete(seen, picks), np.delete(env.observe("seat_1")["observation"], picks))


@every_game
def test_an_observation_owes_nothing_to_earlier_ones_and_later_ones_leave_it_alone(game_id):
    env, random, kept = pettingzoo_env(game_id), np.random.default_rng(1), []
    for seed in range(2):
        env.reset(seed=seed)
        for _ in env.agent_iter(20):
            # A copy has a blank sheet to write on.
            kept.append((env.last()[0], deepcopy(env).last()[0]))
            env.step(None if env.game.is_over else random.choice(open_actions(env)))
    for seen, afresh in kept:
        assert all(np.array_equal(seen[key], afresh[key]) for key in afresh)


def test_changing_an_observation_does_not_change_the_next():
    env = pettingzoo_env("crazy-eights")
    env.reset(seed=1)
    before = deepcopy(env.last()[0])
    for array in env.last()[0].values():
        array[:] = 1
    assert all(np.array_equal(array, before[key]) for key, array in env.last()[0].items())


def test_the_parts_of_an_observation_are_as_documented():
    env = pettingzoo_env("crazy-eights")
    env.reset(seed=1)
    act(env, "pick 8S")
    seen, parts = env.observe("seat_0")["observation"], env.observation_parts
    hand = [card.index for card in env.game.position.hands[0].cards]
    assert list(seen[parts["seat"]]) == [1, 0]
    assert list(np.flatnonzero(seen[parts["picked"]])) == [env.action_names.index("pick 8S")]
    assert list(np.flatnonzero(seen[parts["zones/hand0"]][:53])) == hand
    assert seen[parts["zones/hand1"]][53:-1].sum() == pytest.approx(8)
    assert seen[parts["zones/discards"]][53 + env.game.position.discards.top.index] == 1
    assert list(seen[parts["facts/dealer"]][:3]) == pytest.approx([1 / 11, 1, 0])
    assert names_open(env) == ["play C", "play D", "play H", "play S"]


def test_every_seat_is_asked_after_a_discard_whether_or_not_it_has_a_call():
    env = pettingzoo_env("rummy-500", players=4)
    env.reset(seed=1)
    act(env, "draw")
    while env.agent_selection == "seat_0":
        act(env, next(name for name in reversed(names_open(env)) if name.startswith(("pick", "discard"))))
    asked = []
    while names_open(env) == ["decline"]:
        asked.append(env.agent_selection)
        act(env, "decline")
    assert (sorted(asked), env.agent_selection) == (["seat_2", "seat_3"], "seat_1")


def test_in_spoons_every_seat_is_asked_in_each_round():
    env, asked = pettingzoo_env("spoons", players=4), Counter()
    env.reset(seed=1)
    for _ in range(12):
        asked[env.agent_selection] += 1
        env.step(open_actions(env)[0])
    assert set(asked.values()) == {3}


def test_nothing_tells_the_others_how_many_cards_were_put_down():
    def shown_after_putting(cards):
        env, shown = pettingzoo_env("bs", players=4), []
        env.reset(seed=3)
        for _ in range(cards):
            env.step(open_actions(env)[0])
        for name in ("claim 2", "decline", "decline"):
            act(env, name)
            shown.append((env.agent_selection, env.last()[0]["observation"].tobytes(), names_open(env)))
        return shown

    assert shown_after_putting(1) == shown_after_putting(3)


def test_each_other_seat_is_asked_once_about_a_winning_claim():
    env, asked = pettingzoo_env("bs", players=4), []
    env.reset(seed=1)
    hands = env.game.position.hands
    hands[0].move_each(hands[0].cards[1:], hands[1])
    env.step(open_actions(env)[0])
    act(env, "claim 1")
    while not env.game.is_over:
        asked.append(env.agent_selection)
        act(env, "pass")
    assert sorted(asked) == ["seat_1", "seat_2", "seat_3"]


@pytest.mark.parametrize("copied", [deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_made_in_the_middle_of_a_move_plays_on_alike(copied):
    env = pettingzoo_env("crazy-eights")
    env.reset(seed=1)
    act(env, "pick 8S")
    twin = copied(env)
    for _ in range(5):
        assert np.array_equal(twin.last()[0]["observation"], env.last()[0]["observation"])
        assert names_open(twin) == names_open(env)
        action = open_actions(env)[0]
        env.step(action)
        twin.step(action)
    assert twin.game.record() == env.game.record()


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda env: env.step("pick AD"), "An action is one whole number"),
        (lambda env: env.observe("player_0"), "The agents are seat_0 and seat_1"),
        (lambda _: pettingzoo_env("war", max_moves=None), "max_moves is a whole number"),
    ],
)
def test_a_mistake_is_named(mistake, cause):
    env = pettingzoo_env("crazy-eights")
    env.reset(seed=1)
    with pytest.raises((TypeError, ValueError), match=cause):
        mistake(env)


def test_a_closed_action_is_refused_and_changes_nothing():
    env = pettingzoo_env("crazy-eights")
    env.reset(seed=np.int64(1))
    before = names_open(env)
    with pytest.raises(cardnight.IllegalMove, match=r"\(draw\) is not open"):
        act(env, "draw")
    assert names_open(env) == before


@pytest.mark.parametrize(("cap", "rewards", "is_cut_short"), [(5, [0, 0], True), (10_000, [-1, 1], False)])
def test_a_game_ends_with_rewards_or_is_truncated(cap, rewards, is_cut_short):
    env, got = pettingzoo_env("crazy-eights", max_moves=cap), []
    env.reset(seed=1)
    for _ in env.agent_iter():
        _, reward, terminated, truncated, _ = env.last()
        if terminated or truncated:
            assert (terminated, truncated) == (not is_cut_short, is_cut_short)
            got.append(reward)
        env.step(None if terminated or truncated else open_actions(env)[0])
    assert sorted(got) == rewards
    with pytest.raises(RuntimeError, match="call reset"):
        env.step(None)


def test_a_solitaire_is_sent_to_gymnasium():
    with pytest.raises(ValueError, match="cardnight/clock-v0"):
        pettingzoo_env("clock")


class First(Agent):
    def act(self, observation):
        return observation["action_mask"].argmax()


@pytest.mark.parametrize("game_id", ["casino", "dice-500", "ninety-nine"])
def test_an_agent_sits_at_a_table(game_id):
    report = cardnight.simulate(game_id, 1, bots=[First, "random"], max_moves=60, workers=1, seed=1)
    assert report.games == 1
