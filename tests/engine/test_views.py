"""Views, samples, bots and playouts. The battery checks their secrecy in every game."""

import gc
import json
import re
from itertools import islice

import pytest

import cardnight
from cardnight.bots.matches import play_on
from cardnight.engine.cards.cards import DECK
from cardnight.engine.journal.trail import Trace
from cardnight.testing.secrecy import position_of
from cardnight.testing.staging import stacked
from tests.helpers import cards, play


def eights(other_hand="AS 2S 3S 4S 5S 6S 7S 9H", seed=1):
    deal = stacked("TH 8C 2C 3C 4C 5C 6C 7C", other_hand, then="4H")
    return cardnight.new_game("crazy-eights", chance=[deal], seed=seed)


def cards_named_in(text):
    return {card.text for card in DECK if re.search(rf"\b{card.text}\b", text)}


def test_a_view_names_only_the_cards_that_its_seat_has_seen():
    game = eights()
    assert cards_named_in(json.dumps(game.view(1).to_dict())) == {*cards(game.position.hands[1]), "4H"}
    assert cards_named_in(json.dumps(game.view().to_dict())) == {"4H"}
    assert (game.view(1).seat, game.view().seat, game.view().legal_moves) == (1, None, [])


def test_a_view_leads_to_neither_the_game_nor_its_events():
    game = eights()
    reached, frontier = {}, [game.view(0)]
    while frontier:
        item = frontier.pop()
        if id(item) not in reached and not callable(item):
            reached[id(item)] = item
            frontier += gc.get_referents(item)
    assert not {id(game), id(game.position), id(game.position.chance.source)} & reached.keys()
    assert not any(isinstance(item, Trace) for item in reached.values())


def test_a_view_stays_as_it_was_when_play_goes_on():
    game = eights()
    view = game.view(0)
    before = view.to_dict()
    play(game, "play TH", "play 9H").view(0)
    view.sample(1).play("play TH")
    assert view.to_dict() == before


def test_a_seats_views_share_the_zones_that_play_left_alone_and_none_can_be_changed():
    game = eights()
    earlier, later = game.view(0).position, play(game, "play TH").view(0).position
    assert (earlier.stock is later.stock, earlier.discards is later.discards) == (True, False)
    for change in (lambda: later.stock.move_top(later.discards), later.stock.reveal, later.start):
        with pytest.raises(RuntimeError, match="only for reading"):
            change()
    copy = later.copy()
    copy.stock.move_top(copy.discards)
    assert len(copy.stock) == len(later.stock) - 1


def test_rules_that_read_their_events_in_a_random_playout_are_told_that_there_are_none():
    table = eights().position.unwatched()
    table.journal.keeps_events = False
    with pytest.raises(RuntimeError, match="keeps no events"):
        table.events()


@pytest.mark.parametrize("game_id", [info.id for info in cardnight.games()])
def test_later_views_change_no_earlier_one_and_the_last_is_what_a_first_look_gives(game_id):
    game = cardnight.new_game(game_id, seed=1)
    moves = play_on(game, [cardnight.bot("random", 1)] * game.players, 1)
    kept = [(game.view(0), game.view(0).to_dict()) for _ in islice(moves, 60)]
    for view, as_it_was in kept:
        assert view.to_dict() == as_it_was
    assert cardnight.from_record(game.record()).view(0).to_dict() == kept[-1][1]


def test_what_a_seat_cannot_know_changes_neither_its_view_its_samples_nor_its_bot():
    one, other = eights().view(0), eights("AD 2D 3D 4D 5D 6D 7D 9D", seed=2).view(0)
    assert one.to_dict() == other.to_dict()
    assert position_of(one.sample(3)) == position_of(other.sample(3))
    for level in ("normal", "random"):
        assert cardnight.bot(level, seed=4).choose(one) == cardnight.bot(level, seed=4).choose(other)


def test_a_view_survives_json_and_its_moves_play_in_the_real_game():
    game = eights()
    view = cardnight.view_from_dict(json.loads(json.dumps(game.view(0).to_dict(), sort_keys=True)))
    assert (view, str(view)) == (game.view(0), str(game.view(0)))
    game.play(cardnight.bot("normal").choose(view))
    assert game.turn == (1,)


@pytest.mark.parametrize(
    "damage",
    [
        {"format": "1"},
        {"seat": 2},
        {"version": "new"},
        {"zones": {}},
        {"facts": {}},
        {"revealed": {"stock": 1 << 70}},
        {"could_be": {"stock": [[10**12, "0x1"]]}},
    ],
    ids=lambda damage: next(iter(damage)),
)
def test_a_damaged_view_is_refused_in_one_sentence(damage):
    with pytest.raises(ValueError, match=re.escape("This is not a view as View.to_dict() writes one.")):
        cardnight.view_from_dict({**eights().view(0).to_dict(), **damage})


def test_a_newer_view_says_so():
    with pytest.raises(ValueError, match=re.escape("This view (format 3) is from a newer version")):
        cardnight.view_from_dict({**eights().view(0).to_dict(), "format": 3})


def test_printing_a_game_opens_every_hand_and_printing_a_view_only_its_own():
    game = eights()
    assert ("9♥" in str(game), "9♥" in str(game.view(1)), "9♥" in str(game.view(0))) == (True, True, False)


def test_a_bot_with_no_move_chooses_none():
    assert {cardnight.bot(level).choose(eights().view(1)) for level in ("normal", "random")} == {None}


def test_a_playout_counts_its_moves_and_stops_at_the_cap():
    game = eights()
    whole = game.playout(1)
    assert (whole.finished, len(whole.winners), game.playout(1, max_moves=whole.moves)) == (True, 1, whole)
    assert game.playout(1, max_moves=whole.moves - 1) == (False, (), whole.moves - 1)
    assert game.record() == eights().record()


@pytest.mark.parametrize("meddle", [list.reverse, list.pop, list.clear])
def test_changing_a_views_list_of_cards_leaves_the_next_view_right(meddle):
    game = cardnight.new_game("crazy-eights", seed=1)
    before = game.view(0).to_dict()
    meddle(game.view(0).position.hands[0].cards)
    assert game.view(0).to_dict() == before
