from tests.games.casino.positions import last_two_cards
from tests.helpers import lit, stills, thing


def test_the_played_card_lies_with_what_it_takes_and_the_leftovers_are_seen_before_they_go():
    game = last_two_cards("7H", "KS", "3C 4D 9S", "AS")
    take, leftovers, end = stills(game, "take 7H 3C 4D", "trail KS", seat=1)
    assert (lit(take, "loose"), thing(take, "loose").faces[-1].owner) == (["3C", "4D", "7H"], 0)
    assert lit(leftovers, "loose") == ["9S", "KS"]
    assert thing(end, "loose").faces == []


def test_a_sweep_is_seen_as_a_bare_table():
    _, sweep = stills(last_two_cards("7H", "KS", "3C 4D", "AS", sweeps=True), "take 7H 3C 4D")
    assert (thing(sweep, "loose").faces, sweep.caption) == ([], "You sweep the table!")
