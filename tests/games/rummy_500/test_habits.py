import pytest

import cardnight
from cardnight.engine.cards.cards import TEN, card_named, size_of
from cardnight.engine.cards.meld_masks import completing
from cardnight.engine.journal.events import Discarded, Drew
from cardnight.games.rummy_500.bot import habits
from cardnight.games.rummy_500.bot.opponent_model import KINDS
from cardnight.games.rummy_500.events import LaidOff, MadeMeld, TookDiscards
from cardnight.games.rummy_500.verbs import DISCARD
from tests.games.characters import after_hands, chance_of, mean_of_deals
from tests.games.rummy_500.positions import position

FIVE, KING = card_named("5D"), card_named("KD")
MELD, LAY_OFF = MadeMeld(1, (FIVE,) * 3, 1), LaidOff(1, FIVE, 1)


def turn(*plays, takes=0, throws=FIVE):
    return [TookDiscards(1, (FIVE,) * takes) if takes else Drew(1), *plays, Discarded(1, throws)]


HIDING = turn() * 8 + turn(MELD, MELD, LAY_OFF)
MELDING = (turn(MELD) + turn() + turn(LAY_OFF)) * 3
SKIMMING = (turn() * 11 + turn(MELD, takes=1)) * 2
DIGGING = (turn() + turn(MELD, takes=6)) * 4
SHEDDING, KEEPING = turn(throws=KING) * 4, turn() * 4


def seen(events):
    game = position("2C 4H 6S 8C 9H JS QC", "AC AD 3S 4S 7H 7S TD", pile="5D KD")
    game.play("draw")
    return after_hands(game, events)


@pytest.mark.parametrize(
    ("habit", "with_it", "without_it"),
    [
        (habits.HIDES_MELDS, HIDING, MELDING),
        (habits.MELDS_AT_ONCE, MELDING, HIDING),
        (habits.SHUNS_DEEP_DIGS, SKIMMING, DIGGING),
        (habits.SHEDS_HIGH_CARDS, SHEDDING, KEEPING),
    ],
)
def test_a_habit_is_read_in_a_rival_who_has_it_and_in_no_other(habit, with_it, without_it):
    assert chance_of(habit, habits, seen(with_it)) > 0.6
    assert chance_of(habit, habits, seen(without_it)) < 0.1


def test_a_rival_who_hides_melds_is_dealt_more_of_them():
    def melded(strategy, sample):
        return size_of(sample.hands[1].bits & completing(sample.hands[1].bits))

    assert mean_of_deals(melded, seen(HIDING)) > 3 * mean_of_deals(melded, seen(MELDING))


def test_a_rival_who_sheds_high_cards_is_dealt_fewer():
    def high(strategy, sample):
        return sum(card.ace_high >= TEN for card in sample.hands[1].cards)

    assert mean_of_deals(high, seen(SHEDDING)) < mean_of_deals(high, seen(KEEPING)) - 0.5


def test_a_rival_who_shuns_deep_digs_makes_fewer_in_playouts():
    def digs(events):
        game = position("2C 4H 6S 8C 9H JS QC", "AC AD 3S 4S 7H 7S TD", pile="AH KH 3C 5D 8D 9S JH")
        game.play("draw")

        def has_dug(strategy, sample):
            table = game.position.unwatched()  # the true cards, so that only the character varies
            strategy.play_ahead(table, DISCARD(card_named("QC")), [0, 0], strategy.random)
            return card_named("AH") not in table.pile.cards

        return mean_of_deals(has_dug, after_hands(game, events), 40)

    assert digs(SKIMMING) < 0.5 < 0.8 < digs(DIGGING)


@pytest.mark.parametrize("players", [2, 4])
def test_every_character_has_been_fitted(players):
    likelihoods = habits.characters_at(cardnight.new_game("rummy-500", players).position).likelihoods
    assert [len(each) for each in likelihoods] == [KINDS] * len(habits.WEIGHTS)
