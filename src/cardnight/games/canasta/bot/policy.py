"""Fight for the pile, build canastas, go out at the right time, and discard what the next seat cannot use."""

from typing import Final

from cardnight.engine.cards.cards import HIDDEN, CardSet, of_rank
from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.canasta.bot.discarding import cheapest_discard
from cardnight.games.canasta.bot.going_out import can_go_out, should_go_out
from cardnight.games.canasta.bot.laying import any_meld, opening_meld, wants_to_open, worthwhile_meld
from cardnight.games.canasta.bot.rules_of_thumb import USUAL, Habits
from cardnight.games.canasta.bot.situation import Outlook, shown_in, turns_left
from cardnight.games.canasta.melds import CANASTA, MOST_WILDS, WILD, count_wilds, is_wild
from cardnight.games.canasta.rules import Canasta
from cardnight.games.canasta.verbs import DISCARD, DRAW, PASS, PICKUP

#: What a seat has resolved about going out this turn.
UNDECIDED: Final = 0
LEAVING: Final = 1
STAYING: Final = 2


def choose(table: Canasta, seat: int, moves: list[Move], random: Random) -> Move | None:
    return usual_move(table, USUAL, shown_in(table))


def usual_move(table: Canasta, habits: Habits, shown: list[CardSet], resolve: int = UNDECIDED) -> Move:
    """For the seat whose turn it is. It seldom needs the list of moves, which makes playouts quick."""
    if not table.has_drawn:
        return _start(table, habits, shown)
    look = Outlook(table, table.seat, shown)
    meld = _meld(look, habits, resolve)
    if meld is not None:
        return meld
    if table.may_discard(look.seat):
        return DISCARD(cheapest_discard(look, habits))
    return any_meld(look) or table.moves(look.seat)[0]


def _meld(look: Outlook, habits: Habits, resolve: int) -> Move | None:
    table = look.table
    if resolve == LEAVING or turns_left(table) < 1:
        return any_meld(look)
    if resolve == UNDECIDED and can_go_out(look) and should_go_out(look, habits):
        return any_meld(look)
    if table.is_open(look.seat):
        return worthwhile_meld(look, habits)
    return opening_meld(look) if table.is_opening(look.seat) or wants_to_open(look, habits) else None


def _start(table: Canasta, habits: Habits, shown: list[CardSet]) -> Move:
    pickup = cheapest_pickup(table, table.seat)
    if not table.stock.cards:
        return pickup or PASS()
    if pickup is not None and _pickup_worth(Outlook(table, table.seat, shown), habits, pickup) > 0:
        return pickup
    return DRAW()


def cheapest_pickup(table: Canasta, seat: int) -> Move | None:
    top = table.pile.top
    if is_wild(top):
        return None
    if table.meld(seat, top.rank).bits and table.may_pick_up(seat, 0):
        return PICKUP()
    hand = table.hands[seat]
    naturals = hand.those_of(of_rank(top.rank))
    if len(naturals) >= 2 and table.may_pick_up(seat, 2):
        return PICKUP.of(naturals[:2])
    wild = hand.those_of(WILD)[-1] if naturals and hand.bits & WILD else HIDDEN
    return PICKUP.of((naturals[0], wild)) if wild is not HIDDEN and table.may_pick_up(seat, 1, wild) else None


def _pickup_worth(look: Outlook, habits: Habits, pickup: Move) -> float:
    table = look.table
    rank = table.pile.top.rank
    worth = habits.take + habits.take_with_wild * count_wilds(pickup.cards)
    worth += (habits.take_per_card + habits.take_per_card_in_hurry * look.hurry) * len(table.pile.cards)
    worth += habits.take_on_short_hand * look.shortness(len(pickup.cards) - len(table.pile.cards) + 2)
    for card in table.pile.cards[:-1]:
        if is_wild(card):
            worth += habits.take_per_wild_in_pile
        elif look.size(card.rank) + look.held[card.rank] >= 2:
            worth += habits.take_per_fitting_card
    if CANASTA - MOST_WILDS <= look.size(rank) + look.held[rank] < CANASTA:
        worth += habits.take_long_meld
    if not table.is_open(look.seat):
        worth += habits.take_to_open
    # A draw of one card is that much easier to give up.
    return worth + (2 - table.cards_drawn) + (0.0 if pickup.cards else habits.take_onto_meld)


def play_on(
    table: Canasta, habits: list[Habits], shown: list[CardSet], turns: int, resolve: int = UNDECIDED
) -> None:
    """Play, with each seat's habits, until so many turns have ended or the hand has."""
    result = table.result
    while turns and table.result is result:
        move = usual_move(table, habits[table.seat], shown, resolve)
        make(table, move, shown)
        if move.form is DISCARD:
            turns, resolve = turns - 1, UNDECIDED


def make(table: Canasta, move: Move, shown: list[CardSet]) -> None:
    """Make a move in a playout, and keep track of what the others have seen."""
    seat = table.seat
    if move.form is PICKUP:
        for card in table.pile.cards[:-1]:
            shown[seat] |= card.bit
    table.apply(seat, move)
    if move.form is DISCARD:
        shown[seat] &= table.hands[seat].bits
