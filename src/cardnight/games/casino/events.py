from cardnight.engine.cards.cards import Card
from cardnight.engine.journal.events import Act


class DealtMore(Act):
    LINE = "{who} deal[s] four more each."


class DealtLast(Act):
    LINE = "Cards! {who} deal[s] the last of the deck."


class Trailed(Act):
    LINE = "{who} trail[s] {card}."
    card: Card


class Captured(Act):
    LINE = "{who} take[s] {cards} with {card}."
    HOLD = 0.9
    card: Card
    cards: tuple[Card, ...]


class Swept(Act):
    LINE = "That is a sweep."
    HOLD = 0.7


class Piled(Act):
    """A build or a stack: the card from the hand, and the whole pile that it makes."""

    card: Card
    cards: tuple[Card, ...]
    value: int
    place: int


class Built(Piled):
    LINE = "{who} build[s] {value}: {cards}."


class Stacked(Piled):
    LINE = "{who} stack[s] {value:ranks}: {cards}."


class GotLeftovers(Act):
    LINE = "{who} took last, and get[s] the {count:# card|# cards} left over."
    HOLD = 1.5
    count: int
    cards: tuple[Card, ...]
