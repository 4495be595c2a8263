from cardnight.engine.cards.cards import card_named
from cardnight.engine.journal.events import Discarded, Drew
from cardnight.games.rummy_500 import events
from tests.games.rummy_500.positions import position
from tests.helpers import lit, play, stills


def cards(text):
    return tuple(card_named(word) for word in text.split())


def since_the_deal(game):
    return game.view(1).events[1:]


def test_a_take_that_is_played_to_the_last_card():
    game = position("QH KH", "9C", pile="4D AH 8C", melds=["5C 6C 7C"])
    assert since_the_deal(play(game, "take AH", "meld AH QH KH", "lay 8C 1")) == [
        events.TookFromDeep(0, cards("AH 8C")),
        events.MadeMeld(0, cards("QH KH AH"), 2),
        events.LaidOff(0, card_named("8C"), 1),
        events.Floated(0),
    ]


def test_a_call_says_how_much_of_the_pile_went():
    game = play(position("7H 9S", "9C", "TC", pile="2D 5H KC 6H"), "draw", "discard 7H", "2: rummy 5H 6H 7H")
    assert since_the_deal(game) == [
        Drew(0),
        Discarded(0, card_named("7H")),
        events.CalledMeld(2, cards("5H 6H 7H"), 1, 4),
    ]
    assert game.view(2).scene().log[-1] == "You call Rummy on 5♥ 6♥ 7♥, taking 4 cards."


def test_a_call_on_a_card_that_fits_is_followed_by_its_lay_off():
    game = position("8H 2S", "9C", "TC", pile="KC", melds=["5H 6H 7H"], call_layoffs=True)
    eight = card_named("8H")
    play(game, "draw", "discard 8H", "2: rummy 8H 1")
    assert since_the_deal(game)[-2:] == [events.CalledLayOff(2, eight), events.LaidOff(2, eight, 1)]


def test_a_deep_take_and_a_call_are_seen_in_the_pile_before_it_goes():
    game = position("QH KH 7H", "9C", "TC", pile="5H AH 6H")
    assert stills(game, "take 6H") == []
    assert [lit(still, "pile") for still in stills(game, "take AH", seat=1)] == [["AH", "6H"]]
    (call,) = stills(game, "draw", "discard 7H", "2: rummy 5H 6H 7H")
    assert (lit(call, "pile"), call.panels[2].says) == (["5H", "6H", "7H"], "Rummy!")
