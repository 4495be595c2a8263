"""What the rivals may hold: the cards not yet seen, less those that would have taken something by now."""

import re
from typing import Final

from cardnight.engine.cards import (
    ACE,
    EVERY_CARD,
    KING,
    SUITS,
    CardSet,
    card_named,
    card_set,
    of_rank,
    size_of,
)
from cardnight.games.casino.pickings import pickings_of
from cardnight.games.casino.rules import CARDS_DEALT, Casino

_PLAY: Final = re.compile(r"<(\d)> (trail|take|build|stack)\[s\]")
_CARD: Final = re.compile(r"<(\w\w)>")


def unseen_by(table: Casino, seat: int) -> CardSet:
    seen = table.hands[seat].bits | table.loose.bits
    for pile in table.piles:
        seen |= pile.bits
    for taken in table.taken:
        seen |= taken.bits
    return EVERY_CARD & ~seen


def values_passed_over(table: Casino) -> list[int]:
    """For each seat, the values that would have taken something when it trailed in this deal."""
    played = CARDS_DEALT * table.players - sum([len(hand) for hand in table.hands])
    lines = [line for line in table.journal.recent_lines() if _PLAY.match(line)][::-1][:played]
    passed, loose, piled = [0] * table.players, table.loose.bits, 0
    for line in lines:
        if "build" in line or "stack" in line:
            piled |= _cards_named(_CARD.findall(line))
    for line in lines:
        named = _CARD.findall(line)
        if "trail" in line:
            loose &= ~_cards_named(named)
            passed[int(line[1])] |= pickings_of(loose & ~piled, table.highest).value_set
        elif "take" in line:
            loose |= _cards_named(named[:-1])
    return passed


def _cards_named(texts: list[str]) -> CardSet:
    return card_set([card_named(text) for text in texts])


def odds_of_each_rank(table: Casino, seat: int, passed_over: list[int], doubt: float) -> list[float]:
    """The chance that a rival who plays before this seat does again holds a card of each rank.

    `doubt` is how much of its usual chance a rank keeps when every rival has passed it over.
    """
    sides, held, unlikely = len(table.scoring.sides), 0, -1
    for rival in range(table.players):
        if (rival - seat) % sides:
            in_hand = len(table.hands[rival].cards)
            held += in_hand or min(len(table.stock.cards), CARDS_DEALT)
            unlikely &= passed_over[rival] if in_hand and table.stock.cards else 0
    unseen = unseen_by(table, seat)
    count, lacks, by_copies = size_of(unseen), 1.0, [0.0]
    for copy in range(min(len(SUITS), count)):
        lacks *= max(count - held - copy, 0) / (count - copy)
        by_copies.append(1 - lacks)
    odds = [0.0] * (KING + 1)
    for rank in range(ACE, KING + 1):
        chance = by_copies[size_of(unseen & of_rank(rank))]
        odds[rank] = chance * doubt if unlikely >> rank & 1 else chance
    for place, value in enumerate(table.values):
        if value and (place - seat) % sides:
            odds[value] = 1.0
    return odds
