from cardnight.engine.cards.cards import Card
from cardnight.engine.journal.events import Act, Melded


class TookDiscards(Act):
    LINE = "{who} take[s] {cards}."
    #: The deepest first.
    cards: tuple[Card, ...]


class TookFromDeep(TookDiscards):
    HOLD = 1.2


class MadeMeld(Melded):
    #: Melds are numbered from 1 as they are made.
    meld: int


class LaidOff(Act):
    LINE = "{who} lay[s] {card} on meld {meld}."
    card: Card
    meld: int


class CalledMeld(Act):
    LINE = "{who} call[s] Rummy on {cards}, taking {taken:# card|# cards}."
    HOLD = 1.6
    cards: tuple[Card, ...]
    meld: int
    #: How many cards left the pile, those of the meld included.
    taken: int


class CalledLayOff(Act):
    LINE = "{who} call[s] Rummy on {card}."
    HOLD = 1.4
    card: Card


class Floated(Act):
    LINE = "{who} [are|is] floating."
