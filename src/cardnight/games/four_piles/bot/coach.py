"""Why to play this card, or to turn."""

from typing import Final

from cardnight.engine.cards.cards import HIDDEN, SUIT_NAMES, Card, card_set
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.engine.words.phrases import show
from cardnight.games.four_piles.bot.digging import needed_for
from cardnight.games.four_piles.bot.policy import settled_starters
from cardnight.games.four_piles.bot.strategy import CAREFUL
from cardnight.games.four_piles.reach import reachable, wanted
from cardnight.games.four_piles.rules import NUMBERS, TURN, FourPiles

_FLEETING: Final = "The cards will fall differently on the next pass, so this one may not show again."


def reason(view: SeatView[FourPiles], move: Move | None) -> str:
    table = view.position
    assert isinstance(table, FourPiles)
    assert move is not None
    if move.form is TURN:
        return _for_turning(table, len(view.legal_moves) > 1)
    card = move.card
    if card.rank == table.base_rank():
        row = NUMBERS[table.row_for(card)]
        if row == NUMBERS[-1]:
            return "It starts the last row."
        if table.stock.holds(HIDDEN):
            return _FLEETING
        return f"Row {row} has to be started, and {SUIT_NAMES[card.suit]} look the best suit for it."
    if card in table.reserve_tops():
        gain = "uncovers another card" if len(table.pile_under(card)) > 1 else "empties its reserve"
        return f"It {gain}, and nothing is gained by leaving a card in a reserve."
    return _for_playing_from_the_waste(table, card)


def _for_turning(table: FourPiles, could_play: bool) -> str:
    if table.stock.holds(HIDDEN):
        if could_play:
            return "Look through the whole stock before you choose. It comes round again in the same order."
        return "Nothing showing can be played, and you have not yet seen all of the stock."
    target = CAREFUL.target(table)
    if could_play:
        return f"{show(target)} looks a better card to play next, and turning will bring it up."
    return f"Nothing showing can be played, but turning will bring up {show(target)}, which can."


def _for_playing_from_the_waste(table: FourPiles, card: Card) -> str:
    playable = wanted(table.in_rows() | card.bit, table.starters())
    for top in table.reserve_tops():
        if top.bit & playable & ~table.playable():
            return f"Then {show(top)} can come off its reserve."
    starters = settled_starters(table)
    for top in table.reserve_tops():
        if top.suit in [starter.suit for starter in starters] and needed_for(top, starters) & card.bit:
            return f"{show(top)} cannot come off its reserve until this has been played."
    if table.cards_per_turn == 1:
        return "Turning one card at a time reaches them all, so nothing is gained by leaving it."
    if table.stock.holds(HIDDEN):
        return _FLEETING
    at = len(table.waste) - 1
    talon = [other for other in table.talon() if other is not card]
    out_of_reach = playable & ~card_set(table.within_reach())
    for place in reachable(len(talon), at, table.cards_per_turn):
        if talon[place].bit & out_of_reach:
            return f"That brings {show(talon[place])} within reach, and it can be played too."
    for other in talon:
        if other.bit & playable & ~table.playable():
            return f"Then {show(other)} can follow it, in the row below."
    return "Its row will take it, and every card has to be played in the end."
