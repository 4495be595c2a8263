from cardnight.engine.cards.cards import ACE, KING, card_named
from cardnight.engine.journal.events import Discarded
from cardnight.games.canasta import events
from tests.games.canasta.positions import position
from tests.helpers import lit, play, stills


def cards(text):
    return tuple(card_named(word) for word in text.split())


def test_a_turn_names_the_red_three_but_no_other_card_drawn():
    game = play(position("AC AD AH 5C 6C", "9S", stock="3H KS QS JS"), "draw", "meld AC AD AH; discard 5C")
    assert game.view(1).events == [
        events.DrewFromStock(0, 2),
        events.LaidOutRedThree(0, card_named("3H")),
        events.MeldedOnRank(0, cards("AC AD AH"), ACE),
        Discarded(0, card_named("5C")),
    ]


def test_the_last_card_of_the_stock_is_a_draw_of_one():
    assert play(position("5C 6C", "9S", stock="KS"), "draw").view(1).events == [events.DrewFromStock(0, 1)]


def test_a_wild_card_is_told_with_the_meld_that_it_joins():
    game = play(position("2C 5C 6C", "9S", melds={0: "KC KD KH"}, drawn=True), "meld K 2C")
    assert game.view(1).events == [events.MeldedOnRank(0, cards("2C"), KING)]


def test_a_canasta_is_told_once_as_it_is_completed():
    melds = {0: "KC KD KH KS KC KD, QC QD QH QS QC"}
    game = position("KH KS QD 2C 5C 6C", "9S", pile="QH", melds=melds, picked_up=[0])
    log = play(game, "pickup", "meld Q 2C", "meld K KH", "meld K KS", "meld Q QD").view(1).scene().log
    assert [(at, line) for at, line in enumerate(log) if "canasta" in line] == [
        (2, "Seat 0 completes a mixed canasta of queens."),
        (4, "Seat 0 completes a natural canasta of kings."),
    ]


def test_the_first_pickup_of_three_makes_the_others_partners():
    game = play(position("AC AD 5C 6C", "9S", "8S", pile="4C AH"), "pickup AC AD")
    assert game.view(1).events == [
        events.PickedUpPile(0, 2, cards("AH AC AD")),
        events.WasLeftAlone(0, (1, 2)),
    ]
    assert game.view(1).scene().log == [
        "Seat 0 picks up the pile (2 cards), melding A♥ A♣ A♦.",
        "You and Seat 2 are now partners, against Seat 0.",
    ]


def test_a_pile_is_seen_as_it_is_picked_up_and_then_the_canasta_that_it_makes():
    game = position("QC QD 5C 6C", "9S", pile="4C 8D QH", melds={0: "QC QD QS QS"})
    pickup, canasta = stills(game, "pickup QC QD", seat=1)
    assert (lit(pickup, "pile"), pickup.caption) == (["QH"], "Seat 0 picks up 3 cards.")
    assert (lit(canasta, "meld0-12"), canasta.panels[0].says) == (["QD"], "Canasta!")
