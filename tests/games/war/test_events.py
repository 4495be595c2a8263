from cardnight.engine.cards.cards import card_named
from cardnight.games.war.events import (
    DealtBack,
    Flipped,
    FlippedAtWar,
    HadNoCards,
    HadTooFew,
    Tied,
    TookCards,
)
from tests.games.war.positions import dealt, everyone_flips, late_in_a_game


def test_a_war_names_only_the_cards_that_were_flipped():
    game = everyone_flips(dealt("9C 2C 4H", "9D 3C KS", cards_down=1), 2)
    assert game.position.events()[1:] == [
        Flipped(0, card_named("9C")),
        Flipped(1, card_named("9D")),
        Tied((0, 1), 9),
        FlippedAtWar(0, card_named("4H"), 1),
        FlippedAtWar(1, card_named("KS"), 1),
        TookCards(1, 6),
    ]


def test_seats_that_are_short_of_cards():
    game = everyone_flips(late_in_a_game("9C", "9D"))
    assert game.position.events()[-3:] == [HadNoCards(0), HadNoCards(1), DealtBack((0, 1), 3)]
    game = everyone_flips(late_in_a_game("9C 3C", "9D 4C 5C", short_loses=True))
    assert game.position.events()[-2:] == [HadTooFew(0, 1), TookCards(1, 4)]
