from cardnight.engine.cards.cards import Card
from cardnight.engine.journal.events import Act


class DealtHole(Act):
    LINE = "{who} deal[s] hole {hole}, and turn[s] up {card}."
    hole: int
    card: Card


class Peeked(Act):
    LINE = "{who} peek[s]."


class Flipped(Act):
    LINE = "{who} flip[s] {card} in place {place}."
    card: Card
    place: int


class TookDiscard(Act):
    LINE = "{who} take[s] {card}."
    card: Card


class Swapped(Act):
    LINE = "{who} swap[s] {card} out of place {place}."
    card: Card
    place: int
    #: The card that went in, or `HIDDEN` if not everyone saw it.
    replacement: Card


class Knocked(Act):
    LINE = "{who} knock[s]. Everyone else has one more turn."
    HOLD = 1.2
    SOUND = "knock"
