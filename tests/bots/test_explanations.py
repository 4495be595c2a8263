import pytest

from cardnight.engine.ai.explanations import Explanations, Tendency
from cardnight.engine.cards.randomness import stream

IS_FIRST = [1.0, 0.0]


def test_what_is_seen_moves_the_chances_and_leaves_the_old_ones_as_they_were():
    before = Explanations([1.0, 1.0])
    assert before.after([0.9, 0.3]).mean(IS_FIRST) == pytest.approx(0.75)
    assert before.after_trials([0.75, 0.25], 3, 1).mean(IS_FIRST) == pytest.approx(0.9)
    assert before.mean(IS_FIRST) == 0.5


def test_each_explanation_is_picked_as_often_as_it_is_likely():
    explanations, random = Explanations([2.0, 0.0, 6.0, 2.0]), stream("test", 1)
    picks = [explanations.pick(random) for _ in range(1000)]
    assert [picks.count(at) for at in range(4)] == pytest.approx([200, 0, 600, 200], rel=0.15)


def test_a_tendency_moves_to_the_rate_that_fits_and_can_move_back():
    at_first, random = Tendency({0.05: 1.0, 0.5: 2.0, 0.95: 1.0}), stream("test", 1)
    assert at_first.rate() == pytest.approx(0.5)
    always = at_first.after(12, 0)
    assert always.rate() == pytest.approx(0.95, abs=0.001)
    assert {always.pick(random) for _ in range(20)} == {0.95}
    assert always.after(0, 12).rate() == pytest.approx(0.5, abs=0.001)
