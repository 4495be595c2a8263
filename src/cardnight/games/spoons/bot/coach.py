"""A few words, for a game with no time to read."""

from cardnight.engine.cards.cards import JOKER, RANK_NAMES, RANK_PLURALS, of_rank
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.games.spoons.rules import DRAW, GRAB, Spoons, most_alike


def reason(view: SeatView[Spoons], move: Move | None) -> str:
    table = view.position
    hand = table.hands[view.viewer]
    most, best = most_alike(hand)
    if move is None:
        return "No card is waiting, and a grab without four of a kind loses."
    if move.verb == GRAB.name:
        return "A spoon has gone!" if table.grabbers else f"You have four {RANK_PLURALS[best]}!"
    if view.viewer in table.grabbers:
        return "You have your spoon. Keep the cards moving, and the others may not notice."
    if move.form is DRAW:
        return "A card is waiting for you."
    if move.card is JOKER:
        return "A joker matches nothing."
    rank = move.card.rank
    alike = hand.count_of(of_rank(rank))
    if alike == 1:
        keeping = f", and you have {most} {RANK_PLURALS[best]} to build on" if most > 1 else ""
        return f"It is your only {RANK_NAMES[rank]}{keeping}."
    if alike < most:
        return f"You have more {RANK_PLURALS[best]} than {RANK_PLURALS[rank]}."
    return f"Someone else may be holding on to the other {RANK_PLURALS[rank]}, so try for another rank."
