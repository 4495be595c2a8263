"""What the rivals may hold: the cards not yet seen, less those that would have taken something by now."""

import re
from typing import Final

from cardnight.engine.cards.cards import (
    ACE,
    EVERY_CARD,
    KING,
    SUITS,
    CardSet,
    card_set,
    of_rank,
    size_of,
)
from cardnight.engine.journal.recalling import card_in, cards_in, reader_of
from cardnight.games.casino.bot.captures import pickings_of
from cardnight.games.casino.rules import BUILDS, CARDS_DEALT, STACKS, TAKES, TRAILS, Casino

_TRAIL: Final = reader_of(TRAILS)
_TAKE: Final = reader_of(TAKES)
_BUILD: Final = reader_of(BUILDS)
_STACK: Final = reader_of(STACKS)


def unseen_by(table: Casino, seat: int) -> CardSet:
    seen = table.hands[seat].bits | table.loose.bits
    for pile in table.piles:
        seen |= pile.bits
    for taken in table.taken:
        seen |= taken.bits
    return EVERY_CARD & ~seen


def values_passed_over(table: Casino) -> list[int]:
    """For each seat, the values that would have taken something when it trailed in this deal."""
    plays = _plays_of_this_deal(table)
    passed, loose, piled = [0] * table.players, table.loose.bits, 0
    for play in plays:
        if play.re is _BUILD or play.re is _STACK:
            piled |= card_set(cards_in(play[3]))
    for play in plays:
        if play.re is _TRAIL:
            loose &= ~card_in(play[2]).bit
            passed[int(play[1])] |= pickings_of(loose & ~piled, table.highest).value_set
        elif play.re is _TAKE:
            loose |= card_set(cards_in(play[2]))
    return passed


def _plays_of_this_deal(table: Casino) -> list[re.Match[str]]:
    """The latest first."""
    count = CARDS_DEALT * table.players - sum([len(hand) for hand in table.hands])
    plays: list[re.Match[str]] = []
    for line in reversed(table.journal.recent_lines()):
        if len(plays) == count:
            break
        if play := _TRAIL.match(line) or _TAKE.match(line) or _BUILD.match(line) or _STACK.match(line):
            plays.append(play)
    return plays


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
