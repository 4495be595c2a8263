from cardnight.engine.cards.cards import Card
from cardnight.engine.journal.events import Act


class DealtRow(Act):
    LINE = "{who} deal[s] {cards}."
    cards: tuple[Card, ...]


class Moved(Act):
    LINE = "{who} move[s] {card} to pile {pile}."
    card: Card
    pile: int
