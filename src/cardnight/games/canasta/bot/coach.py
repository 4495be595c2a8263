"""Why a move in Canasta is a good one."""

from typing import Final

from cardnight.engine.ai.short_playouts import known_in
from cardnight.engine.cards.cards import of_rank
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, sentences
from cardnight.games.canasta.asking import TOLD_YES, question_at
from cardnight.games.canasta.bot.asking import gain_from_a_turn
from cardnight.games.canasta.bot.discard_reasons import why_discard
from cardnight.games.canasta.bot.going_out import PRESSING, can_go_out, totals_on_partner_going_out
from cardnight.games.canasta.bot.policy import cheapest_pickup
from cardnight.games.canasta.bot.situation import Situation, turns_left, unseen_among
from cardnight.games.canasta.melds import (
    CANASTA,
    FEWEST_NATURALS,
    RED_THREES,
    count_wilds,
    is_red_three,
    is_wild,
)
from cardnight.games.canasta.rules import Canasta
from cardnight.games.canasta.scoring import canasta_bonus
from cardnight.games.canasta.sides import NO_PARTNER
from cardnight.games.canasta.verbs import ASK, DISCARD, DRAW, NO, PASS, PICKUP, YES

_FEW_CARDS: Final = 5
_LAST_CARDS: Final = 3
_FEW_TURNS: Final = 2


def fault_in(view: SeatView[Canasta], better: Move, played: Move) -> Phrase | None:
    if played.form is DISCARD and is_wild(played.cards[0]) and played.cards[0] not in better.cards:
        return Phrase("Your move threw away a wild card, which could have helped to make a canasta.")
    return None


def reason(view: SeatView[Canasta], move: Move | None) -> Phrase:
    assert move is not None, "Canasta has no moves out of turn"
    now = Situation(view.position, view.viewer, known_in(view.position.hands))
    if move.form is DRAW or move.form is PASS:
        pickup = cheapest_pickup(now.table, now.seat)
        return _unable_to_pick_up(now) if pickup is None else _leaving_the_pile(now, pickup)
    if move.form is PICKUP:
        is_forced = now.table.must_pick_up(now.seat)
        forced = Phrase("With the stock empty, you must take a card that fits.") if is_forced else None
        return sentences(forced, _top_card(now, move), _rest_of_pile(now) or _new_catch(now))
    if move.form is ASK:
        text = template("You can go out, but {whose} {held:# card|# cards} would count against you.")
        return Phrase(text, seat=now.partner, held=len(now.table.hands[now.partner]))
    if move.form is YES or move.form is NO:
        return _answering(now, move.form is YES)
    return why_discard(now, move.card) if move.form is DISCARD else _melding(now, move)


def _answering(now: Situation, is_yes: bool) -> Phrase:
    mine, theirs = totals_on_partner_going_out(now)
    if max(mine, theirs) >= now.table.scoring.winning_total:
        if mine > theirs:
            return Phrase("Going out now looks like winning the game.")
        return Phrase("Going out now looks like losing the game.")
    if is_yes and now.hurry > PRESSING:
        return Phrase("The hand may end before you can meld again.")
    gain = gain_from_a_turn(now)
    if not gain:
        return Phrase("You have nothing ready to meld, so there is no point in waiting.")
    if is_yes:
        return Phrase("Another turn would gain you only about {gain} points.", gain=gain)
    return Phrase("With another turn you can gain about {gain} points.", gain=gain)


def _leaving_the_pile(now: Situation, pickup: Move) -> Phrase:
    table = now.table
    if not table.stock.cards:
        return Phrase(
            "Passing ends the hand before anyone else can meld more, and adds nothing to your hand."
        )
    idle, is_late = _idle_in_pile(now), _may_end_soon(now)
    if table.sides_are_unsettled():
        text = template(
            "The first to take the pile plays alone against two, so wait for one that is worth it."
        )
    elif count_wilds(pickup.cards):
        text = template(
            "Drawing keeps your wild card, which is worth more than a pile of {size:# card|# cards}."
        )
    elif len(table.pile) < table.cards_drawn:
        text = template("Drawing gets you {drawn:# card|# cards}, and the pile has only {size}.")
    elif len(table.pile) == table.cards_drawn and not pickup.cards and not is_late:
        text = template("A draw gets you as many cards as the pile has, and may bring a wild card.")
    elif pickup.cards and not is_late:
        text = template("Drawing keeps your {rank:ranks} in hand, to take a bigger pile later.")
    elif idle and is_late:
        text = template(
            "The hand may end soon, and the pile would leave you {idle:# card that fits|# cards that fit} "
            "nothing of yours. A draw may bring a wild card."
        )
    elif now.size(table.pile.top.rank) >= CANASTA:
        text = template(
            "Your canasta of {rank:ranks} is already made, and a draw may bring a card that helps another."
        )
    elif is_late:
        text = template(
            "The hand may end soon, so try for a wild card or another card that you can meld now."
        )
    else:
        text = template("A draw may bring a wild card, and lets the pile grow into a better prize.")
    return Phrase(text, size=len(table.pile), rank=table.pile.top.rank, drawn=table.cards_drawn, idle=idle)


def _may_end_soon(now: Situation) -> bool:
    table = now.table
    others = table.round_from(now.seat)[1:]
    is_close = any(table.may_go_out(other) and len(table.hands[other]) <= _LAST_CARDS for other in others)
    return is_close or turns_left(table) < _FEW_TURNS


def _idle_in_pile(now: Situation) -> int:
    """How many cards under the top one match neither the hand nor a meld, nor make a meld of their own."""
    rest = [card for card in now.table.pile.cards[:-1] if not is_red_three(card) and not is_wild(card)]
    ranks = [card.rank for card in rest]
    alone = [rank for rank in ranks if not now.size(rank) + now.held[rank]]
    return len([rank for rank in alone if ranks.count(rank) <= FEWEST_NATURALS])


def _unable_to_pick_up(now: Situation) -> Phrase:
    table, top = now.table, now.table.pile.top
    if is_wild(top) or top.rank == table.stop_rank:
        return Phrase("Nobody can take the pile with {top} on top.", top=top)
    if now.held[top.rank] >= 2:
        if table.is_open(now.seat):
            return Phrase("Taking the pile would leave you too few cards to finish your turn.")
        minimum = table.minimum(now.seat)
        return Phrase(
            "You need {minimum} points to open, and cannot do it with {top}.", minimum=minimum, top=top
        )
    if table.is_frozen():
        return Phrase(
            "The pile is frozen, and you have no pair of {rank:ranks} to take it with.", rank=top.rank
        )
    return Phrase("You cannot take the pile just now: you have no pair of {rank:ranks}.", rank=top.rank)


def _top_card(now: Situation, pickup: Move) -> Phrase:
    top = now.table.pile.top
    size = now.size(top.rank) + len(pickup.cards) + 1
    if now.size(top.rank) >= CANASTA:
        return Phrase("{top} scores on your canasta.", top=top)
    if size >= CANASTA:
        return Phrase("{top} completes a canasta.", top=top)
    if not now.table.is_open(now.seat):
        return Phrase("Melding {top} lets you open this turn.", top=top)
    return Phrase("{top} makes a meld of {size:# card|# cards}, on the way to a canasta.", top=top, size=size)


def _rest_of_pile(now: Situation) -> Phrase | None:
    rest = [card for card in now.table.pile.cards[:-1] if not is_red_three(card)]
    if not rest:
        return None
    if now.table.is_open(now.seat):
        gain = Phrase("You get {count:# more card|# more cards}.", count=len(rest))
    else:
        gain = Phrase("Once you have opened you get {count:# more card|# more cards}.", count=len(rest))
    wilds = count_wilds(rest)
    fitting = len([card for card in rest if not is_wild(card) and now.size(card.rank) + now.held[card.rank]])
    if len(rest) == 1 or not (wilds or fitting):
        return gain
    if wilds and fitting:
        among = template("They include {wilds} wild and {fitting} matching your hand or melds.")
    elif wilds:
        among = template("They include {wilds} wild.")
    else:
        among = template("They include {fitting} matching your hand or melds.")
    return sentences(gain, Phrase(among, wilds=wilds, fitting=fitting))


def _new_catch(now: Situation) -> Phrase | None:
    rank = now.table.pile.top.rank
    if now.size(rank):
        return None
    return Phrase("Any {rank:rank} that is thrown to you can then win you the pile.", rank=rank)


def _melding(now: Situation, move: Move) -> Phrase:
    table, rank = now.table, move.number
    points, size = table.scoring.points(move.cards), now.size(rank) + len(move.cards)
    if len(move.cards) == now.cards and not table.is_owed_pile:
        return Phrase("That empties your hand, so you go out and collect the bonus.")
    if question_at(table) == TOLD_YES:
        return Phrase("Your partner said yes, so you must go out, and this is a step towards it.")
    if not table.is_open(now.seat):
        if _is_only_for_going_out(table, move):
            return Phrase("You hold enough to go out this turn, and this is a step towards it.")
        return _opening(now, table.laid(now.seat) + points, table.minimum(now.seat))
    if now.size(rank) < CANASTA <= size:
        if count_wilds([*table.meld(now.seat, rank).cards, *move.cards]):
            return Phrase("That completes a mixed canasta, worth {bonus}.", bonus=canasta_bonus(True))
        return Phrase("That completes a natural canasta, worth {bonus}.", bonus=canasta_bonus(False))
    if can_go_out(now):
        text = template("That scores {points}, and you hold enough to go out this turn.")
    elif turns_left(table) < 1:
        text = template(
            "The stock is running out. On the table these {points} points count for you, not against."
        )
    elif size >= CANASTA:
        text = template(
            "The canasta is made, and this adds {points} points that would count against you in your hand."
        )
    else:
        text = template("That scores {points}, and makes {size} of the seven cards for a canasta.")
        return sentences(Phrase(text, points=points, size=size), _prospects(now, move))
    return Phrase(text, points=points)


def _is_only_for_going_out(table: Canasta, meld: Move) -> bool:
    """Whether the meld starts or continues an opening that the seat cannot stop at."""
    if len(meld.cards) == len(table.hands[table.seat]):
        return False
    after = table.unwatched()
    after.apply(table.seat, meld)
    return after.must_go_out(table.seat)


def _opening(now: Situation, made: int, minimum: int) -> Phrase:
    if made < minimum:
        text = template(
            "That makes {made} of the {minimum} points that you need to open, and you hold the rest."
        )
    elif now.partner == NO_PARTNER:
        text = template("That opens with {made} points; you needed {minimum}. Now you can build canastas.")
    else:
        text = template("That opens with {made} points; you needed {minimum}. Now {who} can meld too.")
    return Phrase(text, made=made, minimum=minimum, seat=now.partner)


def _prospects(now: Situation, meld: Move) -> Phrase:
    table, rank = now.table, meld.number
    if now.can_finish(rank):
        return Phrase("You hold enough to finish it.")
    if held := now.partner_holds(rank):
        text = template("{who} [are|is] known to hold {held:# {rank:rank}|# {rank:ranks}}.")
        return Phrase(text, seat=now.partner, held=held, rank=rank)
    if held := now.held[rank] - len(meld.cards) + count_wilds(meld.cards):
        return Phrase("You hold {held} more to add.", held=held)
    if table.may_go_out(now.rival) and len(table.hands[now.rival]) <= _FEW_CARDS:
        text = template("It may be your last chance: {who} can go out, and hold[s] {held:# card|# cards}.")
        return Phrase(text, seat=now.rival, held=len(table.hands[now.rival]))
    if not now.size(rank) and not table.is_frozen():
        return Phrase("Any {rank:rank} that is thrown to you can now win you the pile.", rank=rank)
    unseen = unseen_among(table, of_rank(rank) & ~RED_THREES)
    if unseen >= CANASTA - now.size(rank) - len(meld.cards):
        text = template("With {unseen:# {rank:rank}|# {rank:ranks}} still unseen, it can be finished.")
        return Phrase(text, unseen=unseen, rank=rank)
    return Phrase("On the table the points count for you, not against.")
