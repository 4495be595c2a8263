"""What each side scores for a round, line by line, and who has won."""

from collections.abc import Sequence
from typing import Final, NamedTuple, final

from cardnight.engine.cards.cards import ACE, DIAMONDS, SPADES, TEN, Card, card_of, in_order
from cardnight.engine.rules.results import Line, Tally, total
from cardnight.engine.rules.setup import Setup
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase

#: What the cards of a round are worth between them. Sweeps are extra.
ALL_POINTS: Final = 11

BIG_CASINO: Final = card_of(TEN, DIAMONDS)
LITTLE_CASINO: Final = card_of(2, SPADES)

MOST_CARDS: Final = 3
MOST_SPADES: Final = 1
#: The seats on each side, by the number of players.
_SIDES: Final[dict[int, tuple[tuple[int, ...], ...]]] = {
    2: ((0,), (1,)),
    3: ((0,), (1,), (2,)),
    4: ((0, 2), (1, 3)),
}
#: For having more than any rival, fewer, and as many.
_CARD_LABELS: Final = (
    template("Most cards, {count} to {rival}"),
    template("Fewer cards, {count} to {rival}"),
    template("Level on cards, {count} to {rival}"),
)
_SPADE_LABELS: Final = (
    template("Most spades, {count} to {rival}"),
    template("Fewer spades, {count} to {rival}"),
    template("Level on spades, {count} to {rival}"),
)


class Winnings(NamedTuple):
    """All that counts of what one side took in a round."""

    cards: int
    spades: int
    #: The cards that score by themselves.
    prizes: Sequence[Card]
    sweeps: int = 0


def points(card: Card) -> int:
    return 2 if card is BIG_CASINO else 1 if card is LITTLE_CASINO or card.rank == ACE else 0


def winnings_of(taken: Sequence[Card], sweeps: int = 0) -> Winnings:
    spades = len([card for card in taken if card.suit == SPADES])
    return Winnings(len(taken), spades, [card for card in taken if points(card)], sweeps)


@final
class Scoring:
    """Winnings and totals are given a side at a time, in the order of `sides`."""

    def __init__(self, setup: Setup) -> None:
        self.sides = _SIDES[setup.players]
        self.target = setup.number("target")
        self.counts_sweeps = setup.flag("sweeps")
        self.has_instant_win = not setup.flag("no_instant_win")

    def side_of(self, seat: int) -> int:
        return seat % len(self.sides)

    def round_lines(self, side: int, winnings: Sequence[Winnings]) -> list[Line]:
        lines, sweeps = _card_lines(side, winnings), winnings[side].sweeps
        return [*lines, Line(Phrase("Sweeps"), sweeps)] if sweeps and self.counts_sweeps else lines

    def instant_winner(self, winnings: Sequence[Winnings]) -> int | None:
        """The side that this round makes the winner, whatever the totals."""
        for side in range(len(self.sides)):
            if self.has_instant_win and total(_card_lines(side, winnings)) == ALL_POINTS:
                return side
        return None

    def winner(self, totals: Sequence[int]) -> int | None:
        """The side that has won on these totals, or None if play goes on."""
        most = max(totals)
        return totals.index(most) if most >= self.target and totals.count(most) == 1 else None


def _card_lines(side: int, winnings: Sequence[Winnings]) -> list[Line]:
    won, rivals = winnings[side], [*winnings[:side], *winnings[side + 1 :]]
    lines = [
        _majority_line(_CARD_LABELS, won.cards, max([rival.cards for rival in rivals]), MOST_CARDS),
        _majority_line(_SPADE_LABELS, won.spades, max([rival.spades for rival in rivals]), MOST_SPADES),
    ]
    for name, card in ((Phrase("Big Casino"), BIG_CASINO), (Phrase("Little Casino"), LITTLE_CASINO)):
        if card in won.prizes:
            lines.append(Line(name, points(card), (card,)))
    aces = tuple(in_order([card for card in won.prizes if card.rank == ACE]))
    return [*lines, Line(Phrase("Aces"), sum([points(ace) for ace in aces]), aces)] if aces else lines


def _majority_line(labels: tuple[str, str, str], count: int, rival: int, prize: int) -> Line:
    most, fewer, level = labels
    label = most if count > rival else fewer if count < rival else level
    return Line(Phrase(label, count=count, rival=rival), prize if count > rival else 0)


def headline(tallies: list[Tally], instant_winner: int | None) -> Phrase:
    if instant_winner is not None:
        line = template("{who} took all {points} points, which wins at once.")
        return Phrase(line, seat=tallies[instant_winner].seats, points=ALL_POINTS)
    made = [total(tally.lines) for tally in tallies]
    most, *rest = sorted(made, reverse=True)
    if most == rest[-1]:
        return Phrase("The round is level at {most} each.", most=most)
    if most == rest[0]:
        return Phrase("The round is level at {most}.", most=most)
    side = tallies[made.index(most)].seats
    return Phrase("{who} took the round, {most} to {rest:and}.", seat=side, most=most, rest=tuple(rest))
