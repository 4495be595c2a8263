from cardnight.engine.cards.cards import Card
from cardnight.engine.journal.events import Act, Event


class BuriedEight(Event):
    LINE = "It goes under the stock, and {turned_up} is turned up."
    eight: Card
    turned_up: Card


class PlayedEight(Act):
    LINE = "{who} play[s] {card} and name[s] {suit:suits}."
    HOLD = 0.9
    card: Card
    suit: int


class DrewForTwos(Act):
    LINE = "{who} [have|has] to draw {count:# card|# cards}."
    HOLD = 0.7
    count: int


class Reversed(Event):
    LINE = "Play turns the other way."
    HOLD = 0.7
    is_clockwise: bool
