"""Fight for the pile, build canastas, go out at the right time, and discard what the next seat cannot use."""

from typing import Final

from cardnight.engine.ai.playouts import Policy
from cardnight.engine.ai.short_playouts import known_in
from cardnight.engine.cards.cards import CardSet, of_rank
from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.canasta.asking import ASKED, TOLD_YES, question_at
from cardnight.games.canasta.bot.asking import has_just_said_no, should_ask, should_say_yes
from cardnight.games.canasta.bot.discarding import cheapest_discard
from cardnight.games.canasta.bot.going_out import can_go_out, should_go_out
from cardnight.games.canasta.bot.laying import any_meld, opening_meld, wants_to_open, worthwhile_meld
from cardnight.games.canasta.bot.policy_weights import TUNED, PolicyWeights
from cardnight.games.canasta.bot.situation import Situation, turns_left
from cardnight.games.canasta.melds import CANASTA, MOST_WILDS, WILD, count_wilds, is_wild
from cardnight.games.canasta.rules import Canasta
from cardnight.games.canasta.verbs import ASK, DISCARD, DRAW, NO, PASS, PICKUP, YES

#: The set in `weights.json` that `scripts/fit_policy.py` fits.
FITTED: Final = ("policy",)

#: What a seat has resolved about going out this turn.
UNDECIDED: Final = 0
LEAVING: Final = 1
STAYING: Final = 2


def choose(table: Canasta, seat: int, moves: list[Move], random: Random) -> Move | None:
    return usual_move(table, TUNED, known_in(table.hands), first_resolve(table, seat))


def policy_with(sets: dict[str, dict[str, float]]) -> Policy:
    weights = PolicyWeights(**sets["policy"])

    def play(table: Canasta, seat: int, moves: list[Move], random: Random) -> Move | None:
        return usual_move(table, weights, known_in(table.hands), first_resolve(table, seat))

    return play


def first_resolve(table: Canasta, seat: int) -> int:
    return LEAVING if has_just_said_no(table, seat) else UNDECIDED


def usual_move(
    table: Canasta, weights: PolicyWeights, shown: list[CardSet], resolve: int = UNDECIDED
) -> Move:
    """For the seat that is waited on. It seldom needs the list of moves, which makes playouts quick."""
    if question_at(table) == ASKED:
        return YES() if should_say_yes(Situation(table, table.partner(table.seat), shown)) else NO()
    if not table.has_drawn:
        return _start(table, weights, shown)
    now = Situation(table, table.seat, shown)
    meld = _meld(now, weights, resolve)
    if meld is not None:
        return meld
    if table.may_discard(now.seat):
        return DISCARD(cheapest_discard(now, weights))
    return any_meld(now) or table.moves(now.seat)[0]


def _meld(now: Situation, weights: PolicyWeights, resolve: int) -> Move | None:
    table = now.table
    if resolve == LEAVING or question_at(table) == TOLD_YES or turns_left(table) < 1:
        return any_meld(now)
    if resolve == UNDECIDED and can_go_out(now) and should_go_out(now, weights):
        return ASK() if should_ask(now) else any_meld(now)
    if table.is_open(now.seat):
        return worthwhile_meld(now, weights)
    return opening_meld(now) if table.is_opening(now.seat) or wants_to_open(now, weights) else None


def _start(table: Canasta, weights: PolicyWeights, shown: list[CardSet]) -> Move:
    pickup = cheapest_pickup(table, table.seat)
    if not table.stock.cards:
        return pickup or PASS()
    if pickup is not None and _pickup_worth(Situation(table, table.seat, shown), weights, pickup) > 0:
        return pickup
    return DRAW()


def cheapest_pickup(table: Canasta, seat: int) -> Move | None:
    top = table.pile.top
    if is_wild(top):
        return None
    if table.meld(seat, top.rank).bits and not table.pickup_refusal(seat, ()):
        return PICKUP()
    hand = table.hands[seat]
    naturals = hand.those_of(of_rank(top.rank))
    if len(naturals) >= 2 and not table.pickup_refusal(seat, naturals[:2]):
        return PICKUP.of(naturals[:2])
    cards = naturals[:1] + hand.those_of(WILD)[-1:] if naturals else []
    return PICKUP.of(cards) if len(cards) == 2 and not table.pickup_refusal(seat, cards) else None


def _pickup_worth(now: Situation, weights: PolicyWeights, pickup: Move) -> float:
    table = now.table
    rank = table.pile.top.rank
    worth = weights.take + weights.take_with_wild * count_wilds(pickup.cards)
    worth += (weights.take_per_card + weights.take_per_card_in_hurry * now.hurry) * len(table.pile.cards)
    worth += weights.take_on_short_hand * now.shortness(len(pickup.cards) - len(table.pile.cards) + 2)
    for card in table.pile.cards[:-1]:
        if is_wild(card):
            worth += weights.take_per_wild_in_pile
        elif now.size(card.rank) + now.held[card.rank] >= 2:
            worth += weights.take_per_fitting_card
    if CANASTA - MOST_WILDS <= now.size(rank) + now.held[rank] < CANASTA:
        worth += weights.take_long_meld
    if not table.is_open(now.seat):
        worth += weights.take_to_open
    if table.is_nasty:
        worth += weights.nasty_take_first if table.sides_are_unsettled() else weights.nasty_take
    # A draw of one card is that much easier to give up.
    return worth + (2 - table.cards_drawn) + (0.0 if pickup.cards else weights.take_onto_meld)


def play_on(
    table: Canasta, weights: list[PolicyWeights], shown: list[CardSet], turns: int, resolve: int = UNDECIDED
) -> None:
    """Play, with each seat's weights, until so many turns have ended or the hand has."""
    result = table.result
    while turns and table.result is result:
        move = usual_move(table, weights[table.seat], shown, resolve)
        apply_and_track(table, move, shown)
        if move.form is DISCARD:
            turns, resolve = turns - 1, UNDECIDED


def apply_and_track(table: Canasta, move: Move, shown: list[CardSet]) -> None:
    """Make a move in a playout, and keep track of what the others have seen."""
    seat = table.turn()[0]
    if move.form is PICKUP:
        for card in table.pile.cards[:-1]:
            shown[seat] |= card.bit
    table.apply(seat, move)
    if move.form is DISCARD:
        shown[seat] &= table.hands[seat].bits
