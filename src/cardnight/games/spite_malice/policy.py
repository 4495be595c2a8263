"""Make the best series of plays, and then the discard that buries least."""

from cardnight.engine.cards import Card, of_rank
from cardnight.engine.moves import Move
from cardnight.engine.randomness import Random
from cardnight.games.spite_malice.centre import Fit, is_wild
from cardnight.games.spite_malice.planning import Planner
from cardnight.games.spite_malice.rules import SpiteAndMalice
from cardnight.games.spite_malice.verbs import DISCARD, NEW, PASS


def choose(table: SpiteAndMalice, seat: int, moves: list[Move], random: Random) -> Move | None:
    play = Planner(table, seat).first_play()
    if play is not None:
        return play
    ace = table.ace_due(seat)
    if ace is not None:
        return next(move for move in moves if table.card_played(seat, move) is ace)
    discards = [move for move in moves if move.form is DISCARD]
    if not discards:
        # There is nothing left to draw, and only more plays can save the game from stalling.
        return next((move for move in moves if move.form is not PASS), PASS())
    heights = [table.standing(number)[0] for number in (NEW, *table.open_piles())]
    costs = [
        _cost_of_parting(table, seat, move.card, heights)
        + _cost_of_covering(table.own_pile(seat, move.number).cards, move.card, heights, table.fit)
        for move in discards
    ]
    return random.best(discards, [-cost for cost in costs])


def _gap(card: Card, heights: list[int]) -> int:
    """How many plays it takes to get this card onto the nearest pile."""
    return min([card.rank - height for height in heights if height < card.rank])


def _cost_of_parting(table: SpiteAndMalice, seat: int, card: Card, heights: list[int]) -> float:
    if is_wild(card):
        return 4.0
    goal = table.goals[seat].top
    cost = 5 / _gap(card, heights)
    if table.hands[seat].count_of(of_rank(card.rank)) > 1:
        return cost - 8
    leads_to_goal = not is_wild(goal) and 0 < goal.rank - card.rank < _gap(goal, heights)
    return cost + (2.5 if leads_to_goal or card.rank in table.fit.never_wild else 0.0)


def _cost_of_covering(pile: list[Card], card: Card, heights: list[int], fit: Fit) -> float:
    """A pile that falls by one rank at a time can be played off in one go."""
    if not pile:
        return -1.0
    top = pile[-1]
    if is_wild(top):
        return 2.0
    if card.rank == top.rank - 1:
        return -3.0
    if card.rank == top.rank:
        return 2.0
    cost = 4.5 / _gap(top, heights)
    if card.rank < top.rank:
        return cost
    return cost + 4 + 2 * len([under for under in pile if under.rank in fit.never_wild])
