"""Make the best series of plays, and then the discard that buries least."""

from typing import Final

from cardnight.engine.ai.playouts import Policy
from cardnight.engine.cards.cards import HIDDEN
from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.spite_malice.bot.discarding import Discards
from cardnight.games.spite_malice.bot.planning import Planner
from cardnight.games.spite_malice.bot.steps import move_for
from cardnight.games.spite_malice.bot.weights import TUNED, TUNINGS, Weights
from cardnight.games.spite_malice.rules import SpiteAndMalice
from cardnight.games.spite_malice.verbs import PASS

#: The sets in `weights.json` that `scripts/fit_policy.py` fits.
FITTED: Final = TUNINGS
MOST_POSITIONS: Final = 300
_POSITIONS_IN_A_HURRY: Final = 30
_LONG_LEAD: Final = 4


def choose(table: SpiteAndMalice, seat: int, moves: list[Move], random: Random) -> Move | None:
    return choose_by(TUNED, table, seat)


def policy_with(sets: dict[str, dict[str, float]]) -> Policy:
    tuning = [Weights(**sets[name]) for name in FITTED]
    return lambda table, seat, moves, random: choose_by(tuning, table, seat)


def choose_by(tuning: list[Weights], table: SpiteAndMalice, seat: int) -> Move:
    weights = weights_for(tuning, table, seat)
    steps = Planner(table, seat, weights).best(MOST_POSITIONS).steps
    return move_for(table, seat, steps[0]) if steps else _last_move(table, seat, weights)


def weights_for(tuning: list[Weights], table: SpiteAndMalice, seat: int) -> Weights:
    for rival, left in enumerate(table.scores):
        if rival != seat and left - table.scores[seat] < _LONG_LEAD:
            return tuning[0]
    return tuning[1 if table.left_to_draw() else 2]


def _last_move(table: SpiteAndMalice, seat: int, weights: Weights) -> Move:
    ace = table.ace_due(seat)
    if ace is not None:
        return next(move for move in table.moves(seat) if table.card_played(seat, move) is ace)
    return Discards(table, seat, weights).best() if table.hands[seat].cards else PASS()


def play_turn(tuning: list[Weights], table: SpiteAndMalice) -> None:
    """The rest of a turn, for a playout: it plans again only when new cards show."""
    seat = table.seat
    while table.seat == seat and not table.is_over:
        weights = weights_for(tuning, table, seat)
        follow(Planner(table, seat, weights).best(_POSITIONS_IN_A_HURRY).steps, table, weights)


def follow(steps: list[int], table: SpiteAndMalice, weights: Weights) -> None:
    """Make a series of plays, and end the turn unless they showed a new card."""
    seat = table.seat
    left, hand, is_news = table.scores[seat], table.hands[seat], False
    for step in steps:
        move, held = move_for(table, seat, step), len(hand.cards)
        table.apply(seat, move)
        is_news = len(hand.cards) > (held if move.card is HIDDEN else held - 1)
    if not is_news and table.scores[seat] == left:
        table.apply(seat, _last_move(table, seat, weights))
