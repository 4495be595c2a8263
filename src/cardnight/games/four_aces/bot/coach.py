"""Why to discard, move or deal."""

from math import factorial

from cardnight.engine.cards.cards import ACE, SUIT_NAMES
from cardnight.engine.notation.moves import Move
from cardnight.engine.rules.solitaire import PLAYER
from cardnight.engine.view import SeatView
from cardnight.engine.words.phrases import counted, show
from cardnight.games.four_aces.bot.features import outlook_of
from cardnight.games.four_aces.bot.policy import last_deals_won
from cardnight.games.four_aces.rules import DISCARD, MOVE, OUTRANKS, PILES, FourAces
from cardnight.games.four_aces.stacks import card_count, movable_codes, settled, stacks_of


def reason(view: SeatView[FourAces], move: Move | None) -> str:
    table = view.position
    assert isinstance(table, FourAces)
    assert move is not None
    if move.form is DISCARD:
        higher = next(top for top in table.tops() if OUTRANKS[top.index] & move.card.bit)
        return f"{show(higher)} is a higher {SUIT_NAMES[higher.suit][:-1]}, and a discard never does harm."
    return _for_moving(table, move) if move.form is MOVE else _for_dealing(table)


def _for_moving(table: FourAces, move: Move) -> str:
    under = table.pile_under(move.card).cards[-2]
    after = table.copy()
    after.make(move)
    discards = card_count(stacks_of(after)) - card_count(settled(*stacks_of(after)))
    if discards:
        return f"That uncovers {show(under)}, and then {counted(discards, 'card')} can be discarded."
    if move.card.rank == ACE:
        return f"That uncovers {show(under)}. An ace is never discarded, so it is best with nothing under it."
    if any(later.form is MOVE for later in after.moves(PLAYER)):
        return f"That uncovers {show(under)}, and another pile is still empty."
    if not table.stock.cards:
        return f"That uncovers {show(under)}, and there is nothing left to deal."
    return f"That uncovers {show(under)}, so that fewer cards will lie on it after the next deal."


def _for_dealing(table: FourAces) -> str:
    if len(table.moves(PLAYER)) == 1:
        why = "Nothing can be discarded or moved."
    else:
        why = "Nothing can be discarded, and no move to an empty pile looks better than leaving it empty."
    if len(table.stock) == len(PILES) and (
        wins := last_deals_won(stacks_of(table), outlook_of(table), movable_codes(table))
    ):
        return (
            f"{why} You can win from {wins} of the {factorial(len(PILES))} ways that the last cards can fall."
        )
    return why
