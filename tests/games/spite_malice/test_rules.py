import pytest

import cardnight
from cardnight.engine.cards.cards import card_named
from cardnight.engine.scene.layout import Lens
from cardnight.engine.words.phrases import Voice
from cardnight.games.spite_malice import events
from cardnight.games.spite_malice.layout import GOAL_REMINDER
from tests.games.spite_malice.positions import TO_JACK, position
from tests.helpers import cards, listed, play, refusal, samples, thing


@pytest.mark.parametrize(("players", "decks"), [(2, 2), (3, 2), (4, 3), (5, 3), (6, 4)])
def test_the_deal(players, decks):
    game = cardnight.new_game("spite-malice", players, seed=1)
    assert len(game.position.stock) == 54 * decks - 20 * players
    assert game.scores == (15,) * players


def test_playing_from_a_discard_pile_the_hand_and_the_goal_pile():
    game = position("KS 7D 2H", ["AC 2C 3C"], goal="9D 6S", discards=["", "", "8H 4H"])
    play(game, "play d3 1", "play KS 1", "play goal 1", "play 7D 1")
    assert cards(game.position.centre[0])[3:] == ["4H", "KS", "6S", "7D"]
    assert game.scores == (1, 2)


def test_the_events_tell_where_each_card_came_from_and_what_it_stands_for():
    game = position("KS 7D 2H", ["AD", "AC 2C 3C"], goal="9D 6S", discards=["", "", "8H JK"])
    view = play(game, "play d3 2", "play KS 2", "play goal 2", "discard 2H 4").view(None)
    assert view.events[1:] == [
        events.PlayedDiscard(0, card_named("JK"), pile=2, rank=4, discard_pile=3),
        events.PlayedFromHand(0, card_named("KS"), pile=2, rank=5),
        events.PlayedGoalCard(0, card_named("6S"), pile=2, rank=6),
        events.DiscardedOnPile(0, card_named("2H"), discard_pile=4),
        events.FilledHand(1, count=4),
    ]
    assert view.scene().log[1:4] == [
        "Seat 0 plays Joker from a discard pile as the four.",
        "Seat 0 plays K♠ as the five.",
        "Seat 0 plays 6♠ from the goal pile.",
    ]


@pytest.mark.parametrize(
    ("pile", "move", "reason"),
    [
        ("AC", "play JK new", "Only an ace starts a new pile, not JK."),
        ("AC", "play KS 1", "A wild card cannot stand for the two."),
        ("AC 2C 3C 4C 5C 6C", "play JK 1", "A wild card cannot stand for the seven."),
        ("AC 2C KC JK", "play KS 1", "That pile has its two wild cards, so it needs a real five."),
        ("AC 2C", "play AH 1", "That pile needs its three next, not AH."),
        ("AC", "play AH 2", "There is no centre pile 2: an ace starts one, played to 'new'."),
        ("AC", "play d2 1", "Your discard pile 2 is empty."),
        ("AC", "discard 9S 1", "Only a card from your hand can go on a discard pile."),
        ("AC", "play 9S 1", "9S is not in your hand: name its pile, 'goal'."),
        ("AC", "pass", "While you hold cards, your turn ends with a discard."),
    ],
)
def test_refusals(pile, move, reason):
    assert refusal(position("KS JK AH", [pile]), move) == reason


def test_a_bad_pile_number_is_blamed_whichever_form_of_play_it_is_in():
    for move in ("play goal 41", "play AH 41"):
        assert "'41' is not a pile" in refusal(position("AH"), move)


def test_a_discarded_wild_card_keeps_no_rank_and_shows_what_it_stands_for():
    game = position("2H", ["AC 2C", "AD 2D 3D 4D"], discards=["JK"])
    assert {"play d1 1", "play d1 2"} <= set(listed(game))
    assert thing(play(game, "play d1 2").view(1).scene(), "centre2").faces[-1].badge == "=5"


def test_a_card_on_the_wrong_pile_is_refused_and_not_sent_elsewhere():
    game = position("3H 9S", ["AC", "AD 2D"])
    assert "needs its two" in refusal(game, "play 3H 1")
    offers = game.view(0).scene().offers
    at_centre = [offer for offer in offers if offer.picks == ["hand0/3H/0"] and "centre" in offer.target]
    assert [(offer.target, not offer.refusal) for offer in at_centre] == [
        ("centre1", False),
        ("centre2", True),
        ("centre3", False),
    ]
    assert all(offer.refusal for offer in offers if offer.picks == ["goal0/9S/0"])


def test_the_pile_may_be_left_out_when_it_makes_no_difference():
    game = play(position("2H 9C", ["AC", "AD"]), "play 2H")
    assert cards(game.position.centre[0]) == ["AC", "2H"]


def test_a_finished_pile_frees_its_number():
    game = play(position("QH AH 5D", [TO_JACK, "AD"]), "play QH 1", "play AH new")
    assert (len(game.position.finished), cards(game.position.centre[0])) == (12, ["AH"])


def test_an_emptied_hand_draws_from_the_pile_that_it_finished():
    game = play(position("QH", [TO_JACK], stock="5D"), "play QH 1")
    assert (len(game.position.hands[0]), len(game.position.stock), game.turn) == (5, 8, (0,))
    assert "5D" in cards(game.position.hands[0])
    possible = {*TO_JACK.split(), "QH"}
    assert all(set(cards(table.stock)) <= possible for table in samples(game, 1, 10))


def test_a_hand_that_was_already_empty_draws_too():
    game = play(position("", [TO_JACK], discards=["QH"], stock=""), "play d1 1")
    assert len(game.position.hands[0]) == 5


def test_there_is_no_shuffle_until_a_card_is_needed():
    game = play(position("QH", [TO_JACK], stock="2D 3D 4D 5D 6D"), "play QH 1")
    assert (len(game.position.stock), len(game.position.finished)) == (0, 12)


def test_a_discard_ends_the_turn_and_the_next_seat_draws():
    game = play(position("5H"), "discard 5H d3")
    assert (game.turn, [len(hand) for hand in game.position.hands]) == ((1,), [0, 5])


def test_the_winning_play_draws_nothing():
    game = play(position("", [TO_JACK], goal="QH", stock=""), "play goal 1")
    assert (game.winners, game.scores, cards(game.position.hands[0])) == ((0,), (0, 2), [])


def test_a_round_of_nothing_but_passes_is_a_draw():
    game = play(position("", discards=["AH"], stock="", rival_hand=""), "play d1 new", "pass", "pass")
    assert not game.is_over
    assert (play(game, "pass").is_over, game.winners) == (True, ())


def test_a_batch_stops_at_a_play_that_turns_up_or_draws_a_card():
    game = position("AH 2H", goal="9D AS")
    assert "last move of its batch" in refusal(game, "play goal new; play 2H 1")
    assert "last move of its batch" in refusal(game, "play AH new; play 2H 1; play goal new")
    assert len(play(game, "play AH new; play 2H 1").position.hands[0]) == 5


def test_samples_keep_the_goal_cards_that_show():
    tables = samples(position("5H"), 1, 10)
    assert {table.goals[0].top.text for table in tables} == {"9S"}
    assert len({table.goals[0].cards[0] for table in tables}) > 1


def test_the_reminder_of_a_playable_goal_card_can_be_turned_off():
    view = position("5H", goal="9D AS").view(0)
    reminded = view.scene(Lens(Voice(you=0), frozenset({GOAL_REMINDER.name})))
    assert reminded.prompt == "Your goal card, A♠, can be played."
    assert thing(reminded, "goal0").faces[-1].highlighted
    assert not thing(view.scene(), "goal0").faces[-1].highlighted


def test_a_rival_takes_up_one_row():
    panel = cardnight.new_game("spite-malice", 6, seed=1).view(0).scene().panels[3]
    assert ([len(row.items) for row in panel.items], panel.note) == ([5], "5 in hand")


def test_normal_digs_a_way_to_its_goal_card_and_saves_its_wild():
    game = position("KS 4H QD", ["AC 2C"], goal="9D 6S", discards=["5H 3H"])
    bot = cardnight.bot("normal", seed=1)
    for _ in range(4):
        game.play(bot.choose(game.view(0)))
    assert cards(game.position.centre[0])[2:] == ["3H", "4H", "5H", "6S"]
