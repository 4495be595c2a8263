"""The `easy` bot: grab every pile, meld at once, go out at once, and seldom look at a rival's melds."""

from typing import Final

from cardnight.engine.ai.short_playouts import known_in
from cardnight.engine.cards.cards import Card
from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.canasta.asking import ASKED, question_at
from cardnight.games.canasta.bot.going_out import can_go_out
from cardnight.games.canasta.bot.laying import any_meld, opening_meld
from cardnight.games.canasta.bot.policy import cheapest_pickup
from cardnight.games.canasta.bot.situation import Situation
from cardnight.games.canasta.melds import count_wilds, is_wild
from cardnight.games.canasta.rules import Canasta
from cardnight.games.canasta.verbs import DISCARD, DRAW, PASS, YES

_LOOKS_AT_RIVAL: Final = 0.5


def choose(table: Canasta, seat: int, moves: list[Move], random: Random) -> Move | None:
    if question_at(table) == ASKED:
        return YES()
    if not table.has_drawn:
        return cheapest_pickup(table, seat) or (DRAW() if table.stock.cards else PASS())
    now = Situation(table, seat, known_in(table.hands))
    meld = any_meld(now) if table.is_open(seat) else opening_meld(now)
    discards = [move for move in moves if move.form is DISCARD]
    if not discards:
        return meld or moves[0]
    if meld is not None and _is_tempting(now, meld):
        return meld
    is_wary = random.happens(_LOOKS_AT_RIVAL)
    return random.best(discards, [-_liking(now, move.card, is_wary) for move in discards])


def _is_tempting(now: Situation, meld: Move) -> bool:
    """Even a beginner keeps a lone wild card for a canasta."""
    if not count_wilds(meld.cards) or len(meld.cards) > 1 or can_go_out(now):
        return True
    needs_wilds = now.wilds_to_finish(meld.number) > 0
    return not now.table.is_open(now.seat) or (needs_wilds and now.can_finish(meld.number))


def _liking(now: Situation, card: Card, is_wary: bool) -> float:
    table = now.table
    if is_wild(card):
        return 100.0 + table.scoring.rank_points(card.rank)
    feeds_rival = is_wary and table.meld(now.rival, card.rank).bits != 0
    return 10.0 * now.held[card.rank] + 15.0 * feeds_rival + table.scoring.rank_points(card.rank) / 10
