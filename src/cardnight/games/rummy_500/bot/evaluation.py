"""How a hand is likely to end, judged at the start of a turn with every card in sight."""

from typing import Final

from cardnight.engine.ai.network import Network, numbers_in
from cardnight.engine.cards.cards import DECK, size_of
from cardnight.games.rummy_500.bot import fitted
from cardnight.games.rummy_500.bot.situation import Outlook
from cardnight.games.rummy_500.rules import Rummy500
from cardnight.games.rummy_500.shapes import completing, neighbours

_NETWORK: Final = Network(numbers_in(fitted.HIDDEN_LAYER), numbers_in(fitted.OUTPUT_LAYER))


def expected_margin(table: Rummy500, seat: int, other: int) -> float:
    """By how much the seat, which moves before the other, will outscore it in this hand."""
    return margin_so_far(table, seat, other) + _NETWORK.estimate(features(table, seat, other))


def margin_so_far(table: Rummy500, seat: int, other: int) -> int:
    return table.scoring.points(table.laid_by(seat)) - table.scoring.points(table.laid_by(other))


def features(table: Rummy500, seat: int, other: int) -> list[int]:
    everything = [hand.bits for hand in table.hands]
    mine, theirs = Outlook(table, seat, everything), Outlook(table, other, everything)
    turns = len(table.stock.cards) // table.players
    found = [
        len(table.pile.cards),
        table.scoring.points_of(table.pile.bits) // 5,
        turns,
        max(4 - turns, 0),
        size_of(mine.ends & table.stock.bits),
        table.players - 2,
        int(table.players > 2),
        int(table.left_of(seat) != other),
        int(10 * max(mine.hurry, theirs.hurry)) if table.players > 2 else 0,
        int(len(table.deck) > len(DECK)),
        int(table.needs_last_discard),
        int(table.calls_layoffs),
    ]
    return found + _holding(mine, theirs) + _digging(mine) + _holding(theirs, mine) + _digging(theirs)


def _holding(look: Outlook, other: Outlook) -> list[int]:
    scoring, stock = look.scoring, look.table.stock.bits
    down = look.playable(look.held)
    stuck = look.held & ~down
    outs, left = completing(stuck), size_of(stuck)
    growth = completing(look.held) & ~outs & ~look.held
    return [
        *(size_of(look.held), scoring.points_of(down), scoring.points_of(stuck)),
        *(left, int(left == 0), int(left == 1), int(left == 2), int(left == 3)),
        *(size_of(outs & stock), scoring.points_of(outs & stock) // 3, size_of(outs & other.held)),
        size_of(outs & stock) if left <= 3 else 0,
        *(size_of(growth & stock), scoring.points_of(growth & other.held)),
        scoring.points_of(stuck & neighbours(look.run_ends & (stock | other.held))),
        size_of(stuck & ~neighbours(stuck)),
    ]


def _digging(look: Outlook) -> list[int]:
    """The best take from the pile now, and the draws that would open the way to one."""
    pile, scoring = look.table.pile, look.scoring
    in_reach = pile.bits & (completing(look.held | pile.bits) | look.ends)
    before = scoring.points_of(look.playable(look.held)) if in_reach else 0
    after = look.held
    gain = stuck = taken = 0
    for depth in range(len(pile.cards) - 1, -1, -1):
        card = pile.cards[depth]
        after |= card.bit
        if card.bit & in_reach:
            down = look.playable(after)
            if card.bit & down and scoring.points_of(down) - before > gain:
                gain, stuck, taken = scoring.points_of(down) - before, after & ~down, len(pile.cards) - depth
    keys = completing(look.held | pile.bits) & ~completing(look.held) & look.table.stock.bits
    return [
        *(gain, int(gain > 0), taken, size_of(stuck), scoring.points_of(stuck) // 3),
        size_of(completing(stuck) & look.table.stock.bits),
        int(gain > 0 and size_of(stuck) <= 1),
        *(size_of(keys), scoring.points_of(keys) // 5),
    ]
