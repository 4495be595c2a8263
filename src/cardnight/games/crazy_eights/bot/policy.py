"""Save the wild cards, and leave a card that you can follow and the others probably cannot."""

from typing import Final

from cardnight.engine.cards.cards import SUITS, of_rank, of_suit, size_of
from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.crazy_eights.actions import AGAIN, NOTHING, REVERSE, SKIP
from cardnight.games.crazy_eights.last_card import CALL
from cardnight.games.crazy_eights.rules import CrazyEights

#: A play is worth 1 for each card of its suit that is left in hand. These are added: for having any such
#: card, for each card of its rank that nobody else can hold, and for each of its suit in the discards.
_A_FOLLOWER: Final = 1.0
_RANK_GONE: Final = 0.5
_SUIT_GONE: Final = 0.2
#: For a card that wins you another turn, or that holds up a rival who is nearly out.
_WELL_TIMED: Final = 4.0
_NEARLY_OUT: Final = 2
_WILD: Final = -100.0
#: Below even a wild card: a card is never drawn by choice.
_NO_PLAY: Final = -1000.0


def choose(table: CrazyEights, seat: int, moves: list[Move], random: Random) -> Move | None:
    if table.is_call_due(seat):
        return CALL()
    best = random.best(moves, [_worth(table, seat, move) for move in moves])
    if best.numbers and _only_wild_cards_circle(table):
        return random.choice(table.ways_to_play.of(best.card.bit))
    return best


def _only_wild_cards_circle(table: CrazyEights) -> bool:
    """If everyone then names a suit that the next seat lacks, each draws one and plays it, for ever."""
    return not table.discards.holds_any(~table.wild) and len(table.stock) < len(SUITS)


def suit_after(move: Move) -> int:
    return move.number if move.numbers else move.card.suit


def followers(table: CrazyEights, seat: int, move: Move) -> int:
    """The cards of the suit that a play leaves in hand, wild ones apart."""
    return size_of(table.hands[seat].bits & of_suit(suit_after(move)) & ~table.wild & ~move.card.bit)


def _worth(table: CrazyEights, seat: int, move: Move) -> float:
    if not move.cards:
        return _NO_PLAY
    rank, discards, kept = move.card.rank, table.discards.bits, followers(table, seat, move)
    worth = kept + (_A_FOLLOWER if kept else 0.0) + _SUIT_GONE * size_of(discards & of_suit(suit_after(move)))
    if move.numbers:
        return worth + _WILD
    worth += _timing(table, seat, move)
    return worth + _RANK_GONE * size_of((discards | table.hands[seat].bits) & of_rank(rank))


def _timing(table: CrazyEights, seat: int, move: Move) -> float:
    action = table.actions.of(move.card)
    if action is NOTHING or (action is REVERSE and table.players == 2):
        return 0.0
    if action is AGAIN or (action is SKIP and table.players == 2):
        follows = (of_suit(move.card.suit) | of_rank(move.card.rank) | table.wild) & ~move.card.bit
        return _WELL_TIMED if table.hands[seat].holds_any(follows) else -_WELL_TIMED
    after = table.next_in_play(seat, table.is_clockwise)
    return _WELL_TIMED if len(table.hands[after]) <= _NEARLY_OUT else 0.0
