"""Why a move is good: what it leads to, what it blocks, or what it keeps in reach."""

from typing import Final

from cardnight.engine.cards.cards import of_rank
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, sentences
from cardnight.games.spite_malice.bot.planning import Planner
from cardnight.games.spite_malice.bot.policy import MOST_POSITIONS, weights_for
from cardnight.games.spite_malice.bot.steps import move_for
from cardnight.games.spite_malice.bot.weights import TUNED
from cardnight.games.spite_malice.centre import FULL_PILE, is_wild
from cardnight.games.spite_malice.rules import SpiteAndMalice
from cardnight.games.spite_malice.verbs import DISCARD, GOAL, PASS, PLAY, PLAY_TOP

#: A pile that is this few cards short of a goal card is worth a word.
_NEAR: Final = 3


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
        return sentences(_discard(table, seat, move), _play_held_back(table, seat))
    why = _for_the_goal(table, seat, move) or _for_the_centre(table, seat, move)
    return why or _for_the_cards(table, seat, move)


def _for_the_goal(table: SpiteAndMalice, seat: int, move: Move) -> Phrase | None:
    goal = table.goals[seat]
    if move.form is PLAY_TOP and move.number == GOAL:
        if len(goal) == 1:
            return Phrase("It is your last goal card, so it wins the game.")
        return Phrase("Only goal cards win the game, and this leaves you {left}.", left=len(goal) - 1)
    plan = Planner(table, seat, weights_for(TUNED, table, seat)).best(MOST_POSITIONS)
    if not plan.reaches_goal() or move_for(table, seat, plan.steps[0]) != move:
        return None
    if len(plan.steps) == 2:
        return Phrase("Your goal card, {card}, can be played next.", card=goal.top)
    line = template("After {more:# more card|# more cards} of yours, you can play your goal card, {card}.")
    return Phrase(line, more=len(plan.steps) - 2, card=goal.top)


def _for_the_centre(table: SpiteAndMalice, seat: int, move: Move) -> Phrase | None:
    rank = table.standing(move.last_number)[0] + 1
    if table.ace_due(seat) is table.card_played(seat, move):
        return Phrase("An ace must be played before your turn can end.")
    for rival in table.round_from(seat)[1:]:
        theirs = table.goals[rival].top
        if theirs.rank == rank > 1:
            line = template("That takes the place on this pile that {whose} goal card, {card}, needs.")
            return Phrase(line, seat=rival, card=theirs)
    goal = table.goals[seat].top
    if not is_wild(goal) and 1 < goal.rank - rank <= _NEAR + 1:
        line = template("That leaves this pile {short:# card|# cards} short of your goal card, {card}.")
        return Phrase(line, short=goal.rank - rank - 1, card=goal)
    if rank == FULL_PILE:
        return Phrase("That finishes the pile, so its twelve cards can come round again.")
    return None


def _for_the_cards(table: SpiteAndMalice, seat: int, move: Move) -> Phrase:
    if move.form is PLAY_TOP:
        pile = table.own_pile(seat, move.number).cards
        if len(pile) > 1:
            return Phrase("That uncovers {card}.", card=pile[-2])
        return Phrase("That frees one of your discard piles.")
    if not table.left_to_draw():
        return Phrase("There is nothing to draw, so any card that you do not play must soon be discarded.")
    if len(table.hands[seat]) == 1:
        return Phrase("That empties your hand, so you draw again and your turn goes on.")
    return Phrase("Each card that you play from your hand makes room to draw a new one.")


def _discard(table: SpiteAndMalice, seat: int, move: Move) -> Phrase:
    card, pile = move.card, table.own_pile(seat, move.number).cards
    if not pile:
        return Phrase("That pile is empty, so {card} buries nothing.", card=card)
    top = pile[-1]
    tops = [other.top for other in table.discards[seat] if other.cards and other.cards is not pile]
    if is_wild(card):
        line = template("A wild card is still in reach there, and is easy to play off {top}.")
    elif not is_wild(top) and top.rank == card.rank + 1:
        line = template("{card} and then {top} can be played off that pile in one go.")
    elif top.rank == card.rank:
        line = template("It covers another {rank:rank}, so no rank goes out of your reach.")
    elif any(other.rank == top.rank for other in [*table.hands[seat].cards, *tops]):
        line = template("It covers {top}, but you have another {top_rank:rank} in reach.")
    elif table.hands[seat].count_of(of_rank(card.rank)) > 1:
        line = template("You hold another {rank:rank}, so your hand loses no rank.")
    elif not is_wild(top) and card.rank < top.rank:
        line = template("{card} is lower than {top}, so a centre pile may take them in turn.")
    else:
        line = template(
            "Your turn must end with a discard, and burying {top} under {card} looks to cost least."
        )
    return Phrase(line, card=card, rank=card.rank, top=top, top_rank=top.rank)


def _play_held_back(table: SpiteAndMalice, seat: int) -> Phrase | None:
    rival = table.left_of(seat)
    theirs = table.goals[rival].top
    for move in table.moves(seat):
        if move.form is PLAY or move.form is PLAY_TOP:
            card, rank = table.card_played(seat, move), table.standing(move.last_number)[0] + 1
            if not is_wild(card) and not is_wild(theirs) and 0 < theirs.rank - rank <= _NEAR:
                line = template("Playing {card} would bring a pile nearer to {whose} {theirs}.")
                return Phrase(line, card=card, seat=rival, theirs=theirs)
    return None
