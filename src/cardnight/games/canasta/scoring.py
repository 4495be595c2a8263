"""What cards count, what a side needs to open and scores for a hand, and who has won."""

from collections.abc import Sequence
from typing import Final, final

from cardnight.engine.cards.cards import Card
from cardnight.engine.rules.results import Line
from cardnight.engine.rules.setup import Setup
from cardnight.engine.words.phrases import Phrase
from cardnight.games.canasta.melds import CANASTA, JOKERS, TWOS, count_wilds, rank_of
from cardnight.games.canasta.options import BY_PLAYERS

_NATURAL_CANASTA: Final = 500
_MIXED_CANASTA: Final = 300
GOING_OUT: Final = 100
_GOING_OUT_IN_ONE_TURN: Final = 200
_RED_THREE: Final = 100


def opening_minimum(score: int) -> int:
    return 15 if score < 0 else 50 if score < 1500 else 90 if score < 3000 else 120


@final
class Scoring:
    def __init__(self, setup: Setup) -> None:
        self.target = _target(setup)
        #: The lowest total that ends the game.
        self.winning_total = self.target if setup.flag("exact_target") else self.target + 1
        self._all_red_threes = setup.number("red_threes")
        self._all_red_threes_cost = (
            self._all_red_threes if setup.flag("red_threes_in_full") else 4 * _RED_THREE
        )
        #: Whether going out in one turn is judged by the player's own melds, and not by the side's.
        self.rewards_concealed_hand = setup.flag("concealed")
        self.canastas_to_go_out = 2 if setup.players == 2 and setup.flag("two_canastas") else 1
        self._highest_five = 7 if setup.flag("high_eights") else 8

    def canastas_needed(self) -> Phrase:
        """What a side needs in order to go out."""
        return Phrase("a canasta") if self.canastas_to_go_out == 1 else Phrase("two canastas")

    def rank_points(self, rank: int) -> int:
        return 50 if rank == JOKERS else 20 if rank <= TWOS else 5 if rank <= self._highest_five else 10

    def points(self, cards: Sequence[Card]) -> int:
        points = 0
        for card in cards:
            points += self.rank_points(card.rank)
        return points

    def side_lines(
        self,
        melds: Sequence[Sequence[Card]],
        red_threes: Sequence[Card],
        held: Sequence[Card],
        went_out: bool = False,
        in_one_turn: bool = False,
    ) -> list[Line]:
        """A side's whole hand. Three-handed partners are each given their own red threes."""
        lines = [_canasta_line(meld) for meld in melds if len(meld) >= CANASTA]
        if melded := tuple([card for meld in melds for card in meld]):
            lines.append(Line(Phrase("Cards melded"), self.points(melded), melded))
        if went_out and in_one_turn:
            lines.append(Line(self._in_one_turn_label(), _GOING_OUT_IN_ONE_TURN))
        elif went_out:
            lines.append(Line(Phrase("Going out"), GOING_OUT))
        if red_threes:
            lines.append(self._red_three_line(red_threes, has_opened=bool(melds)))
        if held:
            lines.append(Line(Phrase("Left in hand"), -self.points(held), tuple(held)))
        return lines

    def held_by_partner(self, seat: int, held: Sequence[Card]) -> Line:
        return Line(Phrase("Left in {whose} hand", seat=seat), -self.points(held), tuple(held))

    def _in_one_turn_label(self) -> Phrase:
        return (
            Phrase("Going out concealed") if self.rewards_concealed_hand else Phrase("Going out in one turn")
        )

    def _red_three_line(self, threes: Sequence[Card], has_opened: bool) -> Line:
        label = Phrase("All four red threes") if len(threes) == 4 else Phrase("Red threes")
        points = self.red_three_points(len(threes), has_opened)
        return Line(label if has_opened else Phrase("Red threes, without opening"), points, tuple(threes))

    def red_three_points(self, count: int, has_opened: bool) -> int:
        if count == 4:
            return self._all_red_threes if has_opened else -self._all_red_threes_cost
        return _RED_THREE * count if has_opened else -_RED_THREE * count

    def winners(self, scores: Sequence[int]) -> list[int]:
        """Given each seat's total after a hand. Empty if play goes on."""
        leaders = [seat for seat, score in enumerate(scores) if score == max(scores)]
        seats_to_a_side = 2 if len(scores) == 4 else 1
        return leaders if max(scores) >= self.winning_total and len(leaders) == seats_to_a_side else []


def _target(setup: Setup) -> int:
    if setup.word("target") == BY_PLAYERS:
        return 7500 if setup.players == 3 else 5000
    return setup.number("target")


def canasta_bonus(is_mixed: bool) -> int:
    return _MIXED_CANASTA if is_mixed else _NATURAL_CANASTA


def _canasta_line(meld: Sequence[Card]) -> Line:
    rank = rank_of(meld)
    if count_wilds(meld):
        return Line(Phrase("Mixed canasta of {rank:ranks}", rank=rank), _MIXED_CANASTA)
    return Line(Phrase("Natural canasta of {rank:ranks}", rank=rank), _NATURAL_CANASTA)
