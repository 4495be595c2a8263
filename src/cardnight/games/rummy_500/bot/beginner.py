"""The `easy` bot: look near the top of the pile, meld at once, and discard with no thought of others."""

from typing import Final

from cardnight.engine.ai.short_playouts import known_in
from cardnight.engine.cards.cards import JOKER, Card, CardSet, of_rank
from cardnight.engine.cards.meld_masks import neighbours
from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.rummy_500.bot import policy
from cardnight.games.rummy_500.bot.situation import Situation
from cardnight.games.rummy_500.rules import Rummy500
from cardnight.games.rummy_500.verbs import DISCARD, DRAW, PASS

_CARDS_NOTICED: Final = 3
_NOTICES_A_CALL: Final = 0.5


def choose(table: Rummy500, seat: int, moves: list[Move], random: Random) -> Move | None:
    if not table.has_drawn:
        return _start(table, seat, moves, random)
    plays = [move for move in moves if move.form is not DISCARD]
    if plays:
        return random.best(plays, [float(table.scoring.points(play.cards)) for play in plays])
    return random.best(moves, [-_liking(table, table.hands[seat].bits, move.card) for move in moves])


def _start(table: Rummy500, seat: int, moves: list[Move], random: Random) -> Move | None:
    calls = table.calls()
    if calls and random.happens(_NOTICES_A_CALL):
        return random.choice(calls)
    if table.undecided:
        return PASS()
    if seat != table.seat:
        return None
    if not table.stock.cards:
        return policy.choose(table, seat, moves, random)
    now, deepest = Situation(table, seat, known_in(table.hands)), len(table.pile.cards) - _CARDS_NOTICED
    depths = [
        depth
        for depth in table.depths_to_take(seat)
        if depth >= deepest and policy.is_worth_a_look(now, depth)
    ]
    return table.take_at(depths[-1]) if depths else DRAW()


def _liking(table: Rummy500, held: CardSet, card: Card) -> float:
    """Any pair is kept, however dead, and high cards go first."""
    has_company = card is JOKER or (held ^ card.bit) & (of_rank(card.rank) | neighbours(card.bit)) != 0
    return 20.0 * has_company - table.scoring.points.of_set(card.bit)
