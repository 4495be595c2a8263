"""Finding the taps that make a move, by looking only at the scene."""

from collections import Counter
from collections.abc import Sequence

from cardnight.engine.game import View
from cardnight.engine.notation.moves import Move
from cardnight.engine.notation.parsing import parse
from cardnight.engine.scene.layout import Lens
from cardnight.engine.scene.scene import Offer, Prop, Scene, Spot, things_in


def offer_for(view: View, moves: Sequence[Move], lens: Lens | None = None) -> Offer | None:
    """The offer that makes these moves together; its `picks` say what to select first."""
    wanted = _gist(moves)
    scene = view.scene(lens)
    for offer in view.scene(lens, picks_for(scene, moves)).offers:
        if offer.refusal is None and not offer.selects:
            offered = [parse(text, view.position.VERBS).exact[0] for text in offer.move.split(";")]
            equivalent = len(view.position.distinct(view.viewer, [offered[-1], moves[-1]])) == 1
            if _gist(offered) == wanted or (equivalent and offered[-1].cards == moves[-1].cards):
                return offer
    return None


def _gist(moves: Sequence[Move]) -> object:
    return moves[-1].verb, moves[-1].numbers, sorted(card.index for move in moves for card in move.cards)


def picks_for(scene: Scene, moves: Sequence[Move]) -> list[str]:
    cards: Counter[str | None] = Counter(card.text for move in moves for card in move.cards)
    dice = Counter(str(number) for move in moves for number in move.numbers)
    picks: list[str] = []
    for thing in things_in(scene):
        if isinstance(thing, Prop) and thing.pick and dice[str(thing.value)] > 0:
            dice[str(thing.value)] -= 1
            picks.append(thing.pick)
        elif isinstance(thing, Spot):
            if thing.pick and any(cards[face.card] for face in thing.faces):
                picks.append(thing.pick)
            for face in thing.faces:
                if face.pick and cards[face.card] > 0:
                    cards[face.card] -= 1
                    picks.append(face.pick)
    return picks
