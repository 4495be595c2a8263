"""Look through the stock, dig into the reserves, and start a row only when the digging calls for one.

A card is chosen for what it leads to, and the stock is then turned until it shows. Every pass after the
present one is alike, so the choice holds, and play never goes round in circles.
"""

from typing import Final, final

from cardnight.engine.cards.cards import DECK, HIDDEN, Card, CardSet
from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.four_piles.bot.digging import Dig
from cardnight.games.four_piles.bot.guessing import (
    Prospect,
    Trial,
    kindest_reserves,
    known_of_reserves,
    prospects,
)
from cardnight.games.four_piles.rules import NUMBERS, PLAY, TURN, FourPiles
from cardnight.games.four_piles.solver.playable import cards_in_rows, seeping
from cardnight.games.four_piles.solver.puzzle import row_orders

_MOST_REMEMBERED: Final = 500


@final
class Planner:
    def __init__(self, ease: int, guesses: int) -> None:
        """Each play is tried with the kindest reserves and this many guesses, in a game of this ease."""
        self._ease = ease
        self._guesses = guesses
        self._targets: dict[object, Card] = {}

    def move(self, table: FourPiles, moves: list[Move]) -> Move:
        # Turning singly reaches every card, so then there is nothing to gain by leaving one in the waste.
        tops = table.tops() if table.cards_per_turn == 1 else table.reserve_tops()
        top = _first_taken(tops, table, settled_starters(table))
        if top is not None:
            return PLAY(top)
        if table.stock.holds(HIDDEN):
            # Looking costs nothing, so long as this pass is in step with the later ones.
            is_fleeting = len(table.waste) % table.cards_per_turn and PLAY(table.waste.top) in moves
            return PLAY(table.waste.top) if is_fleeting else TURN()
        move = PLAY(self.target(table))
        return move if move in moves else TURN()

    def target(self, table: FourPiles) -> Card:
        """The next card to play. It is remembered only to save choosing it again at every turn."""
        step, turned = table.cards_per_turn, len(table.waste)
        laid_out = (cards_in_rows(table), known_of_reserves(table))
        key = (tuple(table.talon()), step, turned if turned % step else 0, laid_out)
        card = self._targets.get(key)
        if card is None:
            if len(self._targets) > _MOST_REMEMBERED:
                self._targets.clear()
            card = self._targets[key] = self._chosen(table)
        return card

    def _chosen(self, table: FourPiles) -> Card:
        starters = settled_starters(table)
        dig = Dig(table, starters)
        if not dig.frees_a_reserve and len(starters) < len(NUMBERS):
            starters = row_orders(table)[self._prospect(table).order]
            top = _first_taken(table.reserve_tops(), table, starters)
            if top is not None:
                return top
            dig = Dig(table, starters)
        if dig.ranking:
            return DECK[self._safest(table, dig.ranking).bit_length() - 1]
        return next(card for card in table.reserve_tops() + table.within_reach() if table.fits(card))

    def _prospect(self, table: FourPiles) -> Prospect:
        """The best order of the rows in which the talon's cards can all be reached in time."""
        ranked = prospects(table)
        if len(ranked) > 1:
            kindest = kindest_reserves(table)
            for prospect in ranked:
                if prospect.wins and Trial(table, kindest, self._ease).is_won(
                    prospect.order, 0, len(table.waste)
                ):
                    return prospect
        return ranked[0]

    def _safest(self, table: FourPiles, ranking: list[CardSet]) -> CardSet:
        """The first card after which the most trials can still be won."""
        if len(ranking) == 1 or table.cards_per_turn == 1:
            return ranking[0]
        prospect, talon = self._prospect(table), [card.bit for card in table.talon()]
        imagined = [kindest_reserves(table), *prospect.wins[: self._guesses]]
        trials = [Trial(table, reserves, self._ease) for reserves in imagined]
        best, most = ranking[0], 0
        for bit in ranking:
            wins = len([trial for trial in trials if trial.is_won(prospect.order, bit, talon.index(bit))])
            if wins == len(trials):
                return bit
            if wins > most:
                best, most = bit, wins
        return best


def settled_starters(table: FourPiles) -> list[Card]:
    """The first cards of the rows that are started, and of the last if there is no choice left."""
    started = table.starters()
    return row_orders(table)[0] if len(started) == len(NUMBERS) - 1 else started


def _first_taken(cards: list[Card], table: FourPiles, starters: list[Card]) -> Card | None:
    playable = seeping(cards_in_rows(table), starters)
    return next((card for card in cards if card.is_among(playable)), None)


_PLANNER: Final = Planner(ease=3, guesses=0)


def choose(table: FourPiles, seat: int, moves: list[Move], random: Random) -> Move | None:
    return moves[0] if len(moves) == 1 else _PLANNER.move(table, moves)
