"""Tell the truth when you can, bluff with the cards needed last, and call when the count looks wrong."""

from math import comb
from typing import Final

from cardnight.engine.cards import HIDDEN, KING, SUITS, Card, of_rank
from cardnight.engine.moves import Move
from cardnight.engine.randomness import Random
from cardnight.games.bs.claims import MOST_CLAIMED, Claim, rank_after
from cardnight.games.bs.rules import BS, CALL, CLAIM, PUT

#: Nobody catches everything, and players who did could hand the same cards round for ever.
_CHANCE_OF_NOTICING: Final = 0.85
_CHANCE_OF_A_HUNCH: Final = 0.3
_CHANCE_OF_SLIPPING_ONE_IN: Final = 0.4
_CHANCE_OF_A_BOLDER_BLUFF: Final = 0.15
_NEARLY_OUT: Final = 3
_SMALL_PILE: Final = 4


def choose(table: BS, seat: int, moves: list[Move], random: Random) -> Move | None:
    if table.is_closing or (table.may_call(seat) and _doubts(table, random)):
        return CALL()
    return _next_step(table, seat, random) if seat == table.seat else None


def _next_step(table: BS, seat: int, random: Random) -> Move:
    hand, put = table.hands[seat], table.latest[seat]
    due = hand.those_of(of_rank(table.due))
    if due and len(put) < MOST_CLAIMED:
        return PUT(due[0])
    honest = put.count_of(of_rank(table.due))
    # A last card is always called, so it is kept for a turn on which it might be true.
    if not put.cards or (len(hand) > 1 and _adds_another(honest, len(put), random)):
        return PUT(random.best(hand.cards, [float(_turns_until_due(table, card)) for card in hand.cards]))
    return CLAIM(number=max(honest, len(put) - 1, 1))


def _adds_another(honest: int, put: int, random: Random) -> bool:
    """A claim that is false anyway may as well hide an extra card."""
    if honest:
        return put == honest and random.happens(_CHANCE_OF_SLIPPING_ONE_IN)
    return put == 1 or (put == 2 and random.happens(_CHANCE_OF_A_BOLDER_BLUFF))


def _turns_until_due(table: BS, card: Card) -> int:
    return next(turn for turn in range(KING) if rank_after(table.due, turn * table.players) == card.rank)


def _doubts(table: BS, random: Random) -> bool:
    claim = table.claims()[0]
    chance = _chance_held(table, claim)
    if chance == 0:
        return random.happens(_CHANCE_OF_NOTICING)
    if table.apparent_hand(claim.seat) <= _NEARLY_OUT:
        return chance < 0.5 and random.happens(1 - chance)
    return chance < 0.4 and sum(table.claimed) <= _SMALL_PILE and random.happens(_CHANCE_OF_A_HUNCH)


def _chance_held(table: BS, claim: Claim) -> float:
    """How likely the claimer was to have the cards, going by those whose places are known."""
    rank, hand = of_rank(claim.rank), table.hands[claim.seat]
    wanted = claim.size - hand.count_of(rank)
    if wanted <= 0:
        return 1.0
    unplaced = len(SUITS) - sum([zone.count_of(rank) for zone in table.zones])
    hidden = sum([zone.count_of(HIDDEN.bit) for zone in table.zones])
    theirs = hand.count_of(HIDDEN.bit)
    ways = [comb(theirs, got) * comb(hidden - theirs, unplaced - got) for got in range(wanted, unplaced + 1)]
    return sum(ways) / comb(hidden, unplaced)
