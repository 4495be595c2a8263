import pickle

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import cardnight
from cardnight.envs import gymnasium_env


def played_out(env, seed):
    env.reset(seed=seed)
    rewards, is_done = [], False
    while not is_done:
        _, reward, terminated, truncated, details = env.step(env.action_masks().argmax())
        assert not details["illegal"]
        rewards.append(reward)
        is_done = terminated or truncated
    return rewards


@pytest.mark.parametrize("game_id", [info.id for info in cardnight.games() if info.players[0] > 1])
def test_gymnasium_s_own_checks_and_a_run_of_play(game_id):
    env = gymnasium_env(game_id, max_moves=60)
    check_env(env, skip_render_check=True)
    assert played_out(env, 1)


def test_the_agent_sits_anywhere_and_is_rewarded_at_the_end():
    env, outcomes = gymnasium_env("ninety-nine", players=2), set()
    for seed in range(30):
        *earlier, last = played_out(env, seed)
        assert not any(earlier)
        assert last == (1 if env.seat in env.game.winners else -1)
        outcomes.add((env.seat, last))
    assert len(outcomes) == 4


def test_a_seed_repeats_the_opponents_too_and_so_does_a_copy():
    env = gymnasium_env("crazy-eights", players=3, opponents="easy")
    played_out(env, 1)
    record = env.game.record()
    env.reset(seed=1)
    twin = pickle.loads(pickle.dumps(env))
    while not twin.game.is_over:
        twin.step(twin.action_masks().argmax())
    assert twin.game.record() == record


def test_an_episode_that_is_cut_short_before_the_agent_s_turn_still_takes_a_step():
    env = gymnasium_env("go-fish", players=4, max_moves=1)
    assert all(played_out(env, seed) == [0] for seed in range(8))


def test_the_agent_cannot_move_for_a_bot_once_the_episode_is_cut_short():
    env = gymnasium_env("go-fish", players=4, max_moves=1)
    played_out(env, 1)
    record = env.game.record()
    assert not np.any(env.action_masks())
    assert all(env.step(action)[4]["illegal"] for action in range(env.action_space.n))
    assert env.game.record() == record


@pytest.mark.parametrize(
    ("game_id", "opponents", "cause"), [("war", "hard", "no bot"), ("clock", "easy", "cardnight/clock-v0")]
)
def test_a_mistake_is_named_at_once(game_id, opponents, cause):
    with pytest.raises(ValueError, match=cause):
        gymnasium_env(game_id, opponents=opponents)
