"""Which meld to make next, if any."""

from typing import Final, final

from cardnight.engine.cards.cards import HIDDEN, Card, of_rank
from cardnight.engine.notation.moves import Move
from cardnight.games.canasta.bot.rules_of_thumb import Habits
from cardnight.games.canasta.bot.situation import NO_PARTNER, Outlook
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
from cardnight.games.canasta.verbs import MELD

#: Less than any step that has a purpose is worth.
_WORTHLESS: Final = -1e9
_MOST_TO_TRY: Final = 3
#: In points. It is a guess that spares the rules a look at hopeless openings.
_USUAL_PAIR: Final = 20


@final
class _Best:
    """The best legal step so far."""

    def __init__(self, look: Outlook, least: float, cards_to_keep: int = 0) -> None:
        self._look = look
        self._spare = look.cards - cards_to_keep
        self.worth = least
        self._rank = self._naturals = 0
        self._wild = HIDDEN

    def consider(self, worth: float, rank: int, naturals: int, wild: Card = HIDDEN) -> None:
        look = self._look
        if (
            worth > self.worth
            and naturals + int(wild is not HIDDEN) <= self._spare
            and look.table.may_meld(look.seat, rank, naturals, wild)
        ):
            self.worth, self._rank, self._naturals, self._wild = worth, rank, naturals, wild

    def move(self) -> Move | None:
        if not self._rank:
            return None
        cards = self._look.hand.those_of(of_rank(self._rank))[: self._naturals]
        if self._wild is not HIDDEN:
            cards.append(self._wild)
        return MELD(cards[0], self._rank) if len(cards) == 1 else MELD.of(cards, (self._rank,))


def worthwhile_meld(look: Outlook, habits: Habits) -> Move | None:
    """For a side that has opened, and means to play on."""
    best = _Best(look, 0.0, CARDS_TO_KEEP)
    for rank in MELD_RANKS:
        _consider_rank(best, look, habits, rank)
    return best.move()


def melds_worth_trying(look: Outlook, habits: Habits) -> list[Move]:
    """The best few steps, of different ranks, whether or not they seem worthwhile."""
    if not look.table.is_open(look.seat):
        opening = opening_meld(look)
        return [] if opening is None else [opening]
    steps: list[tuple[float, Move]] = []
    for rank in MELD_RANKS:
        best = _Best(look, _WORTHLESS)
        _consider_rank(best, look, habits, rank)
        if move := best.move():
            steps.append((best.worth, move))
    return [move for _, move in sorted(steps, key=lambda step: -step[0])[:_MOST_TO_TRY]]


def _consider_rank(best: _Best, look: Outlook, habits: Habits, rank: int) -> None:
    count, size = look.held[rank], look.size(rank)
    if size and count:
        best.consider(_adding_worth(look, habits, rank), rank, 1)
    elif size and look.wilds:
        best.consider(_finishing_worth(look, habits, rank), rank, 0, look.best_wild)
    elif count >= SMALLEST_MELD:
        best.consider(_starting_worth(look, habits, rank), rank, SMALLEST_MELD)
    elif count == FEWEST_NATURALS and look.wilds:
        best.consider(_starting_worth(look, habits, rank), rank, FEWEST_NATURALS, look.best_wild)


def _makes_canasta(look: Outlook, habits: Habits, rank: int) -> bool:
    """Whether the rank is about to be made a canasta, with wild cards if need be."""
    if not look.wilds_to_finish(rank):
        return look.size(rank) < CANASTA
    return _finishing_worth(look, habits, rank) > 0


def _adding_worth(look: Outlook, habits: Habits, rank: int) -> float:
    worth = habits.add + habits.add_in_hurry * look.hurry + habits.add_on_short_hand * look.shortness(1)
    if look.size(rank) >= CANASTA:
        worth += habits.add_to_finished
    if look.partner != NO_PARTNER:
        worth += habits.add_for_partner
    if look.held[rank] == 2 and look.table.is_frozen():
        worth += habits.add_pair_when_frozen
    return worth + (habits.add_to_canasta if _makes_canasta(look, habits, rank) else 0.0)


def _starting_worth(look: Outlook, habits: Habits, rank: int) -> float:
    count = look.held[rank]
    worth = habits.start + habits.start_in_hurry * look.hurry + habits.start_per_natural * (count - 3)
    worth += habits.start_on_short_hand * look.shortness(count)
    worth += habits.start_per_pile_card * len(look.table.pile.cards)
    if look.table.is_frozen():
        worth += habits.start_when_frozen
    if count < SMALLEST_MELD:
        worth += habits.start_with_wild + habits.start_per_wild_held * look.wilds
    if look.partner != NO_PARTNER:
        worth += habits.start_for_partner + habits.start_rank_of_partner * look.partner_holds(rank)
    return worth + (habits.add_to_canasta if _makes_canasta(look, habits, rank) else 0.0)


def _finishing_worth(look: Outlook, habits: Habits, rank: int) -> float:
    wilds = look.wilds_to_finish(rank)
    if not 0 < wilds < CANASTA or wilds > look.wilds:
        return _WORTHLESS
    table = look.table
    worth = habits.finish + habits.finish_per_wild * wilds + habits.finish_in_hurry * look.hurry
    if not table.may_go_out(look.seat):
        worth += habits.finish_first + (0.0 if look.partner == NO_PARTNER else habits.finish_for_partner)
    if not table.meld(look.seat, rank).bits & WILD:
        to_come = look.unseen(rank) - wilds + 1
        worth += habits.finish_per_natural_to_come * max(to_come, 0)
    return worth


def any_meld(look: Outlook) -> Move | None:
    """A step towards an empty hand: naturals, then canastas, then pairs, then wild cards that are left."""
    best = _Best(look, _WORTHLESS)
    wild, lacks_canasta = look.best_wild, not look.table.may_go_out(look.seat)
    pairs = 0 if lacks_canasta else _pairs(look)
    for rank in MELD_RANKS:
        count, size = look.held[rank], look.size(rank)
        if rank == look.table.stop_rank:
            if count:
                best.consider(0.0, rank, 1 if size else count)
        elif count and (size or count >= SMALLEST_MELD):
            best.consider(100.0, rank, 1 if size else SMALLEST_MELD)
        elif size and look.wilds:
            wilds = look.wilds_to_finish(rank)
            is_finishing = 0 < wilds < CANASTA and wilds + pairs <= look.wilds
            best.consider((50.0 if is_finishing else 10.0) + size, rank, 0, wild)
        elif count == FEWEST_NATURALS and look.wilds:
            best.consider(30.0 + look.table.scoring.rank_points(rank) / 10, rank, count, wild)
    return best.move()


def _pairs(look: Outlook) -> int:
    """Those that need a wild card to be melded."""
    return len([rank for rank in MELD_RANKS if look.held[rank] == FEWEST_NATURALS and not look.size(rank)])


def _natural_points(look: Outlook) -> int:
    """What the hand could lay with no wild card."""
    points = 0
    for rank in MELD_RANKS:
        count = look.held[rank]
        if count and rank != look.table.stop_rank and (count >= SMALLEST_MELD or look.size(rank)):
            points += count * look.table.scoring.rank_points(rank)
    return points


def wants_to_open(look: Outlook, habits: Habits) -> bool:
    table = look.table
    lacking = table.still_needed(look.seat) - _natural_points(look)
    wilds = 0
    while lacking > 0 and wilds < look.wilds:
        # Each wild card brings a pair with it.
        lacking -= table.scoring.rank_points(JOKERS if wilds < look.held[JOKERS] else TWOS) + _USUAL_PAIR
        wilds += 1
    worth = habits.open + habits.open_per_wild * wilds + habits.open_in_hurry * look.hurry
    worth += habits.open_per_card_left * (look.cards - 12) + (
        0.0 if look.partner == NO_PARTNER else habits.open_for_partner
    )
    return lacking <= _USUAL_PAIR and worth + habits.open_per_pile_card * len(table.pile.cards) > 0


def opening_meld(look: Outlook) -> Move | None:
    """A step towards the minimum that spares wild cards if it can, and otherwise spends few cards."""
    table = look.table
    lacking = table.still_needed(look.seat) - _natural_points(look)
    wild = look.best_wild
    if look.held[TWOS] and lacking <= table.scoring.rank_points(TWOS):
        wild = look.hand.those_of(of_rank(TWOS))[0]
    wild_worth = 50.0 if lacking > 0 else -50.0
    best = _Best(look, _WORTHLESS)
    for rank in MELD_RANKS:
        count, size, points = look.held[rank], look.size(rank), table.scoring.rank_points(rank)
        if count and (size or count >= SMALLEST_MELD):
            best.consider(points + size + count / 10, rank, 1 if size else SMALLEST_MELD)
        if size and look.wilds:
            closes_gap = lacking <= table.scoring.rank_points(wild.rank)
            best.consider(wild_worth + (30.0 if closes_gap else 0.0) + size + count, rank, 0, wild)
        elif count == FEWEST_NATURALS and look.wilds:
            is_spared = lacking <= table.scoring.rank_points(wild.rank) and _natural_points(look) > 0
            best.consider(points + (-50.0 if is_spared else wild_worth), rank, count, wild)
    return best.move()
