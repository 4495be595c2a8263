from cardnight.engine.ai.opponent_model import OpponentModel
from cardnight.engine.cards.cards import CLUBS, DECK, HEARTS, in_order
from cardnight.engine.cards.randomness import stream
from cardnight.engine.rules.tabletop import Tabletop

SPADES = list(DECK[3::4])


class KeepsHearts(OpponentModel):
    def kinds(self, held, other):
        return int(held.suit == HEARTS), int(other.suit == HEARTS)

    def note_trade(self, held, other):
        pass

    def could_hold(self, card):
        return card.suit != CLUBS


def hands_made_likely(likelihoods):
    """Each starts as the thirteen spades, of which the first three are known."""
    for seed in range(30):
        table = Tabletop(2, DECK, [])
        hand = table.hand("hand0", 0)
        hand.fill(SPADES.copy())
        table.stock.fill([card for card in DECK if card not in SPADES])
        KeepsHearts(hand, likelihoods).make_likely(SPADES[:3], table.stock, stream("test", seed))
        assert in_order(hand.cards + table.stock.cards) == list(DECK)
        yield hand.cards


def test_known_cards_stay_and_impossible_ones_never_come():
    for hand in hands_made_likely([10, 10]):
        assert len(hand) == len(SPADES)
        assert set(SPADES[:3]) <= set(hand)
        assert all(card.suit != CLUBS for card in hand)


def test_a_likelier_kind_is_dealt_more_often():
    few, some, many = (
        sum(card.suit == HEARTS for hand in hands_made_likely(odds) for card in hand)
        for odds in ([100, 10], [10, 10], [10, 100])
    )
    assert 2 * few < some < many
