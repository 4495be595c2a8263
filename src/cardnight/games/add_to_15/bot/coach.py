"""Why this set."""

from cardnight.engine.cards.cards import card_set, size_of
from cardnight.engine.notation.moves import Move
from cardnight.engine.rules.rules import Rules
from cardnight.engine.view import SeatView
from cardnight.engine.words.phrases import counted
from cardnight.games.add_to_15.bot.features import completing, unseen_cards
from cardnight.games.add_to_15.bot.policy import is_safe
from cardnight.games.add_to_15.rules import CELL_COUNT, TURN, AddTo15
from cardnight.games.add_to_15.sets import sets_in


def reason(view: SeatView[Rules], move: Move | None) -> str:
    table = view.position
    assert isinstance(table, AddTo15)
    assert move is not None
    showing, unseen, cards = card_set(table.tops()), unseen_cards(table), card_set(move.cards)
    kept = showing & ~cards
    helpful = size_of(completing(sets_in(kept | unseen, table.quartets), kept, unseen))
    prospect = f"{helpful} of the {counted(size_of(unseen), 'unseen card')} would"
    if move.form is TURN:
        return f"Nothing can be removed, and {prospect} make a set."
    if len(view.legal_moves) == 1:
        return "It is the only set showing."
    if not table.stock.cards:
        return "The stock is used up, so the cards that are left will all go, in any order."
    if is_safe(cards, showing | unseen, table.quartets):
        return "These cards can go in no other set, so nothing is lost by removing them now."
    dealt = f"It turns up {counted(min(CELL_COUNT - size_of(kept), len(table.stock)), 'new card')}"
    if sets_in(kept, table.quartets):
        return f"{dealt}, and leaves another set to remove afterwards."
    return f"{dealt}, and then {prospect} make a set with what is left."
