"""Moves, and the verbs from which a game makes them."""

from collections.abc import Callable, Sequence
from typing import Any, Final, final

from mypy_extensions import i64

from cardnight.engine.cards.cards import DECK, HIDDEN, JOKER, Card, in_order, lowest_index
from cardnight.engine.notation.grammar import JOKER_NAMES, Part

_MOST_REMEMBERED: Final = 20_000
_CARDS: Final = 54
_SMALL_NUMBERS: Final = 16


@final
class Move:
    """One move. `str(move)` is its notation, and moves with the same notation are equal."""

    def __init__(
        self, text: str, form: "Verb | None", cards: tuple[Card, ...], numbers: tuple[int, ...]
    ) -> None:
        self.text: Final = text
        #: None in a move that was unpickled, which `play` reads again from its text.
        self.form: Final = form
        self.verb: Final = text.partition(" ")[0] if form is None else form.name
        self.cards: Final = cards
        #: Whatever is not a card: places, ranks, suits and dice.
        self.numbers: Final = numbers
        self.card: Final = cards[0] if cards else HIDDEN
        self.number: Final = numbers[0] if numbers else 0
        self.last_number: Final = numbers[-1] if numbers else 0

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Move {self.text}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and other.text == self.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __reduce__(self) -> tuple[Any, ...]:
        return Move, (self.text, None, self.cards, self.numbers)


@final
class Verb:
    """One form of move, such as `Verb("move", CARD, Number("pile", 1, 4))`.

    `reveals` marks a move that can draw, roll, ask or turn up a card, which must end its batch.
    `aside` marks a move that leaves the other seats' prompts standing: one made out of turn, or
    while others move too.
    """

    def __init__(
        self,
        name: str,
        *parts: Part,
        does: str,
        reveals: bool = False,
        aside: bool = False,
        aliases: tuple[str, ...] = (),
    ) -> None:
        self.name: Final = name
        self.parts: Final = parts
        self.does: Final = does
        self.reveals: Final = reveals
        self.aside: Final = aside
        self.aliases: Final = aliases
        self.names_jokers: Final = JOKER_NAMES in parts
        self.usage: Final = " ".join([name, *[part.usage for part in parts]])
        #: Each move is made once. Those with few and small parts are looked up by index, for speed.
        self._small: Final[list[Move | None]] = [None] * (_CARDS * (_SMALL_NUMBERS + 1))
        self._pairs: Final[list[Move | None]] = [None] * (_SMALL_NUMBERS * _SMALL_NUMBERS)
        #: By the set of first numbers: the pairs for each low byte of the seconds, then each high one.
        self._rows: Final[dict[int, list[list[Move] | None]]] = {}
        self._large: Final[dict[tuple[tuple[Card, ...], tuple[int, ...]], Move]] = {}

    def __call__(self, card: Card = HIDDEN, number: int | None = None) -> Move:
        """The move with at most one card and one number: `DRAW()`, `PLAY(card)`, `TAKE(number=2)`."""
        return self.with_card(card) if number is None else self._with_number(card, number)

    def with_card(self, card: Card) -> Move:
        """`PLAY(card)` without Python's calling convention."""
        return self._small[card.index] or self._keep(self._small, card.index, card, ())

    def pair(self, first: i64, second: i64) -> Move:
        """The move with two numbers and no cards: `ASK.pair(seat, rank)`."""
        if not (0 <= first < _SMALL_NUMBERS and 0 <= second < _SMALL_NUMBERS):
            return self.of((), (first, second))
        key = first * _SMALL_NUMBERS + second
        return self._pairs[key] or self._keep(self._pairs, key, HIDDEN, (first, second))

    def pairs(self, firsts: i64, seconds: i64) -> list[Move]:
        """Every `pair` from two sets of numbers below 16, with the first changing fastest. Bit `n` is `n`."""
        rows = self._rows.get(firsts)
        if rows is None:
            rows = self._rows[firsts] = [None] * 512
        low, high = seconds & 0xFF, 256 + (seconds >> 8)
        lower, higher = rows[low], rows[high]
        if lower is None:
            lower = rows[low] = self._each_pair(firsts, low)
        if higher is None:
            higher = rows[high] = self._each_pair(firsts, seconds - low)
        return lower + higher

    def of(self, cards: Sequence[Card] = (), numbers: Sequence[int] = ()) -> Move:
        """The move with these cards and numbers, given in the order of the verb's parts."""
        if len(cards) == len(numbers) == 1 and cards[0] is not HIDDEN and 0 <= numbers[0] < _SMALL_NUMBERS:
            return self._with_number(cards[0], numbers[0])
        key = (tuple(cards), tuple(numbers))
        move = self._large.get(key)
        if move is None:
            if len(self._large) > _MOST_REMEMBERED:
                self._large.clear()
            move = self._large[key] = self._build(list(cards), list(numbers))
        return move

    def _each_pair(self, firsts: int, seconds: int) -> list[Move]:
        return [self.pair(first, second) for second in _numbers_in(seconds) for first in _numbers_in(firsts)]

    def _with_number(self, card: Card, number: int) -> Move:
        if not 0 <= number < _SMALL_NUMBERS:
            return self.of(() if card is HIDDEN else (card,), (number,))
        key = card.index + _CARDS * (number + 1)
        return self._small[key] or self._keep(self._small, key, card, (number,))

    def _keep(self, made: list[Move | None], key: int, card: Card, numbers: tuple[int, ...]) -> Move:
        move = made[key] = self._build([] if card is HIDDEN else [card], list(numbers))
        return move

    def _build(self, cards: list[Card], numbers: list[int]) -> Move:
        words = [self.name]
        card_at = number_at = 0
        for part in self.parts:
            if part.takes_cards:
                end = len(cards) if part.repeats else card_at + 1
                cards[card_at:end] = in_order(cards[card_at:end])
                words += [card.text for card in cards[card_at:end]]
                card_at = end
            else:
                end = len(numbers) if part.repeats else number_at + 1
                numbers[number_at:end] = sorted(numbers[number_at:end])
                for number in numbers[number_at:end]:
                    if part is JOKER_NAMES and JOKER.text in words:
                        words[words.index(JOKER.text)] = part.write(number)
                    else:
                        words.append(part.write(number))
                number_at = end
        return Move(" ".join(words), self, tuple(cards), tuple(numbers))


def _numbers_in(numbers: int) -> list[int]:
    return [number for number in range(_SMALL_NUMBERS) if numbers >> number & 1]


@final
class MovesByCard:
    """The moves that can be made with each card, where only the set-up decides them: see `Setup.piece`."""

    def __init__(self, moves_with: Callable[[Card], list[Move]]) -> None:
        self._by_index: Final = [moves_with(card) for card in (*DECK, JOKER)]

    def of(self, cards: i64) -> list[Move]:
        """The moves with each card of a set, in the cards' order."""
        moves: list[Move] = []
        while cards:
            for move in self._by_index[lowest_index(cards)]:
                moves.append(move)
            cards &= cards - 1
        return moves
