"""Whether a rival saves its wild cards, and so what its plays say of its hand."""

from typing import Final, final

from cardnight.engine.ai.explanations import Tendency
from cardnight.engine.cards.cards import CardSet, of_rank, of_suit
from cardnight.engine.journal.events import Drew, Event, Played
from cardnight.engine.rules.zones import Zone
from cardnight.games.crazy_eights.events import DrewWhatWasOwed, ForgotToCall, PlayedWild
from cardnight.games.crazy_eights.rules import CrazyEights

#: Of playing a wild card when a plain one would do.
_AT_FIRST: Final = Tendency({0.02: 0.6, 0.25: 0.3, 0.9: 0.1})
#: Saved wild cards make up more and more of a shrinking hand, up to this many times their share.
_MOST_HOARDED: Final = 2.5


@final
class Habit:
    def __init__(self, table: CrazyEights, seat: int) -> None:
        self.haste = _AT_FIRST
        self._seat, self._wild = seat, table.wild
        #: Since the seat last drew: the plain cards on which it could have followed when it played wild
        #: ones, and how many plain ones it has played.
        self._passed_over: CardSet = 0
        self._plain_plays = 0
        for events in table.recent_hands():
            self._read(events)

    def _read(self, events: list[Event]) -> None:
        self._passed_over = self._plain_plays = 0
        follows: CardSet = 0
        for event in events:
            if isinstance(event, Played):
                if event.seat == self._seat:
                    self._note_plain(event.card.bit)
                follows = of_suit(event.card.suit) | of_rank(event.card.rank)
            elif isinstance(event, PlayedWild):
                if event.seat == self._seat:
                    self.haste = self.haste.after(0, self._plain_plays)
                    self._passed_over |= follows & ~self._wild
                    self._plain_plays = 0
                follows = of_suit(event.suit)
            elif isinstance(event, Drew | DrewWhatWasOwed | ForgotToCall) and event.seat == self._seat:
                self._passed_over = self._plain_plays = 0

    def _note_plain(self, card: CardSet) -> None:
        if card & self._passed_over:
            self.haste, self._passed_over = self.haste.after(1, 0), 0
        self._plain_plays += 1

    def likelihood(self, hand: Zone, haste: float) -> float:
        """From 0 to 1: how well a hand fits the seat's plays, if it is this hasty."""
        saved = (1 - haste) ** self._plain_plays
        hoarded = saved * min(1 + self._plain_plays / max(len(hand.cards), 1), _MOST_HOARDED)
        fit = (hoarded if hand.holds_any(self._wild) else 1.0) / max(hoarded, 1.0)
        return fit * haste if hand.holds_any(self._passed_over) else fit
