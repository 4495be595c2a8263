"""What each side scores for a round, line by line, and who has won."""

from collections.abc import Sequence
from typing import Final, NamedTuple, final

from cardnight.engine.cards.cards import ACE, DIAMONDS, SPADES, TEN, Card, card_of, in_order
from cardnight.engine.rules.results import Line, total
from cardnight.engine.rules.setup import Setup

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
        return [*lines, Line("Sweeps", sweeps)] if sweeps and self.counts_sweeps else lines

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
        _majority_line("cards", won.cards, max([rival.cards for rival in rivals]), MOST_CARDS),
        _majority_line("spades", won.spades, max([rival.spades for rival in rivals]), MOST_SPADES),
    ]
    for name, card in (("Big Casino", BIG_CASINO), ("Little Casino", LITTLE_CASINO)):
        if card in won.prizes:
            lines.append(Line(name, points(card), (card,)))
    aces = tuple(in_order([card for card in won.prizes if card.rank == ACE]))
    return [*lines, Line("Aces", sum([points(ace) for ace in aces]), aces)] if aces else lines


def _majority_line(things: str, count: int, rival_count: int, prize: int) -> Line:
    standing = "Most" if count > rival_count else "Fewer" if count < rival_count else "Level on"
    return Line(f"{standing} {things}, {count} to {rival_count}", prize if count > rival_count else 0)
