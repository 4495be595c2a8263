"""What is due next, which the server and the terminal both go by."""

import pytest

import cardnight
from cardnight.host.bot_pace import hurried, time_to_react
from cardnight.host.due import Asking, Company, Due, waits_for_calls, what_is_due
from tests.helpers import play
from tests.hosting import BS_DEAL, RUMMY_CALL, RUMMY_DEAL


def after_a_claim():
    return play(cardnight.new_game("bs", 3, chance=BS_DEAL), "put AS; claim 1")


def test_people_with_their_own_screens_race_the_bots_through_a_pause():
    due = what_is_due(after_a_claim(), Company([0, 1], Asking.NOBODY))
    assert due == Due(asked=(), closing=[], pause=3.0, people=[1], bots=[], bots_out_of_turn=[2])


@pytest.mark.parametrize("asking", [Asking.THOSE_WHO_CAN_CALL, Asking.EVERYONE])
def test_people_who_cannot_race_answer_before_anything_else_is_due(asking):
    game, company = after_a_claim(), Company([0, 1], asking, last_mover=0)
    assert what_is_due(game, company) == Due(asked=[1])
    then = what_is_due(game, company._replace(have_let_go=[1]))
    assert (then.asked, then.pause, then.bots_out_of_turn) == ((), 3.0, [2])


def test_there_is_no_pause_once_everyone_has_answered_and_there_are_no_bots():
    company = Company([0, 1, 2], Asking.THOSE_WHO_CAN_CALL, have_let_go=[1, 2])
    assert what_is_due(after_a_claim(), company).pause == 0


def test_asking_everyone_does_not_tell_them_whether_there_is_a_call():
    game = play(cardnight.new_game("rummy-500", 3, chance=RUMMY_DEAL), *RUMMY_CALL[:2])
    asked = [what_is_due(game, Company([0, 1, 2], asking, last_mover=0)).asked for asking in Asking]
    assert asked == [(), (), [1, 2]]


def test_a_pause_that_holds_no_person_asks_only_whoever_has_a_card_to_draw():
    game = cardnight.new_game("99", 3, seed=1)
    game.play(game.legal_moves()[0])
    asked = [what_is_due(game, Company([0, 1, 2], asking, last_mover=0)).asked for asking in Asking]
    assert asked == [(), (), [0]]
    assert [waits_for_calls(game.info.pace, "play", is_a_persons) for is_a_persons in (True, False)] == [
        False,
        True,
    ]


def test_a_level_shows_in_a_reaction_only_in_a_race():
    spoons, bs = (cardnight.new_game(game).info.pace for game in ("spoons", "bs"))
    assert time_to_react(spoons, "grab", "easy") > time_to_react(spoons, "grab", "strong")
    assert time_to_react(bs, "call", "easy") == time_to_react(bs, "call", "strong") == 0.8


def test_only_the_searching_bot_gives_way_after_skip():
    assert [hurried(level) for level in (None, "strong", "easy", "mine:Bot")] == ["normal"] * 2 + [
        "easy",
        "mine:Bot",
    ]
