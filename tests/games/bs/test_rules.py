import pytest
from msgspec import to_builtins

import cardnight
from cardnight.engine.cards.cards import ACE, card_named
from cardnight.engine.scene.motions import motions_between
from cardnight.games.bs import events
from cardnight.testing.secrecy import check_samples, position_of
from cardnight.testing.staging import stacked
from tests.helpers import cards, listed, play, refusal, samples, stills, thing

HANDS = (
    "AC AD AH 7C 7D 7H 7S 8C 8D",
    "2C 2D 9C 9D 9H 9S 8H 8S TC",
    "3C 3D TD TH TS JC JD JH JS",
    "4C QC QD QH QS KC KD KH KS",
    "5C 5D 5H 5S 4D 4H 4S 2H",
    "3H 3S 6C 6D 6H 6S AS 2S",
)


@pytest.fixture
def game():
    return dealt()


def dealt():
    return cardnight.new_game("bs", 6, seed=1, chance=[stacked(*HANDS)])


def apparent_sizes(game, seat):
    scene = game.view(seat).scene()
    return [panel.items[0].count for panel in scene.panels], thing(scene, f"latest{seat}").count


def all_that_is_sent(game, seat):
    view = game.view(seat)
    motions = motions_between(dealt().position, game.position, view.viewer)
    tries = ("call", "pass", "put KS", "claim 1", "claim 4")
    refusals = [] if seat is None else [outcome(game, text, seat) for text in tries]
    sample = position_of(view.sample(1))
    return (
        view.to_dict(),
        to_builtins(view.scene()),
        game.prompts.seen_by(view.viewer),
        motions,
        refusals,
        sample,
    )


def outcome(game, text, seat):
    try:
        game.clone().play(text, seat)
    except cardnight.IllegalMove as error:
        return str(error)
    return None


def shed(game, seat, keeping):
    """Bluff away five cards of this seat's, and one of every other seat's, for a round."""
    for turn in range(game.players):
        spare = [card for card in cards(game.position.hands[turn]) if card not in keeping]
        game.play(f"put {' '.join(spare[:5])}; claim 4" if turn == seat else f"put {spare[0]}; claim 1")
    return game


def about_to_go_out():
    """Sevens are due, and seat 0 holds just the four of them."""
    return shed(dealt(), 0, ["7C", "7D", "7H", "7S"])


def test_the_whole_deck_is_dealt(game):
    assert [len(hand) for hand in game.position.hands] == [9, 9, 9, 9, 8, 8]


def test_a_true_claim_gives_the_caller_the_pile_and_play_carries_on(game):
    play(game, "put AC AD; claim 2", "3: call")
    assert cards(game.position.hands[3])[:2] == ["AC", "AD"]
    assert (game.turn, thing(game.view().scene(), "due").value) == ((1,), "2")
    assert refusal(game, "call", 4) == "That claim has already been called."


@pytest.mark.parametrize("lie", ["put AC 7C; claim 2", "put AC AD; claim 1", "put AC; claim 2"])
def test_a_wrong_card_or_count_gives_the_claimer_the_pile(game, lie):
    assert len(play(game, lie, "1: call").position.hands[0]) == 9


def test_the_events_name_cards_only_when_they_are_called(game):
    play(game, "put AC AD 7C; claim 2", "put 2C; claim 1", "3: call", "put TD; claim 1", "0: call")
    assert game.view(None).events[1:] == [
        events.Claimed(0, ACE, 2),
        events.Claimed(1, 2, 1),
        events.Called(3, (card_named("2C"),), 1, 2, 1),
        events.CalledWrongly(3, pile_size=4),
        events.Claimed(2, 3, 1),
        events.Called(0, (card_named("TD"),), 2, 3, 1),
        events.CaughtLying(2, pile_size=1),
    ]


def test_four_odd_cards_may_be_called_three_sixes(game):
    for _ in range(5):
        game.play(f"put {game.position.hands[game.turn[0]].top}; claim 1")
    play(game, "put 3H 3S 6C AS; claim 3")
    assert game.view(0).scene().log[-1] == "Seat 5 claims 3 sixes."
    assert len(play(game, "2: call").position.hands[5]) == 8 + 5


def test_the_limits_on_putting_and_claiming(game):
    assert refusal(game, "claim 1") == "Put at least one card down before you claim."
    play(game, "put AC AD AH")
    assert refusal(game, "claim 1") == "A count may be off by one at most: for 3 cards, claim 2, 3 or 4."
    assert refusal(game, "put 7C 7D 7H") == "At most 5 cards go down in a turn; that would be 6."
    assert listed(play(game, "put 7C 7D")) == ["claim 4"]


def test_a_call_is_open_to_the_others_until_the_next_put(game):
    play(game, "put AC; claim 1")
    assert game.position.invites_pause()
    assert refusal(game, "call", 0) == "It is for the others to judge your claim."
    assert refusal(game, "pass", 2) == "You may pass only when a claim has emptied someone's hand."
    play(game, "put 2C")
    assert refusal(game, "call", 2) == "A claim can be called only until the next cards go down."


def test_called_cards_stay_on_show_until_the_next_put(game):
    scene = play(game, "put AC 7C; claim 2", "3: call").view().scene()
    assert [face.card for face in thing(scene, "turned").faces] == ["AC", "7C"]
    assert thing(scene, "claim").value == "Seat 0 claimed 2 aces. A lie! Seat 0 took the pile."
    assert "7C" not in str(play(game, "put 2C").view())


def test_sizes_follow_the_claims_until_the_pile_is_taken(game):
    play(game, "put AC AD AH; claim 2", "put 2C; claim 2")
    assert apparent_sizes(game, 2) == ([7, 7, 9, 9, 8, 8], 4)
    assert apparent_sizes(game, 0) == ([6, 7, 9, 9, 8, 8], 4)
    assert apparent_sizes(play(game, "2: call"), 2) == ([6, 12, 9, 9, 8, 8], 0)


def test_a_hand_looks_empty_only_once_a_claim_has_emptied_it():
    overstated = play(about_to_go_out(), "put 7C 7D 7H; claim 4")
    assert apparent_sizes(overstated, 1)[0][0] == 1
    game = play(about_to_go_out(), "put 7C 7D 7H 7S")
    assert apparent_sizes(game, 1)[0][0] == 5
    assert apparent_sizes(play(game, "claim 3"), 1)[0][0] == 0


@pytest.mark.parametrize("seat", [2, 3, None])
def test_nothing_tells_the_others_how_many_cards_went_down(seat):
    few, many = dealt(), dealt()
    steps = [
        ("put AC", "put 7C; put 7D AD"),
        ("claim 2", "claim 2"),
        ("put 2C 2D", "put 9C; put 9D; put 9H"),
        ("", "put 9S"),
        ("claim 3", "claim 3"),
        ("put 3C; claim 1", "put 3C; claim 1"),
    ]
    for one, other in steps:
        play(few, *filter(None, [one]))
        play(many, other)
        assert all_that_is_sent(few, seat) == all_that_is_sent(many, seat)
    assert few.view(0) != many.view(0)


def test_the_winning_claim_can_be_called():
    game = play(about_to_go_out(), "put 7C 7D 7H 7S; claim 3")
    assert (game.turn, str(game.position.lapse_move())) == ((1, 2, 3, 4, 5), "pass")
    assert "must be settled first" in refusal(game, f"put {game.position.hands[1].top}", 1)
    play(game, "2: pass")
    assert refusal(game, "call", 2) == "You have already let this claim stand."
    play(game, "4: call")
    assert (game.turn, len(game.position.hands[0])) == ((1,), 9 + 5)


def test_a_last_claim_wins_if_it_is_true_or_everyone_passes():
    assert play(about_to_go_out(), "put 7C 7D 7H 7S; claim 4", "5: call").winners == (0,)
    passes = [f"{seat}: pass" for seat in range(1, 6)]
    assert play(about_to_go_out(), "put 7C 7D 7H 7S; claim 3", *passes).winners == (0,)


def test_samples_cover_every_count_that_the_claims_allow(game):
    play(game, "put AC AD; claim 2", "put 2C; claim 1", "put 3C")
    tables = samples(game, 3, 60)
    assert {len(table.earlier[0]) for table in tables} == {1, 2, 3}
    assert {len(table.earlier[1]) for table in tables} == {1, 2}
    assert {len(table.latest[2]) for table in tables} == {1, 2, 3, 4, 5}


def test_samples_leave_a_hand_empty_exactly_when_it_is():
    emptied = play(about_to_go_out(), "put 7C 7D 7H 7S; claim 3")
    check_samples(emptied.view(1), 1)
    assert {(len(table.hands[0]), len(table.earlier[0])) for table in samples(emptied, 1)} == {(0, 5)}
    nearly = play(about_to_go_out(), "put 7C 7D 7H; claim 4")
    assert all(table.hands[0].cards for table in samples(nearly, 1))


def test_samples_remember_who_took_called_cards(game):
    play(game, "put AC AD; claim 2", "3: call")
    assert all({"AC", "AD"} <= set(cards(table.hands[3])) for table in samples(game, 1, 10))


def test_picked_cards_are_put_and_claimed_by_one_button(game):
    offers = game.view(0).scene(picked=["hand0/AC/0", "hand0/7C/0"]).offers
    buttons = {offer.label: offer.move for offer in offers if len(offer.picks) == 2}
    assert list(buttons) == ["1 ace", "2 aces", "3 aces"]
    assert buttons["2 aces"] == "put AC 7C; claim 2"


def test_a_claim_is_said_at_its_seat_and_call_stays_while_cards_are_chosen(game):
    scene = play(game, "put AC 7C; claim 2").view(1).scene()
    assert [panel.says for panel in scene.panels][:2] == ["2 aces", ""]
    assert [offer.move for offer in scene.offers if offer.stays] == ["call"]


def test_a_call_shows_the_cards_and_then_the_lie_before_the_pile_is_taken(game):
    called, judged = stills(play(game, "put AC 7C; claim 2"), "2: call", seat=1)
    assert (called.caption, called.panels[2].says) == ("Seat 2 calls!", "I don't believe you!")
    assert judged.caption == "A lie! Seat 0 takes the pile."
    faces = thing(judged, "turned").faces
    assert {face.card: face.highlighted for face in faces} == {"AC": False, "7C": True}
    assert thing(judged, "hand0").count == thing(game.view(1).scene(), "hand0").count


def test_the_bot_mostly_calls_a_claim_that_its_own_hand_disproves(game):
    view = play(game, "put AC AD AH 7C; claim 4").view(5)
    assert [str(cardnight.bot("normal", seed).choose(view)) for seed in range(20)].count("call") > 12
