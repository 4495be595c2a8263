import json
from collections import Counter

import pytest
from msgspec import to_builtins

import cardnight
from cardnight.engine.cards.cards import DECK_WITH_JOKERS, HIDDEN, card_named
from cardnight.engine.journal.events import Drew
from cardnight.games.golf import events
from cardnight.testing.staging import stacked
from tests.helpers import cards, listed, play, refusal, samples, stills, thing

SIX = "JC AD 2H 3S"
HIGH = "KC QD 9H 8S"
IDLE = ("draw", "discard")


def shuffle(*hands, then="TC TD TH TS"):
    return stacked(*hands, then=then, deck=DECK_WITH_JOKERS * 2)


def dealt(*hands, **rest):
    return cardnight.new_game("golf", len(hands), seed=1, chance=[shuffle(*hands, **rest)])


def square(table, seat):
    return [place.top.text for place in table.places[seat]]


def shown(game, seat):
    """All that a browser is sent."""
    return json.dumps(to_builtins(game.view(seat).scene()), ensure_ascii=False)


def test_what_each_card_counts():
    counts = {"JK": 0, "JS": 0, "AS": 1, "2S": 2, "9S": 9, "TS": 10, "QS": 10, "KS": 10}
    points = cardnight.new_game("golf").position.scoring.points
    assert {text: points(card_named(text)) for text in counts} == counts


def test_cards_go_into_places_in_the_order_dealt():
    table = dealt(SIX, HIGH).position
    assert (square(table, 0), square(table, 1), cards(table.discards)) == (SIX.split(), HIGH.split(), ["TC"])
    assert len(table.stock) == 108 - 9


def test_a_first_turn_starts_with_the_only_peek():
    game = dealt(SIX, HIGH)
    assert refusal(game, "draw") == "Your first turn of a hole starts with a peek at your bottom two cards."
    assert refusal(play(game, "peek"), "peek") == "You get only one peek in a hole."
    assert square(game.view(0).position, 0) == ["??", "??", "2H", "3S"]
    assert square(game.view(1).position, 0) == ["??"] * 4


def test_the_three_ways_to_use_a_card():
    game = play(dealt(SIX, HIGH, then="4C 5C 6C"), "peek", "take 2")
    assert (square(game.position, 0), cards(game.position.discards)) == (["JC", "4C", "2H", "3S"], ["AD"])
    play(game, "peek", "draw", "swap 1")
    assert (square(game.position, 1)[0], cards(game.position.discards)) == ("5C", ["AD", "KC"])
    play(game, *IDLE)
    assert (cards(game.position.discards), game.turn) == (["AD", "KC", "6C"], (1,))


def test_the_events_name_a_card_that_was_taken_but_not_one_that_was_drawn():
    game = play(dealt(SIX, HIGH, then="4C 5C"), "peek", "take 2", "peek", "draw", "swap 1", "knock")
    four = card_named("4C")
    assert game.view(None).events == [
        events.DealtHole(1, 1, four),
        events.Peeked(0),
        events.TookDiscard(0, four),
        events.Swapped(0, card_named("AD"), 2, four),
        events.Peeked(1),
        Drew(1),
        events.Swapped(1, card_named("KC"), 1, HIDDEN),
        events.Knocked(0),
    ]


def test_a_drawn_card_is_swapped_or_discarded_and_no_other_is():
    game = play(dealt(SIX, HIGH), "peek")
    assert (
        refusal(game, "discard") == refusal(game, "swap 1") == "Draw a card first, or take the top discard."
    )
    play(game, "draw")
    for move in ("knock", "take 1", "draw"):
        assert refusal(game, move) == "You have drawn a card: swap it for one of yours, or discard it."
    assert "'5' is not a place from 1 to 4" in refusal(game, "swap 5")


def test_after_a_knock_each_other_seat_peeks_and_has_one_turn():
    game = play(dealt(SIX, HIGH, HIGH), "peek", "knock")
    assert listed(game) == ["peek"]
    assert refusal(play(game, "peek"), "knock") == "Seat 0 has already knocked."
    assert play(game, *IDLE, "peek", "draw").scores == (0, 0, 0)
    assert play(game, "discard").scores == (6, 37, 37)


@pytest.mark.parametrize(
    ("rival", "scores"), [("JK JK 2C 3C", (16, 5)), ("JK AC 2C 3C", (6, 6)), ("JK 2D 2C 3C", (6, 7))]
)
def test_the_knocker_adds_ten_only_if_someone_is_lower(rival, scores):
    assert play(dealt(SIX, rival), "peek", "knock", "peek", *IDLE).scores == scores


def test_the_penalty_looks_at_this_hole_alone_and_the_deal_passes():
    chance = [shuffle(SIX, HIGH), shuffle("JK JK JH JS", SIX)]
    game = play(cardnight.new_game("golf", seed=1, chance=chance), "peek", "knock", "peek", *IDLE)
    assert (game.turn, listed(game)) == ((1,), ["peek"])
    assert play(game, "peek", "knock", "peek", *IDLE).scores == (12, 37)


@pytest.mark.parametrize(("last_rival", "winners"), [(SIX, (0, 1)), (HIGH, (0,))])
def test_the_lowest_total_after_nine_holes_wins_and_a_tie_is_shared(last_rival, winners):
    game = cardnight.new_game("golf", seed=1, chance=[*[shuffle(SIX, SIX)] * 8, shuffle(SIX, last_rival)])
    for _ in range(9):
        play(game, "peek", "knock", "peek", *IDLE)
    assert (game.is_over, game.scores[0], game.winners) == (True, 54, winners)


def test_the_peek_is_gone_from_the_scene_and_the_log_once_the_turn_is_over():
    game = play(dealt(SIX, HIGH), "peek")
    assert thing(game.view(0).scene(), "place0-3").faces[0].card == "2H"
    assert "2H" not in shown(game, 1) + shown(game, None)
    play(game, *IDLE)
    for resumed in (game, cardnight.from_record(game.record())):
        sent = shown(resumed, 0) + str(resumed.view(0)) + str(resumed.view(0).to_dict()["events"])
        assert not [text for text in ("2H", "2♥", "3S", "3♠") if text in sent]


def test_a_card_that_was_drawn_and_kept_is_shown_to_nobody_else():
    one, other = [
        play(dealt(SIX, HIGH, then=f"TC {card}"), "peek", "draw", "swap 3") for card in ("JK", "KS")
    ]
    assert one.view(1) == other.view(1)


def test_samples_honour_own_peeks_and_known_swaps():
    game = play(dealt(SIX, HIGH, then="4C 5C"), "peek", "draw", "swap 1", "peek", "take 2")
    tables = samples(game, 0)
    mine = [{square(table, 0)[at] for table in tables} for at in range(4)]
    theirs = [{square(table, 1)[at] for table in tables} for at in range(4)]
    assert (mine[0], mine[2], mine[3], theirs[1]) == ({"5C"}, {"2H"}, {"3S"}, {"JC"})
    assert min(len(seen) for seen in (mine[1], theirs[0], theirs[2], theirs[3])) > 15


def test_the_reshuffled_stock_is_exactly_the_old_discards_with_twins_counted():
    game = play(dealt(SIX, HIGH), "peek", *IDLE, "peek", *IDLE, *IDLE * 97)
    *under, top = cards(game.position.discards)
    assert (len(under), len(game.position.stock)) == (99, 0)
    drawer = game.turn[0]
    play(game, "draw")
    assert cards(game.position.discards) == [top]
    for seat in (0, 1, None):
        tables = samples(game, seat, 15)
        for table in tables:
            assert Counter(cards(table.stock) + cards(table.drawn[drawer])) == Counter(under)
        assert len({table.stock.top for table in tables}) > 5


def test_what_was_known_lapses_with_the_hole():
    game = play(dealt(SIX, HIGH), "peek", "knock", "peek", *IDLE)
    assert square(game.view(0).position, 0) == ["??"] * 4


@pytest.mark.parametrize(
    ("then", "moves", "choice"), [("JK", (), "take 3"), ("KS", (), "draw"), ("KS KH", ("draw",), "discard")]
)
def test_the_bot_keeps_low_cards_and_throws_high_ones(then, moves, choice):
    game = play(dealt(HIGH, SIX, then=then), "peek", *moves)
    assert str(cardnight.bot("normal", seed=1).choose(game.view(0))) == choice


def test_a_button_chooses_the_discard_and_then_each_place_is_a_target():
    offers = play(cardnight.new_game("golf", 2, seed=1), "peek").view(0).scene().offers
    [take] = [offer for offer in offers if offer.selects]
    targets = [offer.target for offer in offers if offer.picks == [take.selects] and not offer.refusal]
    assert targets == [f"place0-{number}" for number in (1, 2, 3, 4)]


def test_a_knock_is_heard_and_the_showdown_has_every_card_up():
    game = cardnight.new_game("golf", 2, seed=1)
    moves = ("peek", "knock", "peek", "draw", "discard")
    knock, showdown = stills(game, *moves)
    assert [panel.says for panel in knock.panels] == ["Knock!", ""]
    assert all(thing(showdown, f"place{seat}-{at}").faces[0].card for seat in (0, 1) for at in (1, 2, 3, 4))
    assert tuple(int(panel.note) for panel in showdown.panels) == play(game, *moves).scores
