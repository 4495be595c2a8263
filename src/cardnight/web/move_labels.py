"""A move as the table would name it, and the offer that makes it."""

from cardnight.engine.cards.cards import card_named
from cardnight.engine.game import View
from cardnight.engine.notation.moves import Move
from cardnight.engine.scene.layout import Lens
from cardnight.engine.scene.scene import Offer, Prop, Scene, Spot, things_in
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase
from cardnight.gestures import offer_for, picks_for
from cardnight.tables.play.autoplay import as_batch


def labelled(moves: list[Move], view: View, lens: Lens) -> tuple[str, Offer | None]:
    """With no moves, it is letting a chance out of turn go."""
    if not moves:
        return lens.voice.say(Phrase("Let it go")), None
    offer = offer_for(view, moves, lens) or _plain_offer(moves, view, lens)
    if name := view.info.layout(view.position, view.viewer, lens).name_of(moves[0]):
        return lens.voice.say(name), offer
    label = str(offer.label)
    if label.endswith(("!", "?")) and not offer.picks:
        return lens.voice.say(Phrase("Say “{words}”", words=label)), offer
    unnamed = [name for name in _names(offer, view.scene(lens), lens) if name not in label.split()]
    is_bare_verb = " " not in label and not offer.picture
    words = template("{label} {cards}") if is_bare_verb else template("{label} ({cards})")
    return lens.voice.say(Phrase(words, label=label, cards=unnamed)) if unnamed else label, offer


def _names(offer: Offer, scene: Scene, lens: Lens) -> list[str]:
    """The names of the cards and dice that the offer picks, for those who cannot see them marked."""
    names: list[str] = []
    for thing in things_in(scene):
        if isinstance(thing, Prop) and thing.shape == "die" and thing.pick in offer.picks:
            names.append(str(thing.value))
        elif isinstance(thing, Spot):
            picked = [face for face in thing.faces if face.pick in offer.picks or thing.pick in offer.picks]
            names += [lens.voice.card(card_named(face.card)) for face in picked if face.card]
    return names


def _plain_offer(moves: list[Move], view: View, lens: Lens) -> Offer:
    """An offer made up for a move that takes several gestures, and so has none in the scene."""
    cards = [card for move in moves for card in move.cards]
    label = lens.voice.say(Phrase("Play {card}", card=cards)) if cards else moves[-1].text.capitalize()
    return Offer(label, as_batch(moves), picks=picks_for(view.scene(lens), moves))
