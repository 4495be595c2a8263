from cardnight.engine.cards.cards import Card
from cardnight.engine.journal.events import Act


class Covered(Act):
    LINE = "{who} cover[s] {pair} with {cards}."
    pair: tuple[Card, ...]
    cards: tuple[Card, ...]
