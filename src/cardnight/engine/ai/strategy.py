"""What a game tells the search behind the `strong` bot. Every default works, for any game."""

from collections.abc import Callable
from math import exp, sqrt
from typing import Final, Generic, TypeVar, final

from mypy_extensions import mypyc_attr

from cardnight.engine.ai.playouts import Players, Policy, next_move
from cardnight.engine.cards.randomness import Random
from cardnight.engine.knowledge.sampling import Sampler
from cardnight.engine.notation.moves import Move
from cardnight.engine.rules.rules import Rules
from cardnight.engine.view import SeatView

R = TypeVar("R", bound=Rules)

_NOBODY: Final = -1
_LONGEST_ODDS: Final = 200.0
_MOST_DEALS: Final = 6


@mypyc_attr(allow_interpreted_subclasses=True)
class Strategy(Generic[R]):
    """One is made for each decision. The search tries each candidate in many samples, and plays on."""

    def __init__(self, view: SeatView[R], policy: Policy, random: Random) -> None:
        self.view = view
        self.seat = view.viewer
        self.random = random
        #: How the seats play in a playout, where every card is in place. It starts as `normal`'s.
        self.policy = policy
        #: The usual budget, in playouts. Size it to take half a second at most, uncompiled.
        self.iterations = 100
        #: The moves after which a playout is cut short.
        self.horizon = 150
        #: By how many standard errors another candidate must beat the first.
        self.caution = 1.0

    def candidates(self) -> list[Move | None]:
        """The moves worth comparing, with the favourite first. A single one is played with no search."""
        view = self.view
        choices = choices_in(view)
        moves = [move for move in choices if move is not None]
        favourite = self.policy(view.position, self.seat, moves, self.random)
        return [favourite, *[move for move in choices if move != favourite]]

    def deal(self, sampler: Sampler[R]) -> R:
        """A position that fits the view. Override it to favour those that the others' play suggests."""
        return sampler.deal(self.random)

    def deal_by(self, sampler: Sampler[R], likelihood: Callable[[R], float]) -> R:
        """For `deal`: each sample is kept as often as its likelihood says, and after a few, any is."""
        sample = sampler.deal(self.random)
        for _ in range(_MOST_DEALS - 1):
            if self.random.happens(likelihood(sample)):
                break
            sample = sampler.deal(self.random)
        return sample

    def play_out(self, table: R, move: Move | None, random: Random) -> float:
        """Make any legal move in a sample, play on, and say how well that went."""
        result = table.result
        players = Following(self.policy, table, random)
        if move is None:
            players.has_declined = self.seat
        else:
            table.apply(self.seat, move)
        for _ in range(self.horizon):
            if table.is_over or table.result is not result:
                break
            seat, reply = next_move(table, players, random)
            players.has_declined = _NOBODY
            table.apply(seat, reply)
        return self.worth(table)

    def worth(self, table: R) -> float:
        """How good the end of a playout is for the seat, on any scale that `chance` can read."""
        if table.is_over and (table.winners or table.players == 1):
            return share_of_win(table, self.seat)
        return fair_share(table, self.seat)

    def chance(self, worth: float) -> float:
        """The seat's chance of winning the game, after a move whose playouts are worth this on average."""
        return worth

    def chance_between_hands(self, table: R) -> float:
        """The seat's chance once the view's hand has been scored, before the next deal is looked at."""
        return self.chance(self.worth(table))

    def known_chance(self, move: Move | None) -> float | None:
        """The chance after a move, where it can be worked out with no playouts."""
        return None


def choices_in(view: SeatView[R]) -> list[Move | None]:
    """The legal moves; and out of turn None, which lets the chance go."""
    choices: list[Move | None] = [*view.legal_moves]
    return choices if view.viewer in view.turn else [*choices, None]


def fair_share(table: Rules, seat: int) -> float:
    return len(table.partners(seat)) / table.players


def share_by_strength(strengths: list[float], seat: int) -> float:
    """One seat's chance, given the logarithm of each seat's odds."""
    best = max(strengths)
    return exp(strengths[seat] - best) / sum([exp(each - best) for each in strengths])


def chance_by_odds(fair: float, log_odds: float) -> float:
    """A side's chance, from its fair share and the logarithm of what its prospects do to those odds."""
    return fair / (fair + (1 - fair) * exp(min(-log_odds, _LONGEST_ODDS)))


def share_of_win(table: Rules, seat: int) -> float:
    """1 for the side that won alone, and its part of 1 for a side that tied."""
    if seat not in table.winners:
        return 0.0
    # A partner need not be among the winners, where sides last only for a hand.
    return len([each for each in table.partners(seat) if each in table.winners]) / len(table.winners)


def lead(table: Rules, seat: int) -> int:
    """By how many points the seat is ahead of its nearest rival."""
    side = table.partners(seat)
    rivals = [score for at, score in enumerate(table.scores) if at not in side]
    return min(rivals) - table.scores[seat] if table.LOW_SCORE_WINS else table.scores[seat] - max(rivals)


@final
class LongGame:
    """Judges a lead in a game of many hands. It counts for less the more that could still overturn it.

    `gain` is about what a hand adds to the highest score, and `swing` how much it changes the lead.
    """

    def __init__(self, table: Rules, target: int, gain: float, swing: float) -> None:
        self._later_hands = max(max(target - max(table.scores), 0) / gain - 1, 0.5)
        self._swing = swing

    def after_this_hand(self, table: Rules, seat: int) -> float:
        """The seat's chances, from -1 to 1, once the hand has been scored."""
        if table.is_over:
            return 2 * share_of_win(table, seat) - 1
        return self._chances(lead(table, seat), self._later_hands)

    def in_this_hand(self, expected_lead: float) -> float:
        """The same, given the lead that the hand is expected to leave."""
        return self._chances(expected_lead, self._later_hands + 1)

    def _chances(self, ahead: float, hands_to_come: float) -> float:
        return ahead / sqrt(ahead * ahead + hands_to_come * self._swing * self._swing)


@final
class Following(Players):
    def __init__(self, policy: Policy, table: Rules, random: Random) -> None:
        self._policy = policy
        self._table = table
        self._random = random
        self.has_declined = _NOBODY

    def choose(self, seat: int, may_decline: bool) -> Move | None:
        if may_decline and seat == self.has_declined:
            return None
        moves = self._table.moves(seat)
        if len(moves) == 1 and not may_decline:
            return moves[0]
        return self._policy(self._table, seat, moves, self._random)
