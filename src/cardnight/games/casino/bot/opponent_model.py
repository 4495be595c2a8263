"""What the rivals may hold: the cards not yet seen, less those that would have taken something by now."""

from cardnight.engine.cards.cards import ACE, EVERY_CARD, KING, SUITS, CardSet, card_set, of_rank, size_of
from cardnight.engine.journal.events import Event
from cardnight.games.casino.bot.captures import captures_from
from cardnight.games.casino.events import Captured, DealtLast, DealtMore, Piled, Trailed
from cardnight.games.casino.rules import CARDS_DEALT, Casino


def unseen_by(table: Casino, seat: int) -> CardSet:
    seen = table.hands[seat].bits | table.loose.bits
    for pile in table.piles:
        seen |= pile.bits
    for taken in table.taken:
        seen |= taken.bits
    return EVERY_CARD & ~seen


def values_passed_over(table: Casino) -> list[int]:
    """For each seat, the values that would have taken something when it trailed in this deal, a bit for each.

    The deal's plays are undone one by one, to find what lay loose before each trail.
    """
    plays = _events_of_this_deal(table)
    piled = card_set([card for play in plays if isinstance(play, Piled) for card in play.cards])
    passed, loose = [0] * table.players, table.loose.bits
    for play in reversed(plays):
        if isinstance(play, Trailed):
            loose &= ~play.card.bit
            passed[play.seat] |= captures_from(loose & ~piled, table.highest).value_set
        elif isinstance(play, Captured):
            loose |= card_set(play.cards)
    return passed


def _events_of_this_deal(table: Casino) -> list[Event]:
    events = table.events()
    deals = [at for at, event in enumerate(events) if isinstance(event, DealtMore | DealtLast)]
    return events[deals[-1] :] if deals else events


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
