from cardnight.engine.cards.cards import Card
from cardnight.engine.journal.events import Act


class Placed(Act):
    LINE = "{who} place[s] {card} in cell {cell}."
    card: Card
    cell: int
