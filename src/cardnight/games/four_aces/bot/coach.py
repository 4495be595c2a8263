"""Why to discard, move or deal."""

from cardnight.engine.cards.cards import ACE
from cardnight.engine.notation.moves import Move
from cardnight.engine.rules.solitaire import PLAYER
from cardnight.engine.view import SeatView
from cardnight.engine.words.phrases import Phrase, sentences
from cardnight.games.four_aces.bot.features import finder_for
from cardnight.games.four_aces.bot.policy import last_deals_won
from cardnight.games.four_aces.rules import DISCARD, MOVE, FourAces, outranks
from cardnight.games.four_aces.solver.stacks import card_count, movable_codes, settled, stacks_of


def reason(view: SeatView[FourAces], move: Move | None) -> Phrase:
    table = view.position
    assert move is not None
    if move.form is DISCARD:
        higher = next(top for top in table.tops() if outranks(top, move.card))
        return Phrase(
            "{card} is a higher {suit:suit}, and a discard never does harm.", card=higher, suit=higher.suit
        )
    return _for_moving(table, move) if move.form is MOVE else _for_dealing(table)


def _for_moving(table: FourAces, move: Move) -> Phrase:
    under = table.pile_under(move.card).cards[-2]
    after = table.copy()
    after.make(move)
    discards = card_count(stacks_of(after)) - card_count(settled(*stacks_of(after)))
    if discards:
        return Phrase(
            "That uncovers {card}, and then {n:# card|# cards} can be discarded.", card=under, n=discards
        )
    if move.card.rank == ACE:
        return Phrase(
            "That uncovers {card}. An ace is never discarded, so it is best with nothing under it.",
            card=under,
        )
    if any(later.form is MOVE for later in after.moves(PLAYER)):
        return Phrase("That uncovers {card}, and another pile is still empty.", card=under)
    if not table.stock.cards:
        return Phrase("That uncovers {card}, and there is nothing left to deal.", card=under)
    return Phrase("That uncovers {card}, so that fewer cards will lie on it after the next deal.", card=under)


def _for_dealing(table: FourAces) -> Phrase:
    if len(table.moves(PLAYER)) == 1:
        why = Phrase("Nothing can be discarded or moved.")
    else:
        why = Phrase(
            "Nothing can be discarded, and no move to an empty pile looks better than leaving it empty."
        )
    wins = last_deals_won(stacks_of(table), finder_for(table), movable_codes(table))
    odds = Phrase("You can win from {wins} of the 24 ways that the last cards can fall.", wins=wins)
    return sentences(why, odds) if wins else why
