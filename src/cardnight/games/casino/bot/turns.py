"""A round's turns, played over from its events: what each seat did, and what other cards would have done."""

from typing import Final, final

from cardnight.engine.cards.cards import Card, CardSet, card_set, of_rank
from cardnight.engine.journal.events import DealtAndTurnedUp, Event
from cardnight.games.casino.bot.captures import captures_from, worth_of
from cardnight.games.casino.events import Built, Captured, DealtLast, DealtMore, Piled, Trailed

#: The habits that a turn can show: making a pile, and passing up a small take or a rich one.
PILES_UP: Final = 0
LEAVES_LITTLE: Final = 1
LEAVES_MUCH: Final = 2
#: A take is rich from this worth: a card that scores, or about four plain ones.
_RICH: Final = 0.75
#: A take that is this near to the best is as good.
_AS_GOOD: Final = 0.18


@final
class Turn:
    """A play, with the loose cards and the piles that it was made at."""

    def __init__(
        self, play: Trailed | Captured | Piled, loose: CardSet, piles: list[Piled], highest: int
    ) -> None:
        self.seat, self.card = play.seat, play.card
        self._loose, self._piles, self._highest = loose, piles, highest
        self._has_piled = isinstance(play, Piled)
        used = 0 if isinstance(play, Trailed) else card_set(play.cards)
        self._won = worth_of(used) if isinstance(play, Captured) else 0.0
        self._was_owner = any(pile.seat == play.seat for pile in piles)
        self.loose_after = loose | play.card.bit if isinstance(play, Trailed) else loose & ~used
        self.piles_after = [pile for pile in piles if not pile.card.bit & used]
        if isinstance(play, Piled):
            self.piles_after.append(play)

    def allows(self, kept: list[Card]) -> bool:
        """Whether these could be the cards that the seat kept, since an owner keeps one for each pile."""
        held = card_set(kept)
        return all(held & of_rank(pile.value) for pile in self.piles_after if pile.seat == self.seat)

    def habits_shown(self, kept: list[Card]) -> list[tuple[int, bool]]:
        """If the seat kept these cards: each habit that it had a chance to show, and whether it did."""
        if self._was_owner or not kept:
            return []
        if self._has_piled:
            return [(PILES_UP, True)]
        hand, captures = [self.card, *kept], captures_from(self._loose, self._highest)
        worths, bases = captures.worths.copy(), captures.value_set
        for pile in self._piles:
            worths[pile.value] += worth_of(card_set(pile.cards))
            bases |= 1 << pile.value if isinstance(pile, Built) else 0
        shown = [(PILES_UP, False)] if self._could_pile(hand, bases) else []
        best = max([worths[card.rank] for card in hand])
        if best:
            shown.append((LEAVES_MUCH if best >= _RICH else LEAVES_LITTLE, self._won < best - _AS_GOOD))
        return shown

    def _could_pile(self, hand: list[Card], bases: int) -> bool:
        """`bases` has a bit for each value that the table offers to build or stack on."""
        for taker in hand:
            for card in hand:
                is_possible = card is not taker and card.rank <= taker.rank <= self._highest
                if is_possible and bases >> (taker.rank - card.rank or card.rank) & 1:
                    return True
        return False


def turns_by_deal(events: list[Event], highest: int) -> list[list[Turn]]:
    deals: list[list[Turn]] = [[]]
    loose: CardSet = 0
    piles: list[Piled] = []
    for event in events:
        if isinstance(event, DealtAndTurnedUp):
            loose = card_set(event.cards)
        elif isinstance(event, DealtMore | DealtLast):
            deals.append([])
        elif isinstance(event, Trailed | Captured | Piled):
            turn = Turn(event, loose, piles, highest)
            deals[-1].append(turn)
            loose, piles = turn.loose_after, turn.piles_after
    return deals
