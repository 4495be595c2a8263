"""Face Cards On The Edge for the solver.

No cell is chosen during the search. It follows the lines that win the loose grid, and keeps those whose
cards can be given cells. So a step is to remove one set, or to turn cards until the grid is full.
"""

from itertools import combinations, product
from typing import Any, NamedTuple

from cardnight.engine.cards import ACE, TEN, Card
from cardnight.engine.puzzles import Line, Puzzle
from cardnight.games.face_cards.grid import CELLS, OWNERS, is_face
from cardnight.games.face_cards.loose_grid import BLOCKED, LooseGrid, packed
from cardnight.games.face_cards.rules import PLACE, REMOVE, RESUME, FaceCards
from cardnight.games.face_cards.seating import NOBODY, Round, seating
from cardnight.games.face_cards.tallies import count_in, tally_of


class _State(NamedTuple):
    #: How many cards have been placed since the start.
    placed: int
    #: The number cards in the grid, oldest first.
    numbers: tuple[Card, ...]
    #: The cards removed since the grid was full.
    removed: frozenset[Card]
    rounds: tuple[Round, ...]
    #: For each round, how many cards had been placed by its end.
    ends: tuple[int, ...]


class FaceCardsPuzzle(Puzzle):
    def __init__(self, table: FaceCards) -> None:
        super().__init__(table)
        self._loose = self.easier = LooseGrid(table)
        self._is_placing = bool(table.turned.cards)
        self._empty = tuple([OWNERS.get(cell, NOBODY) for cell in table.free_among(CELLS)])
        #: The owner of the cell of each number card that is in the grid at the start.
        self._owner_under = {
            card: OWNERS.get(cell, NOBODY)
            for cell in CELLS
            for card in table.cell(cell).cards
            if not is_face(card)
        }
        self._pins = {table.cell(cell).top: 1 << pin for pin, cell in enumerate(self._loose.pinned)}
        self._turn_of = {card: at for at, card in enumerate(self._loose.coming)}
        edges_first = sorted(self._owner_under, key=self._pins.__contains__, reverse=True)
        self.start = _State(0, tuple(edges_first), frozenset(), (), ())

    def eased(self, state: Any) -> Any:
        pins = sum([self._pins.get(card, 0) for card in state.numbers])
        return packed(tally_of(state.numbers), state.placed, pins)

    def steps(self, state: Any) -> list[Any]:
        if self._is_placing and not state.rounds:
            return self._filled(state)
        tens = self._loose.tens.within(tally_of(state.numbers))
        return [_without(state, cards) for ten in tens for cards in self._choices(state, ten)] + self._filled(
            state
        )

    def is_won(self, state: Any) -> bool:
        return bool(state.placed == len(self._loose.coming))

    def follow(self, path: list[Any], line: Line) -> None:
        table: FaceCards = line.table
        owners = self._owners_for(path)
        for at in range(1, len(path)):
            before, after = path[at - 1], path[at]
            if after.removed:
                line.play(REMOVE.of(list(after.removed - before.removed)))
                continue
            if not table.turned.cards:
                line.play(RESUME())
            batch = self._loose.coming[before.placed : after.placed]
            free = table.free_among(CELLS)
            cells: dict[Card, int] = {}
            for card in sorted(batch, key=owners.__contains__, reverse=True):
                wanted = owners.get(card, NOBODY)
                cells[card] = next((cell for cell in free if OWNERS.get(cell, NOBODY) == wanted), free[0])
                free.remove(cells[card])
            for card in batch:
                line.play(PLACE(number=cells[card]))

    def _choices(self, state: _State, ten: int) -> list[list[Card]]:
        """The ways to pick a set of these ranks. Cards of a rank differ only in where they came from."""
        ways: list[list[tuple[Card, ...]]] = []
        for rank in range(ACE, TEN + 1):
            if count := count_in(ten, rank):
                unlike: dict[tuple[int, ...], tuple[Card, ...]] = {}
                for cards in combinations([card for card in state.numbers if card.rank == rank], count):
                    unlike.setdefault(tuple(sorted([self._origin(state, card) for card in cards])), cards)
                ways.append(list(unlike.values()))
        return [[card for cards in way for card in cards] for way in product(*ways)]

    def _origin(self, state: _State, card: Card) -> int:
        """The round in which a card was placed; or below 0, by its cell's owner, if it was there before."""
        if card in self._owner_under:
            return -1 - self._owner_under[card]
        return len([end for end in state.ends if end <= self._turn_of[card]])

    def _filled(self, state: _State) -> list[_State]:
        """The state after the next batch, if there is room for one and its face cards can be seated."""
        loose = self._loose.filled(self.eased(state))
        end = self._loose.placed(loose)
        if loose == BLOCKED or end == state.placed:
            return []
        batch = self._loose.coming[state.placed : end]
        known = [self._owner_under[card] for card in state.removed if card in self._owner_under]
        latest = Round(
            tuple(sorted(known if state.rounds else [*known, *self._empty])),
            tuple(sorted([self._origin(state, card) for card in state.removed if card in self._turn_of])),
            tuple([card.rank for card in batch if is_face(card)]),
        )
        rounds = (*state.rounds, latest)
        if latest.faces and seating(rounds) is None:
            return []
        numbers = (*state.numbers, *[card for card in batch if not is_face(card)])
        return [_State(end, numbers, frozenset(), rounds, (*state.ends, end))]

    def _owners_for(self, path: list[Any]) -> dict[Card, int]:
        """Whose cell each card must be given, for those with which it matters."""
        owners = {card: card.rank for card in self._loose.coming if is_face(card)}
        last = path[-1]
        before_batches = [path[at - 1] for at in range(1, len(path)) if not path[at].removed]
        for state, ranks in zip(before_batches, seating(last.rounds) or [], strict=True):
            cards = [card for card in self._loose.coming if card in state.removed]
            owners |= {card: rank for card, rank in zip(cards, ranks, strict=True) if rank != NOBODY}
        return owners


def _without(state: _State, cards: list[Card]) -> _State:
    numbers = tuple([card for card in state.numbers if card not in cards])
    return _State(state.placed, numbers, state.removed.union(cards), state.rounds, state.ends)
