"""A few words, for a game with no time to read."""

from cardnight.engine.cards.cards import JOKER, of_rank
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.engine.words.phrases import Phrase
from cardnight.games.spoons.rules import DRAW, GRAB, Spoons, most_alike


def reason(view: SeatView[Spoons], move: Move | None) -> Phrase:
    table = view.position
    hand = table.hands[view.viewer]
    most, best = most_alike(hand)
    if move is None:
        return Phrase("No card is waiting, and a grab without four of a kind loses.")
    if move.verb == GRAB.name:
        return (
            Phrase("A spoon has gone!")
            if table.grabbers
            else Phrase("You have four {rank:ranks}!", rank=best)
        )
    if view.viewer in table.grabbers:
        return Phrase("You have your spoon. Keep the cards moving, and the others may not notice.")
    if move.form is DRAW:
        return Phrase("A card is waiting for you.")
    if move.card is JOKER:
        return Phrase("A joker matches nothing.")
    rank = move.card.rank
    alike = hand.count_of(of_rank(rank))
    if most == 1:
        return Phrase("It is your only {rank:rank}.", rank=rank)
    if alike == 1:
        return Phrase(
            "It is your only {r:rank}, and you have {n} {best:ranks} to build on.", r=rank, n=most, best=best
        )
    if alike < most:
        return Phrase("You have more {best:ranks} than {rank:ranks}.", best=best, rank=rank)
    return Phrase("Someone else may be holding on to the other {r:ranks}, so try for another rank.", r=rank)
