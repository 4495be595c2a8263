"""Shuffles and rolls: first those that were scripted, then a stream of random numbers."""

from collections.abc import Iterable
from typing import Any, Final, final

from cardnight.engine.cards import Card, in_order
from cardnight.engine.errors import quoted
from cardnight.engine.randomness import Random
from cardnight.engine.spelling import card_spelt, number_spelt, words_of

SHUFFLE: Final = "shuffle"
ROLL: Final = "roll"


@final
class Outcome:
    """One scripted shuffle (its top cards, top first) or roll."""

    def __init__(self, kind: str, cards: list[Card], dice: list[int]) -> None:
        self.kind = kind
        self.cards = cards
        self.dice = dice

    def __reduce__(self) -> tuple[Any, ...]:
        return Outcome, (self.kind, self.cards, self.dice)


def read_outcome(text: object) -> Outcome:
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


def read_script(texts: Iterable[object]) -> tuple[Outcome, ...]:
    return tuple([read_outcome(text) for text in ([texts] if isinstance(texts, str) else texts)])


@final
class Chance:
    """With no `source` nothing is left to chance: a replay must script every outcome in full."""

    def __init__(self, source: Random | None, script: tuple[Outcome, ...] = ()) -> None:
        self.source = source
        self.script = script

    def shuffled(self, cards: list[Card]) -> list[Card]:
        """These cards in a new order, top first."""
        rest = in_order(cards)
        top = self._next(SHUFFLE).cards if self.script else []
        for card in top:
            if card not in rest:
                trouble = (
                    "too often" if card in cards else "although it is not among the cards being shuffled"
                )
                raise ValueError(f"The scripted shuffle names {card.text} {trouble}.")
            rest.remove(card)
        if rest:
            self._source(f"{len(rest)} of the cards being shuffled are missing").shuffle(rest)
        return top + rest

    def rolled(self, count: int) -> list[int]:
        if not self.script:
            source = self._source("A roll is missing")
            return [source.below(6) + 1 for _ in range(count)]
        dice = self._next(ROLL).dice
        # A copy may roll fewer dice than the game that the script was written for; a replay may not.
        if len(dice) < count or (len(dice) > count and self.source is None):
            raise ValueError(f"The scripted roll has {len(dice)} dice, but {count} are being rolled.")
        return dice[:count]

    def copy(self) -> "Chance":
        return Chance(None if self.source is None else self.source.copy(), self.script)

    def __reduce__(self) -> tuple[Any, ...]:
        return Chance, (self.source, self.script)

    def _next(self, kind: str) -> Outcome:
        outcome = self.script[0]
        if outcome.kind != kind:
            raise ValueError(f"The game needs a {kind} here, but the script has a {outcome.kind}.")
        self.script = self.script[1:]
        return outcome

    def _source(self, trouble: str) -> Random:
        if self.source is None:
            raise ValueError(f"{trouble}.")
        return self.source
