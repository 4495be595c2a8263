"""Why a play is good: what it leads to, what it blocks, or what it frees."""

from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, sentences
from cardnight.games.spite_malice.bot.discard_reasons import for_a_discard
from cardnight.games.spite_malice.bot.goal_distance import nearest_below
from cardnight.games.spite_malice.bot.planning import Plan, Planner
from cardnight.games.spite_malice.bot.policy import MOST_POSITIONS, weights_for
from cardnight.games.spite_malice.bot.steps import (
    FROM_HAND,
    HEIGHT_SHIFT,
    SOURCE_SHIFT,
    STANDING_MASK,
    standings,
    step_for,
)
from cardnight.games.spite_malice.bot.weights import TUNED
from cardnight.games.spite_malice.centre import FULL_PILE, is_wild, rank_of
from cardnight.games.spite_malice.rules import SpiteAndMalice
from cardnight.games.spite_malice.verbs import DISCARD, PASS, PLAY_TOP


def reason(view: SeatView[SpiteAndMalice], move: Move | None) -> Phrase:
    table, seat = view.position, view.viewer
    assert move is not None, "Spite 'n' Malice has no moves out of turn"
    if move.form is PASS and len(view.legal_moves) == 1:
        return Phrase("Your hand is empty, and none of your piles has a card that fits.")
    if move.form is PASS:
        return Phrase(
            "There is nothing to draw, so a play that you keep now can save a later turn from being a pass."
        )
    if move.form is DISCARD:
        return for_a_discard(table, seat, move)
    planner = Planner(table, seat, weights_for(TUNED, table, seat))
    plan = planner.best_after(step_for(table, move), MOST_POSITIONS)
    if plan.reaches_goal():
        return _for_the_goal(table, seat, len(plan.steps) - 1)
    if table.ace_due(seat) is table.card_played(seat, move):
        return Phrase("An ace must be played before your turn can end.")
    why = _for_a_new_hand(table, seat, plan) or _for_a_block(table, seat, plan)
    return why or _for_the_centre(table, seat, move) or _for_the_cards(table, seat, move, plan)


def _for_the_goal(table: SpiteAndMalice, seat: int, plays_first: int) -> Phrase:
    goal = table.goals[seat]
    if not plays_first and len(goal) == 1:
        return Phrase("It is your last goal card, so it wins the game.")
    if not plays_first:
        return Phrase("Only goal cards win the game, and this leaves you {left}.", left=len(goal) - 1)
    if plays_first == 1:
        return Phrase("Your goal card, {card}, can be played next.", card=goal.top)
    line = template("After {more:# more card|# more cards} of yours, you can play your goal card, {card}.")
    return Phrase(line, more=plays_first - 1, card=goal.top)


def _for_a_new_hand(table: SpiteAndMalice, seat: int, plan: Plan) -> Phrase | None:
    from_hand = [step for step in plan.steps if step >> SOURCE_SHIFT >= FROM_HAND]
    if not table.left_to_draw() or len(from_hand) < len(table.hands[seat]):
        return None
    if len(plan.steps) == 1:
        return Phrase("That empties your hand, so you draw again and your turn goes on.")
    return Phrase(
        "From here you can play out your whole hand, and then you draw again and your turn goes on."
    )


def _for_a_block(table: SpiteAndMalice, seat: int, plan: Plan) -> Phrase | None:
    run = _run_begun(plan)
    for rival in table.round_from(seat)[1:]:
        theirs = table.goals[rival].top
        if rank_of(theirs) == run[0] > 1:
            line = template("That takes the place on this pile that {whose} goal card, {card}, needs.")
            return Phrase(line, seat=rival, card=theirs)
        if rank_of(theirs) in run and run[0] > 1:
            line = template(
                "You can build this pile on past the place that {whose} goal card, {card}, needs."
            )
            return Phrase(line, seat=rival, card=theirs)
    return None


def _run_begun(plan: Plan) -> list[int]:
    """The ranks that a series adds to the pile that it starts on."""
    ranks = [((step & STANDING_MASK) >> HEIGHT_SHIFT) + 1 for step in plan.steps]
    run = ranks[:1]
    for rank in ranks:
        if rank == run[-1] + 1:
            run.append(rank)
    return run


def _for_the_centre(table: SpiteAndMalice, seat: int, move: Move) -> Phrase | None:
    rank, goal = table.standing(move.last_number)[0] + 1, table.goals[seat].top
    if rank == FULL_PILE and table.free_pile() is None:
        return Phrase("That finishes the pile, which makes room to start a new one.")
    if is_wild(goal) or not nearest_below(goal.rank, standings(table)) < rank < goal.rank:
        return None
    if rank == goal.rank - 1:
        return Phrase("That leaves this pile ready for your goal card, {card}.", card=goal)
    if rank == 1:
        line = template("That starts a pile that can be built up to your goal card, {card}.")
    elif is_wild(table.card_played(seat, move)):
        line = template("It is worth a wild card to leave this pile {short} short of your goal card, {card}.")
    else:
        line = template("That leaves this pile {short:# card|# cards} short of your goal card, {card}.")
    return Phrase(line, short=goal.rank - rank - 1, card=goal)


def _for_the_cards(table: SpiteAndMalice, seat: int, move: Move, plan: Plan) -> Phrase:
    run = _run_begun(plan)
    follows = Phrase("You can follow it with the {rank:rank}.", rank=run[1]) if len(run) > 1 else None
    if move.form is PLAY_TOP:
        pile = table.own_pile(seat, move.number).cards
        if len(pile) > 1:
            return sentences(Phrase("That uncovers {card}.", card=pile[-2]), follows)
        return sentences(
            Phrase("That frees a discard pile, where a card can go without burying one."), follows
        )
    if not table.left_to_draw():
        return Phrase("There is nothing to draw, so any card that you do not play must soon be discarded.")
    return sentences(
        Phrase("Playing it gets you one more new card next turn than keeping it would."), follows
    )
