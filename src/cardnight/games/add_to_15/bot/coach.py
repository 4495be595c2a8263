"""Why this set."""

from cardnight.engine.cards.cards import card_set, size_of
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.engine.words.phrases import Phrase
from cardnight.games.add_to_15.bot.features import completing, unseen_cards
from cardnight.games.add_to_15.bot.policy import is_safe
from cardnight.games.add_to_15.rules import CELL_COUNT, TURN, AddTo15
from cardnight.games.add_to_15.solver.bit_sets import sets_in


def reason(view: SeatView[AddTo15], move: Move | None) -> Phrase:
    table = view.position
    assert move is not None
    showing, unseen, cards = card_set(table.tops()), unseen_cards(table), card_set(move.cards)
    kept = showing & ~cards
    helpful = size_of(completing(sets_in(kept | unseen, table.quartets), kept, unseen))
    outs = Phrase("{helpful} of the {n:# unseen card|# unseen cards}", helpful=helpful, n=size_of(unseen))
    if move.form is TURN:
        return Phrase("Nothing can be removed, and {outs} would make a set.", outs=outs)
    if len(view.legal_moves) == 1:
        return Phrase("It is the only set showing.")
    if not table.stock.cards:
        return Phrase("The stock is used up, so the cards that are left will all go, in any order.")
    if is_safe(cards, showing | unseen, table.quartets):
        return Phrase("These cards can go in no other set, so nothing is lost by removing them now.")
    dealt = Phrase("{n:# new card|# new cards}", n=min(CELL_COUNT - size_of(kept), len(table.stock)))
    if sets_in(kept, table.quartets):
        return Phrase("It turns up {dealt}, and leaves another set to remove afterwards.", dealt=dealt)
    return Phrase(
        "It turns up {dealt}, and then {outs} would make a set with what is left.", dealt=dealt, outs=outs
    )
