"""Shuffles and rolls: first those that were scripted, then a stream of random numbers."""

from collections.abc import Iterable
from typing import Any, Final, final

from cardnight.engine.cards.cards import Card, in_order
from cardnight.engine.cards.randomness import Random
from cardnight.engine.errors import quoted
from cardnight.engine.notation.spelling import card_spelt, number_spelt, words_of

SHUFFLE: Final = "shuffle"
ROLL: Final = "roll"

#: Room for several decks with every card spelt out.
_LONGEST_OUTCOME: Final = 10_000


@final
class Outcome:
    """One scripted shuffle (its top cards, top first) or roll."""

    def __init__(self, kind: str, cards: list[Card], dice: list[int]) -> None:
        self.kind = kind
        self.cards = cards
        self.dice = dice

    def misfit_as_shuffle(self, cards: list[Card]) -> str | None:
        if self.kind != SHUFFLE:
            return "The game needs a shuffle here, but the script has a roll."
        rest = cards.copy()
        for card in self.cards:
            if card not in rest:
                trouble = (
                    "too often" if card in cards else "although it is not among the cards being shuffled"
                )
                return f"The scripted shuffle names {card.text} {trouble}."
            rest.remove(card)
        return None

    def misfit_as_roll(self, count: int) -> str | None:
        if self.kind != ROLL:
            return "The game needs a roll here, but the script has a shuffle."
        if len(self.dice) != count:
            return f"The scripted roll has {len(self.dice)} dice, but {count} are being rolled."
        return None

    def __reduce__(self) -> tuple[Any, ...]:
        return Outcome, (self.kind, self.cards, self.dice)


def read_outcome(text: object) -> Outcome:
    if isinstance(text, str) and len(text) > _LONGEST_OUTCOME:
        raise ValueError(f"{quoted(text)} is too long to be a shuffle or a roll.")
    words = words_of(text) if isinstance(text, str) else []
    if not words or words[0] not in (SHUFFLE, ROLL):
        raise ValueError(f"An outcome is like 'shuffle AS KD' or 'roll 1 4 4 5 6', not {quoted(text)}.")
    outcome = Outcome(words[0], [], [])
    for word in words[1:]:
        card, face = card_spelt(word), number_spelt(word)
        if outcome.kind == SHUFFLE and card is not None:
            outcome.cards.append(card)
        elif outcome.kind == ROLL and face is not None and 1 <= face <= 6:
            outcome.dice.append(face)
        else:
            wanted = "a card" if outcome.kind == SHUFFLE else "a die from 1 to 6"
            raise ValueError(f"In {quoted(text)}, {quoted(word)} is not {wanted}.")
    return outcome


def read_script(texts: object) -> tuple[Outcome, ...]:
    if not isinstance(texts, (tuple, Iterable)):  # asking the abstract class is slow
        raise ValueError(f"A chance script is a list of shuffles and rolls, not {quoted(texts)}.")
    return tuple([read_outcome(text) for text in ([texts] if isinstance(texts, str) else texts)])


@final
class Chance:
    """With no `source` nothing is left to chance: a replay must script every outcome in full.

    A scripted outcome that does not fit is a `ValueError`, unless play `may_stray` from the line
    that the script was written for. Then the rest of the script is dropped.
    """

    def __init__(
        self, source: Random | None, script: tuple[Outcome, ...] = (), may_stray: bool = False
    ) -> None:
        self.source = source
        self.script = script
        self.may_stray = may_stray

    def shuffled(self, cards: list[Card]) -> list[Card]:
        """These cards in a new order, top first."""
        rest = in_order(cards)
        outcome = self._next(self.script[0].misfit_as_shuffle(cards)) if self.script else None
        top = [] if outcome is None else outcome.cards
        for card in top:
            rest.remove(card)
        if self.source is not None:
            self.source.shuffle(rest)
        elif rest:
            raise ValueError(f"{len(rest)} of the cards being shuffled are missing.")
        return top + rest if top else rest

    def rolled(self, count: int) -> list[int]:
        outcome = self._next(self.script[0].misfit_as_roll(count)) if self.script else None
        if outcome is not None:
            return outcome.dice.copy()
        if self.source is None:
            raise ValueError("A roll is missing.")
        return [self.source.below(6) + 1 for _ in range(count)]

    def copy(self) -> "Chance":
        return Chance(None if self.source is None else self.source.copy(), self.script, self.may_stray)

    def __reduce__(self) -> tuple[Any, ...]:
        return Chance, (self.source, self.script, self.may_stray)

    def _next(self, misfit: str | None) -> Outcome | None:
        outcome, self.script = self.script[0], self.script[1:]
        if misfit is None:
            return outcome
        if not self.may_stray:
            raise ValueError(misfit)
        self.script = ()
        return None
