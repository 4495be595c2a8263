from itertools import combinations, islice

import pytest

import cardnight
from cardnight.bots.matches import play_on
from cardnight.engine.cards.cards import DECK
from cardnight.engine.cards.sums import sets_adding_to
from cardnight.engine.rules.results import total
from cardnight.games.casino import events
from cardnight.games.casino.scoring import winnings_of
from cardnight.games.casino.verbs import BUILD, STACK, STACK_AS, TAKE, TRAIL
from tests.games.casino.positions import buttons, deal, last_two_cards, named
from tests.helpers import cards, listed, play, refusal, samples, thing


def test_a_six_takes_two_groups_or_only_one():
    game = deal("6H KC KD KH", "QC QD QH QS", "AS 2C 4D 5H")
    assert [move for move in listed(game) if move.startswith("take")] == [
        "take 6H 2C 4D",
        "take 6H AS 2C 4D 5H",
        "take 6H AS 5H",
    ]
    assert refusal(game, "take 6H AS 2C 4D") == "AS 2C 4D cannot be split into groups that each make 6."
    assert "hand first" in refusal(game, "take 2C 4D with 6H")
    play(game, "take 6H 5H 4D 2C AS")
    assert len(game.position.taken[0]) == 5


def test_a_total_that_divides_is_not_enough():
    game = deal("6H KC KD KH", "QC QD QH QS", "4C 4D 4H 9S")
    assert "cannot be split" in refusal(game, "take 6H 4C 4D 4H")


def test_a_face_card_takes_one_card_and_has_no_number():
    game = deal("KH KC AC QS", "2C 2D 2H 2S", "KS KD JC TC")
    assert refusal(game, "take KH KS KD") == "A king takes one king, and nothing else."
    assert "no number" in refusal(game, "stack KH KS")
    assert "no number" in refusal(game, "build AC JC")
    play(game, "take KH KS")


def test_a_build_needs_its_card_and_can_be_raised_by_the_other_seat():
    game = deal("3H 8C 2D KD", "AC 9D QH QS", "5S 4C JC JD")
    assert refusal(game, "build 3H 4C") == "These make 7, and you hold no seven to take them with."
    play(game, "build 3H 5S", "build AC 3H 5S")
    assert game.position.values == [0, 9]
    play(game, "trail 8C")
    assert listed(game) == ["take 9D AC 3H 5S"]


def test_the_events_tell_each_play_with_its_cards():
    game = deal("3H 8C 2D KD", "8D 8H QH QS", "5S 4C JC JD")
    play(game, "build 3H 5S", "stack 8D 3H 5S", "take 8C 3H 5S 8D", "trail QH")
    three, five, eight, taker, queen = named("3H 5S 8D 8C QH")
    assert game.view(None).events[1:] == [
        events.Built(0, three, (five, three), 8, 0),
        events.Stacked(1, eight, (five, three, eight), 8, 1),
        events.Captured(0, taker, (three, five, eight)),
        events.Trailed(1, queen),
    ]


def test_a_pile_is_never_split_or_added_to():
    game = play(deal("3H 7C 2D KD", "AC 9D 4H 8S", "4S 2C AD JD"), "build 3H 4S")
    assert "never split" in refusal(game, "take 4H 4S")
    assert "counts only as 7" in refusal(game, "take 9D 3H 4S 2C")
    assert "nothing from the table" in refusal(game, "build AC 3H 4S AD")


def test_a_stack_can_be_stacked_again_but_not_built_on():
    game = deal("9H 9C KH KD", "AC TD 9D 9S", "4C 5D JC JD")
    play(game, "stack 9H 4C 5D")
    assert "do not build on it" in refusal(game, "build AC 9H 4C 5D")
    play(game, "stack 9D 9H 4C 5D", "take 9C 9H 9D 4C 5D")
    assert game.position.values == [0, 0]


def test_an_owner_must_take_and_keep_the_card_for_the_pile():
    game = play(deal("3H 8C JH KD", "8D QD QH QS", "5S 2C JC JD"), "build 3H 5S", "trail 8D")
    assert refusal(game, "trail KD") == "While your pile of 8 is on the table, you must take something."
    assert refusal(game, "take 8C 8D") == "That is your last eight, so it must take your own pile too."
    assert listed(game) == ["take 8C 3H 5S", "take 8C 3H 5S 8D", "take JH JC", "take JH JD"]


def test_taking_one_pile_leaves_another_of_the_same_value():
    game = deal("3H 8C KH KD", "2D 8D QH QS", "5S 6C JC JD")
    play(game, "build 3H 5S", "build 2D 6C", "take 8C 3H 5S")
    assert cards(game.position.piles[1]) == ["6C", "2D"]
    assert game.position.values == [0, 8]


def test_samples_give_an_owner_the_card_for_the_pile():
    game = play(deal("8H 8C 8S KD", "8D QD QH QS", "5S 3C JC JD"), "stack 8H 5S 3C")
    assert all(any(card.rank == 8 for card in table.hands[0].cards) for table in samples(game, 1))
    play(game, "trail 8D", "take 8C 8D")
    assert all("8S" in cards(table.hands[0]) for table in samples(game, 1))


def test_one_seat_deals_a_whole_round_and_calls_cards():
    game = cardnight.new_game("casino", seed=1)
    for played in range(48):
        scene = game.view(0).scene()
        assert game.turn == (played % 2,)
        assert any(line.startswith("Cards!") for line in scene.log) == (played >= 40)
        assert played < 40 or thing(scene, "last-deal").value == "Cards!"
        play(game, f"trail {game.position.hands[played % 2].top}")
    assert game.scores == (0, 0)
    assert game.turn == (1,)


def test_the_last_taker_gets_the_table():
    game = play(last_two_cards("5H", "KD", "TD 5C", ""), "take 5H 5C", "trail KD")
    assert game.scores == (2, 9)


def test_level_cards_score_for_nobody():
    scoring, halves = cardnight.new_game("casino").position.scoring, [DECK[:26], DECK[26:]]
    assert sum(total(scoring.round_lines(side, list(map(winnings_of, halves)))) for side in (0, 1)) == 8


@pytest.mark.parametrize(
    ("taken", "before", "after", "winners"),
    [
        ("", (30, 0), (30, 11), (1,)),
        ("AH", (20, 0), (21, 10), (0,)),
        ("AH", (20, 12), (21, 22), (1,)),
        ("AH", (20, 11), (21, 21), ()),
        ("AH", (19, 0), (20, 10), ()),
    ],
)
def test_who_wins(taken, before, after, winners):
    game = play(last_two_cards("5H", "KD", "", taken, before), "trail 5H", "trail KD")
    assert (game.scores, game.winners, game.is_over) == (after, winners, bool(winners))


@pytest.mark.parametrize(
    ("options", "forms"), [({}, 4), ({"free_building": True, "royal": True, "seats": 3}, 5)]
)
def test_the_listed_moves_are_exactly_the_legal_ones(options, forms):
    game = cardnight.new_game("casino", options=options, seed=4)
    seen = set()
    for _ in islice(play_on(game, [cardnight.bot("random", seed=4)] * game.players, 4), 140):
        table = game.position
        lying = [card for zone in (table.loose, *table.piles) for card in zone.cards]
        if game.is_over or len(lying) > 7:
            continue
        subsets = [subset for size in range(len(lying)) for subset in combinations(lying, size + 1)]
        hand = table.hands[table.seat].cards
        plays = [[card, *rest] for card in hand for rest in subsets]
        tries = [verb.of(each) for verb in (TAKE, BUILD, STACK) for each in plays] + list(map(TRAIL, hand))
        if STACK_AS in table.VERBS:
            values = {card.rank for card in hand}
            tries += [STACK_AS.of(each, [value]) for each in plays for value in values - {each[0].rank}]
        legal = [move for move in tries if not table.why_not(table.seat, move)]
        assert listed(game) == sorted(map(str, legal))
        seen |= {move.form for move in legal}
    assert len(seen) == forms


def ranks(some):
    return tuple(card.rank for card in some)


def test_a_crowded_table_lists_a_bounded_number_of_moves_and_plays_any():
    numbers = " ".join(card.text for card in DECK if card.rank < 10)
    game = last_two_cards("TD", "KD", numbers, "")
    moves = game.legal_moves()
    groups = sets_adding_to(10, game.position.loose.cards)
    assert len(groups) == 1698
    trail, *single, full = moves
    assert [ranks(move.cards[1:]) for move in single] == sorted(set(map(ranks, groups)))
    assert (trail.form, len(single)) == (TRAIL, 33)
    assert not sets_adding_to(10, [card for card in named(numbers) if card not in full.cards])
    assert all(game.position.why_not(0, move) is None for move in moves)
    play(game, f"take TD {numbers}")
    assert len(game.position.taken[0]) == 37


def test_the_table_offers_what_a_selection_can_do():
    game = deal("4H 4S 8C KD", "8D QD QH QS", "4C 3C JC JD")
    assert buttons(game, "hand0/4H/0") == ["Trail 4♥"]
    assert buttons(game, "hand0/4H/0", "loose/4C/0") == ["Build 8", "Take", "Stack 4s"]
    play(game, "build 4H 4C")
    assert thing(game.view(0).scene(), "pile0").label == "Your 8"
    assert buttons(game, "hand1/8D/0", "pile0") == ["Take"]
