from copy import deepcopy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import cardnight
import cardnight.envs


@pytest.mark.parametrize("game_id", [info.id for info in cardnight.games() if info.players[-1] == 1])
def test_gymnasium_s_own_checks(game_id):
    env = gymnasium.make(f"cardnight/{game_id}-v0").unwrapped
    check_env(env, skip_render_check=False)
    assert env.spec.kwargs == {"game": game_id}


def test_a_deal_that_is_already_lost_ends_at_the_first_step():
    seed = next(seed for seed in range(1000) if cardnight.new_game("matching-pairs", seed=seed).is_over)
    env = gymnasium.make("cardnight/matching-pairs-v0")
    observation, _ = env.reset(seed=seed)
    (action,) = np.flatnonzero(observation["action_mask"])
    assert env.unwrapped.action_names[action] == "decline"
    assert env.step(action)[1:4] == (0, True, False)


def test_a_win_is_rewarded_once():
    seed = next(seed for seed in range(1000) if cardnight.new_game("clock", seed=seed).playout().winners)
    env, rewards, terminated = gymnasium.make("cardnight/clock-v0"), [], False
    _, details = env.reset(seed=seed)
    while not terminated:
        _, reward, terminated, _, details = env.step(details["action_mask"].argmax())
        rewards.append(reward)
    assert rewards[-1] == sum(rewards) == 1


def test_a_closed_action_changes_nothing_but_counts_towards_the_cap():
    env = gymnasium.make("cardnight/four-aces-v0", max_moves=2, options={"move": "any"})
    before, _ = env.reset(seed=1)
    closed = before["action_mask"].argmin()
    after, reward, terminated, truncated, details = env.step(closed)
    assert np.array_equal(before["observation"], after["observation"])
    assert (reward, terminated, truncated, details["illegal"]) == (0, False, False, True)
    assert env.step(closed)[2:4] == (False, True)


def test_the_human_mode_draws_the_table_after_each_step(capsys):
    env = gymnasium.make("cardnight/clock-v0", render_mode="human").unwrapped
    _, details = env.reset(seed=1)
    dealt = str(env.game)
    env.step(details["action_mask"].argmax())
    assert capsys.readouterr().out == f"{dealt}\n{env.game}\n"


def test_a_copy_of_a_finished_game_is_finished():
    seed = next(seed for seed in range(1000) if cardnight.new_game("matching-pairs", seed=seed).is_over)
    env = gymnasium.make("cardnight/matching-pairs-v0")
    decline = env.reset(seed=seed)[1]["action_mask"].argmax()
    assert not deepcopy(env).step(decline)[4]["illegal"]
    env.step(decline)
    assert deepcopy(env).step(decline)[4]["illegal"]
