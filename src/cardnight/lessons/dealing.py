"""Stacking the deck so that a game's own deal puts the named cards in the named zones."""

from collections.abc import Mapping

from cardnight.engine.cards.cards import Card, in_order
from cardnight.engine.cards.randomness import stream
from cardnight.engine.errors import listing, quoted
from cardnight.engine.game import dealt
from cardnight.engine.info import GameInfo
from cardnight.engine.journal.trail import Transfer
from cardnight.engine.notation.spelling import card_spelt, words_of
from cardnight.engine.rules.chance import SHUFFLE, Chance, Outcome
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.setup import Setup

#: Some cards lengthen a deal, as a red three does in Canasta. The shortest of this many deals has none.
_TRIES = 60


def shuffle_for(info: GameInfo, setup: Setup, wanted: Mapping[str, str]) -> Outcome:
    """`wanted` has each zone's cards, top first. The cards that it leaves out fall the same way each time."""
    plain = min((dealt(info, setup, Chance(stream("plain", n))).position for n in range(_TRIES)), key=_length)
    places = _places_in_the_shuffle(plain)
    spare = in_order(plain.deck)
    fixed: dict[int, Card] = {}
    for zone, text in wanted.items():
        if zone not in places:
            raise ValueError(f"no cards are dealt to {quoted(zone)}, only to {listing(places, 'and')}.")
        cards = [_taken_from(spare, word) for word in words_of(text)]
        if len(cards) > len(places[zone]):
            raise ValueError(f"{zone} is dealt {len(places[zone])} cards, not {len(cards)}.")
        fixed.update(zip(places[zone], cards, strict=False))
    shuffles = [_filled(fixed, spare, number) for number in range(_TRIES)]
    return min(
        shuffles, key=lambda each: _length(dealt(info, setup, Chance(stream("", 0), (each,))).position)
    )


def _length(deal: Rules) -> int:
    return deal.journal.trail.length


def _places_in_the_shuffle(deal: Rules) -> dict[str, list[int]]:
    """For each zone that has cards, how far down the shuffled deck each of them was, top card first."""
    held: list[list[int]] = [[] for _ in deal.zones]
    held[deal.stock.index] = list(reversed(range(len(deal.deck))))
    for trace in deal.journal.trail.since(0):
        if isinstance(trace, Transfer):
            held[trace.target].insert(trace.target_at, held[trace.source].pop(trace.source_at))
    return {zone.name: held[zone.index][::-1] for zone in deal.zones if held[zone.index]}


def _taken_from(spare: list[Card], word: str) -> Card:
    card = card_spelt(word)
    if card is None:
        raise ValueError(f"{quoted(word)} is not a card.")
    if card not in spare:
        raise ValueError(f"{card.text} is named more often than the deck has it.")
    spare.remove(card)
    return card


def _filled(fixed: Mapping[int, Card], spare: list[Card], seed: int) -> Outcome:
    rest = spare.copy()
    stream("rest", seed).shuffle(rest)
    size = len(fixed) + len(rest)
    return Outcome(SHUFFLE, [fixed[at] if at in fixed else rest.pop() for at in range(size)], [])
