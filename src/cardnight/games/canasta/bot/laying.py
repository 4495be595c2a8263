"""Which meld to make next, if any."""

from typing import Final, final

from cardnight.engine.cards.cards import HIDDEN, Card, of_rank
from cardnight.engine.notation.moves import Move
from cardnight.games.canasta.bot.going_out import can_go_out
from cardnight.games.canasta.bot.policy_weights import PolicyWeights
from cardnight.games.canasta.bot.situation import Situation, turns_had, turns_left
from cardnight.games.canasta.melds import (
    CANASTA,
    CARDS_TO_KEEP,
    FEWEST_NATURALS,
    JOKERS,
    MELD_RANKS,
    SMALLEST_MELD,
    TWOS,
    WILD,
)
from cardnight.games.canasta.sides import NO_PARTNER
from cardnight.games.canasta.verbs import MELD

#: Less than any step that has a purpose is worth.
_WORTHLESS: Final = -1e9
_MOST_TO_TRY: Final = 3
#: What a pair usually counts. Guessing with it saves asking the rules about hopeless openings.
_USUAL_PAIR: Final = 20
#: After so many turns a seat opens as soon as it can. Hiding its hand for longer pays a little against
#: another bot, but leaves it shut out in one hand in five, which no person would risk.
_MOST_TURNS_HIDING: Final = 3


@final
class _Best:
    """The best legal step so far."""

    def __init__(self, now: Situation, least: float, cards_to_keep: int = 0) -> None:
        self._now = now
        self._spare = now.cards - cards_to_keep
        self.worth = least
        self.move: Move | None = None

    def consider(self, worth: float, rank: int, naturals: int, wild: Card = HIDDEN) -> None:
        if worth <= self.worth:
            return
        now = self._now
        cards = now.hand.those_of(of_rank(rank))[:naturals] + ([] if wild is HIDDEN else [wild])
        if len(cards) <= self._spare and not now.table.meld_refusal(now.seat, rank, cards):
            self.worth, self.move = worth, MELD.of(cards, (rank,))


def worthwhile_meld(now: Situation, weights: PolicyWeights) -> Move | None:
    """For a side that has opened, and means to play on."""
    best = _Best(now, 0.0, CARDS_TO_KEEP)
    for rank in MELD_RANKS:
        _consider_rank(best, now, weights, rank)
    return best.move


def overdue_meld(now: Situation, weights: PolicyWeights) -> Move | None:
    """Before a draw: a step towards a canasta that is ready, unless its rank is on top of the pile."""
    best = _Best(now, 0.0, CARDS_TO_KEEP)
    for rank in MELD_RANKS:
        if rank != now.table.pile.top.rank and _makes_canasta(now, weights, rank):
            _consider_rank(best, now, weights, rank)
    return best.move


def melds_worth_trying(now: Situation, weights: PolicyWeights) -> list[Move]:
    """The best few steps, of different ranks, whether or not they seem worthwhile."""
    if not now.table.is_open(now.seat):
        opening = opening_meld(now)
        return [] if opening is None else [opening]
    steps: list[tuple[float, Move]] = []
    for rank in MELD_RANKS:
        best = _Best(now, _WORTHLESS)
        _consider_rank(best, now, weights, rank)
        if move := best.move:
            steps.append((best.worth, move))
    return [move for _, move in sorted(steps, key=lambda step: -step[0])[:_MOST_TO_TRY]]


def _consider_rank(best: _Best, now: Situation, weights: PolicyWeights, rank: int) -> None:
    count, size = now.held[rank], now.size(rank)
    if size and count:
        best.consider(_adding_worth(now, weights, rank), rank, 1)
    elif size and now.wilds:
        best.consider(_finishing_worth(now, weights, rank), rank, 0, now.best_wild)
    elif count >= SMALLEST_MELD:
        best.consider(_starting_worth(now, weights, rank), rank, SMALLEST_MELD)
    elif count == FEWEST_NATURALS and now.wilds:
        best.consider(_starting_worth(now, weights, rank), rank, FEWEST_NATURALS, now.best_wild)


def _makes_canasta(now: Situation, weights: PolicyWeights, rank: int) -> bool:
    """Whether the rank is about to be made a canasta, with wild cards if need be."""
    if not now.wilds_to_finish(rank):
        return now.size(rank) < CANASTA
    return _finishing_worth(now, weights, rank) > 0


def _adding_worth(now: Situation, weights: PolicyWeights, rank: int) -> float:
    worth = weights.add + weights.add_in_hurry * now.hurry + weights.add_on_short_hand * now.shortness(1)
    if now.size(rank) >= CANASTA:
        worth += weights.add_to_finished
    if now.partner != NO_PARTNER:
        worth += weights.add_for_partner
    if now.held[rank] == 2 and now.table.is_frozen():
        worth += weights.add_pair_when_frozen
    return worth + (weights.add_to_canasta if _makes_canasta(now, weights, rank) else 0.0)


def _starting_worth(now: Situation, weights: PolicyWeights, rank: int) -> float:
    count = now.held[rank]
    worth = weights.start + weights.start_in_hurry * now.hurry + weights.start_per_natural * (count - 3)
    worth += weights.start_on_short_hand * now.shortness(count)
    worth += weights.start_per_pile_card * len(now.table.pile.cards)
    if now.table.is_frozen():
        worth += weights.start_when_frozen
    if now.table.is_nasty:
        worth += weights.nasty_start
    if count < SMALLEST_MELD:
        worth += weights.start_with_wild + weights.start_per_wild_held * now.wilds
    if now.partner != NO_PARTNER:
        worth += weights.start_for_partner + weights.start_rank_of_partner * now.partner_holds(rank)
    return worth + (weights.add_to_canasta if _makes_canasta(now, weights, rank) else 0.0)


def _finishing_worth(now: Situation, weights: PolicyWeights, rank: int) -> float:
    wilds = now.wilds_to_finish(rank)
    if not 0 < wilds < CANASTA or wilds > now.wilds:
        return _WORTHLESS
    table = now.table
    worth = weights.finish + weights.finish_per_wild * wilds + weights.finish_in_hurry * now.hurry
    if table.is_nasty:
        worth += weights.nasty_finish
    if not table.may_go_out(now.seat):
        worth += weights.finish_first + (0.0 if now.partner == NO_PARTNER else weights.finish_for_partner)
    if not table.meld(now.seat, rank).bits & WILD:
        to_come = now.unseen(rank) - wilds + 1
        worth += weights.finish_per_natural_to_come * max(to_come, 0)
    return worth


def any_meld(now: Situation) -> Move | None:
    """A step towards an empty hand: naturals, then canastas, then pairs, then wild cards that are left."""
    best = _Best(now, _WORTHLESS)
    wild, lacks_canasta = now.best_wild, not now.table.may_go_out(now.seat)
    is_last_chance = turns_left(now.table) < 1 and not can_go_out(now)
    pairs = 0 if lacks_canasta or is_last_chance else _pairs(now)
    for rank in MELD_RANKS:
        count, size = now.held[rank], now.size(rank)
        if rank == now.table.stop_rank:
            if count:
                best.consider(0.0, rank, 1 if size else count)
        elif count and (size or count >= SMALLEST_MELD):
            best.consider(100.0, rank, 1 if size else SMALLEST_MELD)
        elif size and now.wilds and not now.is_natural_canasta(rank):
            wilds = now.wilds_to_finish(rank)
            is_finishing = 0 < wilds < CANASTA and wilds + pairs <= now.wilds
            best.consider((50.0 if is_finishing else 10.0) + size, rank, 0, wild)
        elif count == FEWEST_NATURALS and now.wilds:
            best.consider(30.0 + now.table.scoring.rank_points(rank) / 10, rank, count, wild)
    return best.move


def _pairs(now: Situation) -> int:
    """How many pairs in the hand need a wild card to be melded."""
    return len([rank for rank in MELD_RANKS if now.held[rank] == FEWEST_NATURALS and not now.size(rank)])


def _natural_points(now: Situation) -> int:
    """What the hand could lay with no wild card."""
    points = 0
    for rank in MELD_RANKS:
        count = now.held[rank]
        if count and rank != now.table.stop_rank and (count >= SMALLEST_MELD or now.size(rank)):
            points += count * now.table.scoring.rank_points(rank)
    return points


def is_slow_to_open(now: Situation) -> bool:
    return turns_had(now.table) > _MOST_TURNS_HIDING


def wants_to_open(now: Situation, weights: PolicyWeights) -> bool:
    table = now.table
    lacking = table.still_needed(now.seat) - _natural_points(now)
    wilds = 0
    while lacking > 0 and wilds < now.wilds:
        # Each wild card brings a pair with it.
        lacking -= table.scoring.rank_points(JOKERS if wilds < now.held[JOKERS] else TWOS) + _USUAL_PAIR
        wilds += 1
    worth = weights.open + weights.open_per_wild * wilds + weights.open_in_hurry * now.hurry
    worth += weights.open_per_card_left * (now.cards - 12) + (
        0.0 if now.partner == NO_PARTNER else weights.open_for_partner
    )
    if table.is_nasty:
        worth += weights.nasty_open
    worth += weights.open_per_pile_card * len(table.pile.cards)
    return lacking <= _USUAL_PAIR and (worth > 0 or is_slow_to_open(now))


def opening_meld(now: Situation) -> Move | None:
    """A step towards the minimum that spares wild cards if it can, and otherwise spends few cards."""
    table = now.table
    lacking = table.still_needed(now.seat) - _natural_points(now)
    wild = now.best_wild
    if now.held[TWOS] and lacking <= table.scoring.rank_points(TWOS):
        wild = now.hand.those_of(of_rank(TWOS))[0]
    wild_worth = 50.0 if lacking > 0 else -50.0
    best = _Best(now, _WORTHLESS)
    for rank in MELD_RANKS:
        count, size, points = now.held[rank], now.size(rank), table.scoring.rank_points(rank)
        if count and (size or count >= SMALLEST_MELD):
            best.consider(points + size + count / 10, rank, 1 if size else SMALLEST_MELD)
        if size and now.wilds and not now.is_natural_canasta(rank):
            closes_gap = lacking <= table.scoring.rank_points(wild.rank)
            best.consider(wild_worth + (30.0 if closes_gap else 0.0) + size + count, rank, 0, wild)
        elif count == FEWEST_NATURALS and now.wilds:
            is_spared = lacking <= table.scoring.rank_points(wild.rank) and _natural_points(now) > 0
            best.consider(points + (-50.0 if is_spared else wild_worth), rank, count, wild)
    return best.move
