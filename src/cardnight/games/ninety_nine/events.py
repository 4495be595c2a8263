from cardnight.engine.cards.cards import Card
from cardnight.engine.journal.events import Act


class StartedRound(Act):
    LINE = "Round {number} is dealt, and {who} start[s]."
    number: int


class Counted(Act):
    LINE = "{who} play[s] {card}: {total}."
    card: Card
    total: int


class Reversed(Counted):
    LINE = "{who} play[s] {card} and turn[s] play round: still {total}."
