"""Why a move is good: what it leads to, what it blocks, or what it keeps in reach."""

from typing import Final

from cardnight.engine.cards.cards import RANK_NAMES, of_rank
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.engine.words.phrases import counted, show, whose
from cardnight.games.spite_malice.bot.planning import Planner
from cardnight.games.spite_malice.bot.policy import MOST_POSITIONS, weights_for
from cardnight.games.spite_malice.bot.steps import move_for
from cardnight.games.spite_malice.bot.weights import TUNED
from cardnight.games.spite_malice.centre import FULL_PILE, is_wild
from cardnight.games.spite_malice.rules import SpiteAndMalice
from cardnight.games.spite_malice.verbs import DISCARD, GOAL, PASS, PLAY, PLAY_TOP

#: A pile that is this few cards short of a goal card is worth a word.
_NEAR: Final = 3


def reason(view: SeatView[SpiteAndMalice], move: Move | None) -> str:
    table, seat = view.position, view.viewer
    assert isinstance(table, SpiteAndMalice)
    assert move is not None
    if move.form is PASS:
        if len(view.legal_moves) == 1:
            return "Your hand is empty, and none of your piles has a card that fits."
        return (
            "There is nothing to draw, so a play that you keep now can save a later turn from being a pass."
        )
    if move.form is DISCARD:
        return _discard(table, seat, move) + _play_held_back(table, seat)
    return (
        _for_the_goal(table, seat, move)
        or _for_the_centre(table, seat, move)
        or _for_the_cards(table, seat, move)
    )


def _for_the_goal(table: SpiteAndMalice, seat: int, move: Move) -> str | None:
    goal = table.goals[seat]
    if move.form is PLAY_TOP and move.number == GOAL:
        if len(goal) == 1:
            return "It is your last goal card, so it wins the game."
        return f"Only goal cards win the game, and this leaves you {len(goal) - 1}."
    plan = Planner(table, seat, weights_for(TUNED, table, seat)).best(MOST_POSITIONS)
    if not plan.reaches_goal() or move_for(table, seat, plan.steps[0]) != move:
        return None
    if len(plan.steps) == 2:
        return f"Your goal card, {show(goal.top)}, can be played next."
    more = counted(len(plan.steps) - 2, "more card")
    return f"After {more} of yours, you can play your goal card, {show(goal.top)}."


def _for_the_centre(table: SpiteAndMalice, seat: int, move: Move) -> str | None:
    rank = table.standing(move.numbers[-1])[0] + 1
    if table.ace_due(seat) is table.card_played(seat, move):
        return "An ace must be played before your turn can end."
    for rival in table.round_from(seat)[1:]:
        theirs = table.goals[rival].top
        if theirs.rank == rank > 1:
            return f"That takes the place on this pile that {whose(rival)} goal card, {show(theirs)}, needs."
    goal = table.goals[seat].top
    if not is_wild(goal) and 1 < goal.rank - rank <= _NEAR + 1:
        short = counted(goal.rank - rank - 1, "card")
        return f"That leaves this pile {short} short of your goal card, {show(goal)}."
    if rank == FULL_PILE:
        return "That finishes the pile, so its twelve cards can come round again."
    return None


def _for_the_cards(table: SpiteAndMalice, seat: int, move: Move) -> str:
    if move.form is PLAY_TOP:
        pile = table.own_pile(seat, move.number).cards
        return (
            f"That uncovers {show(pile[-2])}." if len(pile) > 1 else "That frees one of your discard piles."
        )
    if not table.left_to_draw():
        return "There is nothing to draw, so any card that you do not play must soon be discarded."
    if len(table.hands[seat]) == 1:
        return "That empties your hand, so you draw again and your turn goes on."
    return "Each card that you play from your hand makes room to draw a new one."


def _discard(table: SpiteAndMalice, seat: int, move: Move) -> str:
    card, pile = move.card, table.own_pile(seat, move.number).cards
    if not pile:
        return f"That pile is empty, so {show(card)} buries nothing."
    top = pile[-1]
    if is_wild(card):
        return f"A wild card is still in reach there, and is easy to play off {show(top)}."
    if not is_wild(top) and top.rank == card.rank + 1:
        return f"{show(card)} and then {show(top)} can be played off that pile in one go."
    if top.rank == card.rank:
        return f"It covers another {RANK_NAMES[card.rank]}, so no rank goes out of your reach."
    tops = [other.top for other in table.discards[seat] if other.cards and other.cards is not pile]
    if any(other.rank == top.rank for other in [*table.hands[seat].cards, *tops]):
        return f"It covers {show(top)}, but you have another {RANK_NAMES[top.rank]} in reach."
    if table.hands[seat].count_of(of_rank(card.rank)) > 1:
        return f"You hold another {RANK_NAMES[card.rank]}, so your hand loses no rank."
    if not is_wild(top) and card.rank < top.rank:
        return f"{show(card)} is lower than {show(top)}, so a centre pile may take them in turn."
    return (
        f"Your turn must end with a discard, and burying {show(top)} under {show(card)} looks to cost least."
    )


def _play_held_back(table: SpiteAndMalice, seat: int) -> str:
    rival = table.left_of(seat)
    theirs = table.goals[rival].top
    for move in table.moves(seat):
        if move.form is PLAY or move.form is PLAY_TOP:
            card, rank = table.card_played(seat, move), table.standing(move.numbers[-1])[0] + 1
            if not is_wild(card) and not is_wild(theirs) and 0 < theirs.rank - rank <= _NEAR:
                return f" Playing {show(card)} would bring a pile nearer to {whose(rival)} {show(theirs)}."
    return ""
