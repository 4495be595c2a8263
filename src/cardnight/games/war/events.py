from cardnight.engine.cards.cards import Card
from cardnight.engine.journal.events import Act, Event


class Flipped(Act):
    LINE = "{who} flip[s] {card}."
    card: Card


class FlippedAtWar(Flipped):
    LINE = "{who} lay[s] {face_down} face down and flip[s] {card}."
    face_down: int


class Tied(Event):
    LINE = "The {rank:ranks} tie."
    seats: tuple[int, ...]
    rank: int


class HadNoCards(Act):
    LINE = "{who} [have|has] no cards left for a war."


class HadTooFew(Act):
    LINE = "{who} [have|has] only {count:# card|# cards} for a war, which is too few."
    count: int


class TookCards(Act):
    LINE = "{who} take[s] {count:# card|# cards}."
    count: int


class DealtBack(Event):
    LINE = "The {count:# card is|# cards are} dealt back to those who tied."
    seats: tuple[int, ...]
    count: int
