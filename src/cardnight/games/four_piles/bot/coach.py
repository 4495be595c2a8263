"""Why to play this card, or to turn."""

from typing import Final

from cardnight.engine.cards.cards import HIDDEN, Card, card_set
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.engine.words.phrases import Phrase
from cardnight.games.four_piles.bot.digging import needed_for
from cardnight.games.four_piles.bot.policy import settled_starters
from cardnight.games.four_piles.bot.strategy import CAREFUL
from cardnight.games.four_piles.rules import NUMBERS, TURN, FourPiles, reachable
from cardnight.games.four_piles.solver.playable import cards_in_rows, wanted

_FLEETING: Final = Phrase("The cards will fall differently on the next pass, so this one may not show again.")


def reason(view: SeatView[FourPiles], move: Move | None) -> Phrase:
    table = view.position
    assert move is not None
    if move.form is TURN:
        return _for_turning(table, len(view.legal_moves) > 1)
    card = move.card
    if card.rank == table.base_rank():
        row = NUMBERS[table.row_for(card)]
        if row == NUMBERS[-1]:
            return Phrase("It starts the last row.")
        if table.stock.holds(HIDDEN):
            return _FLEETING
        return Phrase(
            "Row {row} has to be started, and {s:suits} look the best suit for it.", row=row, s=card.suit
        )
    if card in table.reserve_tops():
        if len(table.pile_under(card)) > 1:
            return Phrase("It uncovers another card, and nothing is gained by leaving a card in a reserve.")
        return Phrase("It empties its reserve, and nothing is gained by leaving a card in a reserve.")
    return _for_playing_from_the_waste(table, card)


def _for_turning(table: FourPiles, could_play: bool) -> Phrase:
    if table.stock.holds(HIDDEN):
        if could_play:
            return Phrase(
                "Look through the whole stock before you choose. It comes round again in the same order."
            )
        return Phrase("Nothing showing can be played, and you have not yet seen all of the stock.")
    target = CAREFUL.target(table)
    if could_play:
        return Phrase("{card} looks a better card to play next, and turning will bring it up.", card=target)
    return Phrase("Nothing showing can be played, but turning will bring up {card}, which can.", card=target)


def _for_playing_from_the_waste(table: FourPiles, card: Card) -> Phrase:
    playable = wanted(cards_in_rows(table) | card.bit, table.starters())
    for top in table.reserve_tops():
        if top.is_among(playable) and not table.fits(top):
            return Phrase("Then {card} can come off its reserve.", card=top)
    starters = settled_starters(table)
    for top in table.reserve_tops():
        if top.suit in [starter.suit for starter in starters] and needed_for(top, starters) & card.bit:
            return Phrase("{card} cannot come off its reserve until this has been played.", card=top)
    if table.cards_per_turn == 1:
        return Phrase("Turning one card at a time reaches them all, so nothing is gained by leaving it.")
    if table.stock.holds(HIDDEN):
        return _FLEETING
    at = len(table.waste) - 1
    talon = [other for other in table.talon() if other is not card]
    out_of_reach = playable & ~card_set(table.within_reach())
    for place in reachable(len(talon), at, table.cards_per_turn):
        if talon[place].bit & out_of_reach:
            return Phrase("That brings {card} within reach, and it can be played too.", card=talon[place])
    for other in talon:
        if other.is_among(playable) and not table.fits(other):
            return Phrase("Then {card} can follow it, in the row below.", card=other)
    return Phrase("Its row will take it, and every card has to be played in the end.")
