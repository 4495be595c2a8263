"""How each seat lies, and when this table calls, going by the claims that have been made."""

import math
from typing import Final, NamedTuple, final

from cardnight.engine.ai.explanations import Explanations
from cardnight.engine.journal.events import DealtWholeDeck, Event
from cardnight.engine.journal.memory import Memory
from cardnight.engine.rules.setup import Setup
from cardnight.games.bs.events import Called, CalledWrongly, CaughtLying, Claimed, DealtBothDecks, EmptiedHand
from cardnight.games.bs.rules import BS

_NOT_SEEN: Final = -1
#: People change their ways, so only this many claims are remembered, and each counts for less than the next.
_MOST_CLAIMS: Final = 80
_FADING: Final = 0.97
#: What a claim says of a pile many times the size, beside what it says of one like its own.
_UNLIKE_PILE: Final = 0.1

_USUAL_CALLING: Final = 0.25
#: What is usual counts for as much as this many claims that were seen.
_PRIOR: Final = 1.5
#: Callers may be picking on one seat, so its own claims say more than the others'.
_OWN_WEIGHT: Final = 3.0
_USUAL_BOLDNESS: Final = 0.25

#: The explanations of a seat that holds the rank: it lies hardly ever, now and then, or nearly always.
_RATES: Final = [0.03, 0.4, 0.97]
_STRETCHERS: Final = Explanations([0.7, 0.22, 0.08])
#: For padding there are two more: only on big piles, which few dare call; and only on small, cheap ones.
_PADDERS: Final = Explanations([0.3, 0.25, 0.15, 0.22, 0.08])
_PADDING_ON_SMALL: Final = [*_RATES, 0.03, 0.97]
_PADDING_ON_BIG: Final = [*_RATES, 0.97, 0.03]
#: A pile is small up to the first size, and big from the second.
_SMALL_PILE: Final = 2
_BIG_PILE: Final = 5
#: Even the honest may add a card to a forced bluff, so this part of their claims has one too many.
_FORCED_EXTRAS: Final = 0.1
_MOST_CLAIMS_COUNTED: Final = 8


class _Play(NamedTuple):
    seat: int
    size: int
    #: With this claim, going by the claims.
    pile: int
    #: If it was called: the cards that went down, and how many were of the rank.
    put: int = _NOT_SEEN
    honest: int = _NOT_SEEN
    #: A claim that empties a hand is always called.
    was_last: bool = False


class Lying(NamedTuple):
    """With the rank in hand: the chance of a card beyond the count, and of a count beyond the truth."""

    padding: float
    stretching: float
    #: With none of the rank, the chance of claiming more than one.
    boldness: float


@final
class Tendencies(Memory):
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._plays: list[_Play] = []
        self._pile = 0
        self._dealer = _NOT_SEEN
        #: By seat: its claims, and the cards that it has picked up less those that it has claimed.
        self._claims = [0] * setup.players
        self._gained = [0] * setup.players
        #: By seat, how many of those claims were on big piles.
        self._on_big_piles = [0.0] * setup.players

    def observe(self, event: Event) -> None:
        if isinstance(event, Claimed):
            self._on_big_piles[event.seat] += _bigness(self._pile)
            self._pile += event.size
            self._claims[event.seat] += 1
            self._gained[event.seat] -= event.size
            self._plays.append(_Play(event.seat, event.size, self._pile))
        elif isinstance(event, EmptiedHand) and self._plays:
            self._plays[-1] = self._plays[-1]._replace(was_last=True)
        elif isinstance(event, Called) and self._plays:
            honest = [card.rank for card in event.cards].count(event.rank)
            self._plays[-1] = self._plays[-1]._replace(put=len(event.cards), honest=honest)
        elif isinstance(event, (CalledWrongly, CaughtLying)):
            self._pile = 0
            self._gained[event.seat] += event.pile_size
        elif isinstance(event, (DealtWholeDeck, DealtBothDecks)):
            self._dealer = event.seat

    def copy(self) -> "Tendencies":
        twin = Tendencies(self._setup)
        twin._plays, twin._pile, twin._dealer = self._plays.copy(), self._pile, self._dealer
        twin._claims, twin._gained = self._claims.copy(), self._gained.copy()
        twin._on_big_piles = self._on_big_piles.copy()
        return twin

    def calling(self, seat: int, pile: int) -> float:
        """How likely a claim by this seat is to be called, if it makes a pile of this size."""
        called, claims = _PRIOR * _USUAL_CALLING, _PRIOR
        for play, weight in self._bearing_on(pile):
            if not play.was_last:
                weight *= _OWN_WEIGHT if play.seat == seat else 1.0
                claims += weight
                called += weight if play.put != _NOT_SEEN else 0.0
        return called / claims

    def lying(self, table: BS, seat: int) -> Lying:
        """What to expect of the seat's claim on the present pile."""
        truthful = stretched = bluffs = bold = 0.0
        pile, padders = sum(table.claimed), self._padders(table, seat)
        for play, weight in self._bearing_on(pile):
            if play.seat != seat or play.put == _NOT_SEEN or play.was_last:
                continue
            # How a seat lies depends less on the pile than when it calls.
            weight = math.sqrt(weight)
            if not play.honest:
                bluffs += weight
                bold += weight if play.size > 1 else 0.0
            elif play.honest < play.size:
                stretched += weight
            else:
                truthful += weight
                rates = _padding_on(_bigness(play.pile - play.size))
                padded = weight if play.put > play.size else 0.0
                padders = padders.after_trials(rates, padded, weight - padded)
        return Lying(
            padders.mean(_padding_on(_bigness(sum(table.claimed[:-1])))) * table.limits.leeway,
            _STRETCHERS.after_trials(_RATES, stretched, truthful).mean(_RATES),
            (bold + _USUAL_BOLDNESS) / (bluffs + 1),
        )

    def _bearing_on(self, pile: int) -> list[tuple[_Play, float]]:
        """The latest claims, and how much each says of one on a pile of this size."""
        found, weight = [], 1.0
        for play in reversed(self._plays[-_MOST_CLAIMS:]):
            ratio = min(play.pile, pile) / max(play.pile, pile)
            found.append((play, weight * max(ratio * ratio, _UNLIKE_PILE)))
            weight *= _FADING
        return found

    def _padders(self, table: BS, seat: int) -> Explanations:
        """Once a pile is taken, a hand's size gives away the extras that were never called."""
        unsettled = [claim.size for claim in table.claims() if claim.seat == seat]
        claims = self._claims[seat] - len(unsettled)
        if self._dealer == _NOT_SEEN or not claims:
            return _PADDERS
        dealt = len(range((seat - self._dealer - 1) % table.players, len(table.deck), table.players))
        held = table.cards_with(seat)
        share = min(max((dealt + self._gained[seat] + sum(unsettled) - held) / claims, 0.0), 1.0)
        counted = min(claims, _MOST_CLAIMS_COUNTED)
        rates = _padding_on(self._on_big_piles[seat] / self._claims[seat])
        too_many = [rate + (1 - rate) * _FORCED_EXTRAS for rate in rates]
        return _PADDERS.after_trials(too_many, share * counted, (1 - share) * counted)


def _bigness(pile: int) -> float:
    return min(max((pile - _SMALL_PILE) / (_BIG_PILE - _SMALL_PILE), 0.0), 1.0)


def _padding_on(bigness: float) -> list[float]:
    """By explanation."""
    return [small + bigness * (_PADDING_ON_BIG[at] - small) for at, small in enumerate(_PADDING_ON_SMALL)]
