"""Why a move in Canasta is a good one."""

from math import comb

from cardnight.engine.cards.cards import HIDDEN, RANK_NAMES, RANK_PLURALS, Card, of_rank, rank_word
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.engine.words.phrases import counted, show, who, whose
from cardnight.games.canasta.bot.going_out import can_go_out
from cardnight.games.canasta.bot.policy import cheapest_pickup
from cardnight.games.canasta.bot.situation import NO_PARTNER, Outlook, shown_in, turns_left
from cardnight.games.canasta.melds import CANASTA, RED_THREES, WILD, count_wilds, is_wild
from cardnight.games.canasta.rules import Canasta
from cardnight.games.canasta.scoring import canasta_bonus
from cardnight.games.canasta.verbs import DISCARD, DRAW, MELD, PASS, PICKUP

_SMALL_PILE = 5


def reason(view: SeatView[Canasta], move: Move | None) -> str:
    assert isinstance(view.position, Canasta)
    assert move is not None
    look = Outlook(view.position, view.viewer, shown_in(view.position))
    if move.form is DRAW or move.form is PASS:
        return _leaving_the_pile(look)
    if move.form is PICKUP:
        return _picking_up(look, move)
    return _discarding(look, move.card) if move.form is DISCARD else _melding(look, move)


def _leaving_the_pile(look: Outlook) -> str:
    table = look.table
    top, size = table.pile.top, len(table.pile)
    pickup = cheapest_pickup(table, look.seat)
    if pickup is not None:
        if not table.stock.cards:
            return "The stock is empty. You could take the pile, but it looks better to end the hand here."
        if count_wilds(pickup.cards):
            return f"Taking the pile of {counted(size, 'card')} would cost you a wild card."
        if size <= _SMALL_PILE:
            return f"You could take the pile, but it has only {counted(size, 'card')}. Let it grow."
        return f"You could take the pile of {size} cards, but drawing looks better for now."
    if is_wild(top) or top.rank == table.stop_rank:
        return f"Nobody can take the pile with {show(top)} on top."
    if look.held[top.rank] >= 2:
        if table.is_open(look.seat):
            return "Taking the pile would leave you too few cards to finish your turn."
        return f"You need {table.minimum(look.seat)} points to open, and cannot do it with {show(top)}."
    if table.is_frozen():
        return f"The pile is frozen, and you have no pair of {RANK_PLURALS[top.rank]} to take it with."
    return f"You cannot take the pile just now: you have no pair of {RANK_PLURALS[top.rank]}."


def _picking_up(look: Outlook, move: Move) -> str:
    table = look.table
    top = table.pile.top
    rest = [card for card in table.pile.cards[:-1] if not card.bit & RED_THREES]
    size = look.size(top.rank) + len(move.cards) + 1
    made = "completes a canasta" if look.size(top.rank) < CANASTA <= size else f"makes a meld of {size} cards"
    if not rest:
        return f"{show(top)} {made}."
    fitting = [card for card in rest if not is_wild(card) and look.size(card.rank) + look.held[card.rank] > 0]
    extras = [
        f"{count} {kind}"
        for count, kind in ((count_wilds(rest), "wild"), (len(fitting), "matching your hand or melds"))
        if count
    ]
    when = "" if table.is_open(look.seat) else " once you have opened"
    among = f", including {' and '.join(extras)}" if extras and len(rest) > 1 else ""
    return f"{show(top)} {made}, and{when} you get {counted(len(rest), 'more card')}{among}."


def _melding(look: Outlook, move: Move) -> str:
    table, seat, rank = look.table, look.seat, move.number
    points, before = table.scoring.points(move.cards), look.size(rank)
    size = before + len(move.cards)
    if not table.is_open(seat):
        made, minimum = table.laid(seat) + points, table.minimum(seat)
        if made < minimum:
            return f"That makes {made} of the {minimum} points that you need to open, and you hold the rest."
        helps = "" if look.partner == NO_PARTNER else f" Now {who(look.partner)} can meld too."
        return f"That opens with {made} points; you needed {minimum}.{helps}"
    if len(move.cards) == look.cards:
        return "That empties your hand, so you go out and collect the bonus."
    if before < CANASTA <= size:
        is_mixed = count_wilds([*table.meld(seat, rank).cards, *move.cards]) > 0
        return (
            f"That completes a {'mixed' if is_mixed else 'natural'} canasta, worth {canasta_bonus(is_mixed)}."
        )
    if can_go_out(look):
        return f"That scores {points}, and you hold enough to go out this turn."
    return _building(look, move, size, points)


def _building(look: Outlook, move: Move, size: int, points: int) -> str:
    table, rank = look.table, move.number
    if turns_left(table) < 1:
        return f"The stock is running out. On the table these {points} points count for you, not against."
    if size >= CANASTA:
        return (
            f"The canasta is made, and this adds {points} points that would count against you in your hand."
        )
    progress = f"The meld will have {size} cards, and need {CANASTA - size} more for a canasta."
    if held := look.partner_holds(rank):
        return f"{progress} {who(look.partner)} [are|is] known to hold {_so_many(held, rank)}."
    if held := look.held[rank] - len(move.cards) + count_wilds(move.cards):
        return f"{progress} You hold {held} more to add."
    if table.may_go_out(look.rival):
        cards = counted(len(table.hands[look.rival]), "card")
        return f"{progress} {who(look.rival)} [are|is] free to go out, and hold[s] {cards}."
    return f"{progress} {_unseen_in_words(table, rank)}."


def _discarding(look: Outlook, card: Card) -> str:
    table, taker = look.table, look.table.left_of(look.seat)
    pile = counted(len(table.pile) + 1, "card")
    if look.cards == 1:
        return "It is your last card, so you go out and collect the bonus."
    if is_wild(card):
        if table.is_frozen():
            return f"With a wild card on top, {who(taker)} cannot take the pile of {pile}."
        return f"It freezes the pile of {pile}, so that only a natural pair can take it."
    if card.rank == table.stop_rank:
        return f"A black three stops {who(taker)} from taking the pile."
    can_open = not table.is_open(look.seat) and any(move.form is MELD for move in table.moves(look.seat))
    waits = "; you could open, but waiting looks better" if can_open else ""
    return f"{_own_need(look, card)}{waits}. {_takers_chance(look, taker, card, pile)}"


def _own_need(look: Outlook, card: Card) -> str:
    left = look.held[card.rank] - 1
    if not left:
        return f"It is your only {RANK_NAMES[card.rank]}"
    if left == 1:
        return f"It breaks up your pair of {RANK_PLURALS[card.rank]}"
    return f"You keep {left} {RANK_PLURALS[card.rank]}, which could still take the pile"


def _takers_chance(look: Outlook, taker: int, card: Card, pile: str) -> str:
    table, rank = look.table, card.rank
    if table.meld(taker, rank).bits and not table.is_frozen():
        if taker == look.partner:
            return f"It fits your side's meld, and {who(taker)} play[s] next."
        return f"It fits {whose(taker)} meld, which puts the pile of {pile} at risk."
    known = look.known(taker, rank)
    if known >= 2:
        return f"{who(taker)} [are|is] known to hold a pair of them, so you risk the pile of {pile}."
    chance = _chance_of_holding(table, taker, rank, 2 - known)
    if not chance:
        return f"By your count, {who(taker)} cannot have a pair of them to take the pile."
    odds = "under 1" if chance < 0.01 else f"about {round(100 * chance)}"
    return f"By the unseen cards alone, the chance that {who(taker)} [have|has] a pair of them is {odds}%."


def _unseen(table: Canasta, cards: int) -> int:
    copies = len([card for card in table.deck if card.bit & cards])
    return copies - sum(zone.count_of(cards) for zone in table.zones)


def _unseen_in_words(table: Canasta, rank: int) -> str:
    unseen = _unseen(table, of_rank(rank) & ~RED_THREES)
    wilds = counted(_unseen(table, WILD), "wild card")
    return f"You have yet to see {_so_many(unseen, rank)} and {wilds}"


def _so_many(count: int, rank: int) -> str:
    return f"{count} {rank_word(rank, count)}"


def _chance_of_holding(table: Canasta, seat: int, rank: int, fewest: int) -> float:
    """That a seat's unknown cards have at least so many of a rank, if all deals are as likely."""
    pool, wanted = _unseen(table, ~RED_THREES & ~HIDDEN.bit), _unseen(table, of_rank(rank) & ~RED_THREES)
    unknown = table.hands[seat].cards.count(HIDDEN)
    ways = sum(
        comb(wanted, held) * comb(pool - wanted, unknown - held) for held in range(fewest, unknown + 1)
    )
    return ways / comb(pool, unknown)
