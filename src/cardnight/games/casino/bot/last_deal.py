"""With two seats, the last deal holds no secrets: the rival has every card that has not been seen."""

from collections.abc import Callable
from math import inf
from typing import Final, final

from cardnight.engine.cards.cards import card_set, cards_in
from cardnight.engine.notation.moves import Move
from cardnight.games.casino.bot.captures import crowding
from cardnight.games.casino.bot.choices import Choices
from cardnight.games.casino.bot.evaluation import chance_of_game, standing
from cardnight.games.casino.bot.opponent_model import unseen_by
from cardnight.games.casino.bot.weights import USUAL
from cardnight.games.casino.rules import CARDS_DEALT, Casino

#: After this many, each position gets only its likeliest move, so the answer is never slow in coming.
_MOST_POSITIONS: Final = 2500
#: For the chances, which take a whole search for each move.
_MOST_POSITIONS_FOR_ALL: Final = 8000
#: With more loose cards than this, only the moves that a good player would think of are tried.
_MOST_LOOSE_TO_TRY_ALL: Final = 8


def is_last_deal_of_two(table: Casino) -> bool:
    return table.players == 2 and not table.stock.cards


def laid_open(table: Casino, seat: int) -> Casino:
    """A copy of the seat's view of such a deal, with the rival's cards filled in."""
    known = table.unwatched()
    known.hands[1 - seat].fill(cards_in(unseen_by(table, seat)))
    return known


def best_move(known: Casino) -> Move:
    search = _Search(known, standing, _MOST_POSITIONS)
    search.worth(known)
    return search.best


def after_best_play(table: Casino, seat: int, move: Move) -> Casino:
    """How the seat's view of the deal ends, if it makes this move and both then play as well as they can."""
    known = laid_open(table, seat)
    known.make(seat, move)
    while known.hands[known.seat].cards:
        known.make(known.seat, best_move(known))
    return known


@final
class Chances:
    """The chance of winning the game after each move, if both then play the deal out as well as they can."""

    def __init__(self, known: Casino) -> None:
        self._known = known
        self._search = _Search(known, _edge, _MOST_POSITIONS_FOR_ALL)
        self._found: dict[str, float] = {}

    def after(self, move: Move) -> float | None:
        """None once the moves that were asked about have used up the search's positions."""
        if move.text not in self._found and not self._search.is_spent():
            after = self._known.copy()
            after.make(after.seat, move)
            chance = 0.5 - self._search.worth(after)
            if not self._search.is_spent():
                self._found[move.text] = chance
        return self._found.get(move.text)


def _edge(table: Casino, seat: int) -> float:
    return chance_of_game(table, seat) - 0.5


@final
class _Search:
    """Alpha-beta, with the likeliest moves first. What `judge` gives one seat, the other loses."""

    def __init__(self, known: Casino, judge: Callable[[Casino, int], float], most_positions: int) -> None:
        self._tables = [known.copy() for _ in range(2 * CARDS_DEALT + 1)]
        self._judge = judge
        self._positions_left = int(most_positions / crowding(known.loose.bits))
        self._tries_all = len(known.loose) <= _MOST_LOOSE_TO_TRY_ALL
        #: The best first move that has been found.
        self.best = Choices(known, known.seat, [0, 0], USUAL).best()

    def is_spent(self) -> bool:
        return self._positions_left <= 0

    def worth(self, table: Casino) -> float:
        """The most that the seat to play can make sure of."""
        self._tables[0].assume(table)
        return self._worth(0, -inf, inf)

    def _moves(self, table: Casino) -> list[Move]:
        """To take less than one could may be the only way to take last."""
        moves = [choice.move(table) for choice in Choices(table, table.seat, [0, 0], USUAL).ranked]
        if not self._tries_all:
            return moves
        tried = [(move.verb, card_set(move.cards), move.card) for move in moves]
        rest = table.moves(table.seat)
        return moves + [move for move in rest if (move.verb, card_set(move.cards), move.card) not in tried]

    def _worth(self, depth: int, assured: float, ceiling: float) -> float:
        table = self._tables[depth]
        if not table.hands[table.seat].cards:
            return self._judge(table, table.seat)
        after = self._tables[depth + 1]
        for at, move in enumerate(self._moves(table)):
            if at and self.is_spent():
                break
            self._positions_left -= 1
            after.assume(table)
            after.make(table.seat, move)
            worth = -self._worth(depth + 1, -ceiling, -assured)
            # A search that was cut short has not tried the rival's every reply.
            if worth > assured and (depth or not self.is_spent()):
                assured = worth
                if not depth:
                    self.best = move
            if assured >= ceiling:
                break
        return assured
