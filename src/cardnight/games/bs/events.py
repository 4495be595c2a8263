from cardnight.engine.cards.cards import Card
from cardnight.engine.journal.events import Act


class DealtBothDecks(Act):
    LINE = "{who} deal[s] out both decks."


class Claimed(Act):
    LINE = "{who} claim[s] {size:# {rank:rank}|# {rank:ranks}}."
    rank: int
    size: int


class EmptiedHand(Act):
    LINE = "{who} [have|has] no cards left!"


class LetStand(Act):
    LINE = "{who} let[s] it stand."


class Called(Act):
    LINE = "{who} call[s], and turn[s] up {cards}."
    HOLD = 1.0
    cards: tuple[Card, ...]
    #: The claim that was called.
    claimer: int
    rank: int
    size: int


class CalledWrongly(Act):
    LINE = "It was true, so {who} take[s] the pile."
    HOLD = 1.5
    pile_size: int


class CaughtLying(Act):
    LINE = "It was a lie, so {who} take[s] the pile."
    HOLD = 1.5
    pile_size: int
