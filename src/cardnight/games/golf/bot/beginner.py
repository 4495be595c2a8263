"""A beginner forgets a card now and then, and knocks on a fair hand without a look at the others."""

from typing import Final

from cardnight.engine.cards.cards import HIDDEN
from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.golf.bot.evaluation import cost_of, count_of
from cardnight.games.golf.rules import DISCARD, DRAW, KNOCK, Golf

_FORGETS: Final = 0.2
_FAIR_HAND: Final = 9
#: A discard must save this much to be noticed.
_WORTH_TAKING: Final = 3


def choose(table: Golf, seat: int, moves: list[Move], random: Random) -> Move | None:
    if opening := table.opening_moves(seat):
        return opening[0]
    scoring = table.scoring
    cards = [
        HIDDEN if scoring.has_knock and random.happens(_FORGETS) else card for card in table.cards_of(seat)
    ]
    if KNOCK() in moves and count_of(scoring, cards) <= _FAIR_HAND:
        return KNOCK()
    has_drawn = bool(table.drawn[seat].cards)
    card = table.drawn[seat].top if has_drawn else table.discards.top
    partners = [cards[scoring.partner(at)] for at in range(len(cards))]
    savings = [
        cost_of(scoring, held, partner) - cost_of(scoring, card, partner)
        for held, partner in zip(cards, partners, strict=True)
    ]
    number = random.best(list(table.numbers), savings)
    if has_drawn:
        return table.swap(number=number) if max(savings) > 0 else DISCARD()
    return table.take(number=number) if max(savings) >= _WORTH_TAKING else DRAW()
