from cardnight.engine.cards.cards import Card
from cardnight.engine.journal.events import Act, Event


class Asked(Act):
    LINE = "{who} ask[s] {other:who} for {rank:ranks}."
    other: int
    rank: int


class HandedOver(Act):
    LINE = "{who} hand[s] over {cards}."
    cards: tuple[Card, ...]


class HadNone(Act):
    LINE = "{who} [have|has] none. Go fish!"


class FishedUp(Act):
    LINE = "{who} draw[s] {card}, and go[es] again!"
    card: Card


class PondWasEmpty(Event):
    LINE = "There is nothing left to draw."


class LaidSet(Act):
    LINE = "{who} lay[s] down {size:word} {rank:ranks}."
    rank: int
    size: int


class Refilled(Act):
    LINE = "{who} [are|is] out of cards, and draw[s] one."


class SatOut(Act):
    LINE = "{who} [are|is] out of cards, with none left to draw."
