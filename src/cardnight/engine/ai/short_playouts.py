"""A strategy for hands that are too long to play out: play a few turns, and estimate the rest."""

from typing import TypeVar

from mypy_extensions import mypyc_attr

from cardnight.engine.ai.explanations import Explanations
from cardnight.engine.ai.opponent_model import OpponentModel, lately_thrown
from cardnight.engine.ai.playouts import Policy
from cardnight.engine.ai.strategy import LongGame, Strategy
from cardnight.engine.cards.cards import HIDDEN, CardSet
from cardnight.engine.cards.randomness import Random
from cardnight.engine.knowledge.sampling import Sampler
from cardnight.engine.notation.moves import Move
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.zones import Zone
from cardnight.engine.view import SeatView

R = TypeVar("R", bound=Rules)


def known_in(hands: list[Zone]) -> list[CardSet]:
    """The cards that a viewer knows to be in each hand of its view."""
    return [hand.bits & ~HIDDEN.bit for hand in hands]


@mypyc_attr(allow_interpreted_subclasses=True)
class ShortPlayouts(Strategy[R]):
    """For a game in which each seat has one hand, and draws from the stock.

    `readings` has, for each seat, the chance that it is playing as each of the game's characters.
    """

    def __init__(
        self, view: SeatView[R], policy: Policy, random: Random, game: LongGame, readings: list[Explanations]
    ) -> None:
        super().__init__(view, policy, random)
        hands = [zone for zone in view.position.zones if zone.is_hand]
        self._known = [[card for card in hand.cards if card is not HIDDEN] for hand in hands]
        #: The cards that each seat was seen to take. In a playout, the seats know no others of each other's.
        self.shown = known_in(hands)
        self.shown[self.seat] = 0
        self._thrown = [lately_thrown(view.position.events(), seat) for seat in range(len(hands))]
        self._readings = readings
        #: Each seat's character in the latest sample. The seat's own is always `normal`'s.
        self.characters = [0] * len(hands)
        self._game = game
        self.caution = 0.5

    def opponent_model(self, sample: R, seat: int, character: int, thrown: CardSet) -> OpponentModel:
        raise NotImplementedError

    def play_ahead(self, table: R, move: Move, shown: list[CardSet], random: Random) -> None:
        """Make a candidate and play a few turns more, but not past the end of the hand."""
        raise NotImplementedError

    def expected_lead(self, table: R) -> float:
        """The seat's lead in points once this hand has been scored."""
        raise NotImplementedError

    def deal(self, sampler: Sampler[R]) -> R:
        sample = sampler.deal(self.random)
        for other in sample.round_from(self.seat)[1:]:
            self.characters[other] = self._readings[other].pick(self.random)
            if self._thrown[other]:  # until its first turn, a seat has just what it was dealt
                model = self.opponent_model(sample, other, self.characters[other], self._thrown[other])
                model.make_likely(self._known[other], sample.stock, self.random)
        return sample

    def chance_between_hands(self, table: R) -> float:
        return self.chance(self._game.after_this_hand(table, self.seat))

    def play_out(self, table: R, move: Move | None, random: Random) -> float:
        assert move is not None, "letting a chance go is never a candidate"
        result = table.result
        self.play_ahead(table, move, self.shown.copy(), random)
        if table.result is not result:
            return self._game.after_this_hand(table, self.seat)
        return self._game.in_this_hand(self.expected_lead(table))
