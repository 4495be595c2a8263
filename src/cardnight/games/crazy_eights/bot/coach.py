"""What a play leaves for you, and for the next player."""

from cardnight.engine.cards.cards import (
    HIDDEN,
    QUEEN,
    SUIT_NAMES,
    CardSet,
    of_rank,
    of_suit,
    rank_word,
    size_of,
)
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.engine.words.phrases import counted, who
from cardnight.games.crazy_eights.bot.policy import followers, suit_after
from cardnight.games.crazy_eights.rules import DRAW, EIGHT, TWO, CrazyEights


def reason(view: SeatView[CrazyEights], move: Move | None) -> str:
    table, seat = view.position, view.viewer
    if move is None or not move.cards:
        ending = "" if move == DRAW() else " You cannot draw either."
        return f"You need {table.wanted()}, and have none.{ending}"
    if len(table.hands[seat]) == 1:
        return "It is your last card."
    if len(view.legal_moves) == 1:
        return "It is your only card that plays."
    return f"{_for_you(table, seat, move)} {_for_the_next(view, table, move)}"


def _for_you(table: CrazyEights, seat: int, move: Move) -> str:
    hand, kept, suit = table.hands[seat], followers(table, seat, move), SUIT_NAMES[suit_after(move)]
    left = f"{counted(kept, suit[:-1])} to follow with" if kept else f"no {suit} to follow with"
    if move.card.rank != EIGHT:
        if eights := hand.count_of(of_rank(EIGHT)):
            saves = f"It saves your eight{'s' * (eights > 1)}"
            return f"{saves}, and leaves you {left}." if kept else f"{saves} for when you are stuck."
        return f"It leaves you {left}." if kept else f"It gets rid of your last {suit[:-1]}."
    others = hand.count_of(table.playable() & ~of_rank(EIGHT))
    why = "It is worth an eight to choose the suit" if others else "Only an eight plays"
    return f"{why}, and you have {left}." if kept else f"{why}."


def _for_the_next(view: SeatView[CrazyEights], table: CrazyEights, move: Move) -> str:
    rank, suit = move.card.rank, suit_after(move)
    after = (table.seat + (1 if table.is_clockwise else -1)) % table.players
    if move.card.bit & table.action_cards:
        if rank == TWO:
            return f"{who(after)} must draw {table.owed + 2} or play another two."
        if rank == QUEEN:
            return f"{who(after)} miss[es] a turn."
        if table.players > 2:
            return f"Play turns away from {who(after)}."
    could_be = _could_be_in(view, table, after)
    plain_suit = of_suit(suit) & ~of_rank(EIGHT)
    might = len([cards for cards in could_be if cards & plain_suit])
    if not might:
        return f"Eights apart, {who(after)} can have no {SUIT_NAMES[suit]}."
    if might < len(could_be):
        return f"Eights apart, {who(after)} can have at most {counted(might, SUIT_NAMES[suit][:-1])}."
    unseen = ~table.discards.bits & ~table.hands[view.viewer].bits
    loose = counted(size_of(plain_suit & unseen), SUIT_NAMES[suit][:-1])
    if rank != EIGHT:
        alike = size_of(of_rank(rank) & unseen)
        loose += f" and {alike or 'no'} {rank_word(rank, alike)}"
    return f"Eights apart, the others have at most {loose}."


def _could_be_in(view: SeatView[CrazyEights], table: CrazyEights, seat: int) -> list[CardSet]:
    """For each card of a hand. With one deck, a set of copies is a set of cards."""
    unplaced, slots = view.knowledge.unplaced, view.knowledge.slots[table.hands[seat].index]
    return [slot.admits & unplaced if slot.card is HIDDEN else slot.card.bit for slot in slots]
