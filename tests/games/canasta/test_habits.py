import pytest

import cardnight
from cardnight.engine.cards.cards import JACK, KING, TEN, card_named, of_rank
from cardnight.engine.journal.events import Discarded
from cardnight.games.canasta.bot import habits
from cardnight.games.canasta.bot.opponent_model import KINDS
from cardnight.games.canasta.events import MeldedOnRank, PickedUpPile
from cardnight.games.canasta.verbs import DISCARD
from tests.games.canasta.positions import position
from tests.games.characters import after_hands, chance_of, mean_of_deals

ACE, TWO, QUEEN = card_named("AC"), card_named("2C"), card_named("QC")
START, ADD = MeldedOnRank(1, (ACE,) * 3, 1), MeldedOnRank(1, (QUEEN,), 12)
START_WITH_WILD, PICK_UP = MeldedOnRank(1, (ACE, ACE, TWO), 1), PickedUpPile(1, 2, (QUEEN,))


def turns(ranks, *plays):
    """A turn for each rank that is thrown."""
    return [event for rank in ranks for event in (*plays, Discarded(1, card_named(f"{rank}C")))]


HOARDING = turns("45456767")
MELDING = (turns("45", START) + turns("67", ADD)) * 4
RUSHING = turns("4545", START_WITH_WILD) + turns("6767", ADD)
GRABBING = turns("4545") + turns("6767", PICK_UP)
WAITING = turns("45456767", PickedUpPile(0, 1, (QUEEN,)), Discarded(0, QUEEN))
THROWING_ODD_CARDS, BREAKING_PAIRS = turns("456789TJ"), turns("99999TTJ")


def seen(events):
    melds = {0: "AC AD AH", 1: "KC KD KH"}
    game = position("4H 5H 9S 9C KS", "4S 5S 6S 7S 8S TS JS QS 8D", pile="6D", melds=melds, drawn=True)
    return after_hands(game, events)


def kings(strategy, sample):
    return sample.hands[1].count_of(of_rank(KING))


@pytest.mark.parametrize(
    ("habit", "with_it", "without_it"),
    [
        (habits.HOARDS, HOARDING, MELDING),
        (habits.MELDS_AT_ONCE, MELDING, HOARDING),
        (habits.RUSHES_OUT, RUSHING, HOARDING),
        (habits.GRABS_THE_PILE, GRABBING, WAITING),
        (habits.KEEPS_PAIRS, THROWING_ODD_CARDS, BREAKING_PAIRS),
    ],
)
def test_a_habit_is_read_in_a_rival_who_has_it_and_in_no_other(habit, with_it, without_it):
    assert chance_of(habit, habits, seen(with_it)) > 0.6
    assert chance_of(habit, habits, seen(without_it)) < 0.1


def test_a_partner_is_read_too():
    events = [Discarded(2, event.card) for event in HOARDING]
    view = after_hands(cardnight.new_game("canasta", 4, seed=1), events)
    hoards = [float(weights.add == habits.HOARDS["add"]) for weights in habits.WEIGHTS]
    rival, partner = [reading.mean(hoards) for reading in habits.read_seats(view.position)[1:3]]
    assert partner > 0.6 > rival


def test_a_rival_who_hoards_is_dealt_more_cards_that_fit_its_melds():
    assert mean_of_deals(kings, seen(HOARDING)) > 3 * mean_of_deals(kings, seen(MELDING))


def test_a_rival_who_keeps_pairs_is_dealt_fewer_of_a_rank_that_it_threw():
    def thrown(strategy, sample):
        return sample.hands[1].count_of(of_rank(TEN) | of_rank(JACK))

    assert mean_of_deals(thrown, seen(THROWING_ODD_CARDS)) < 0.7 * mean_of_deals(thrown, seen(BREAKING_PAIRS))


def test_a_rival_who_grabs_the_pile_takes_it_in_playouts():
    def has_taken(strategy, sample):
        strategy.play_ahead(sample, DISCARD(card_named("KS")), strategy.shown.copy(), strategy.random)
        return not sample.pile.holds(card_named("KS"))

    assert mean_of_deals(has_taken, seen(GRABBING), 40) > 0.9
    assert mean_of_deals(has_taken, seen(WAITING), 40) < 0.3


@pytest.mark.parametrize("players", [2, 4])
def test_every_character_has_been_fitted(players):
    likelihoods = habits.characters_at(cardnight.new_game("canasta", players).position).likelihoods
    assert [len(each) for each in likelihoods] == [KINDS] * len(habits.WEIGHTS)


def test_a_rival_is_dealt_any_cards_until_its_first_turn_and_then_few_that_it_could_have_melded():
    assert mean_of_deals(kings, seen(MELDING)) < mean_of_deals(kings, seen([])) / 2
