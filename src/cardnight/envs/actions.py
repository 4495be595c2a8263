"""A small fixed set of actions, from which every listed move is put together.

An action picks a card or a die, or commits to a verb and its numbers, or declines. Picks that can
lead to only one move, and that name all of it, play it with no commit.
"""

from collections import Counter
from itertools import product
from operator import index
from typing import Final, NamedTuple, SupportsIndex

from cardnight.engine.cards.cards import DECK, JOKER
from cardnight.engine.errors import IllegalMove
from cardnight.engine.notation.moves import Move, Verb

DECLINE: Final = "decline"


class Recipe(NamedTuple):
    move: Move
    #: The picks that must come first and in this order, and then those that may come in any.
    ordered: list[int]
    unordered: Counter[int]
    commit: int


class Actions:
    def __init__(self, verbs: tuple[Verb, ...]) -> None:
        self.names: list[str] = []
        parts = [part for verb in verbs for part in verb.parts]
        if any(part.takes_cards for part in parts):
            self.names += [f"pick {card.text}" for card in (*DECK, JOKER)]
        faces = {face for part in parts if part.repeats for face in part.values}
        self._pick_of_face = {face: self._add(f"pick {face}") for face in sorted(faces)}
        #: The picks are the actions below this number.
        self.picks = len(self.names)
        self._commits: dict[tuple[Verb, tuple[int, ...]], int] = {}
        for verb in verbs:
            fixed = [part for part in verb.parts if not part.takes_cards and not part.repeats]
            for numbers in product(*[part.values for part in fixed]):
                words = [part.write(number) for part, number in zip(fixed, numbers, strict=True)]
                self._commits[verb, numbers] = self._add(" ".join([verb.name, *words]))
        self.decline = self._add(DECLINE)

    def recipe(self, move: Move) -> Recipe:
        verb = move.form
        assert verb is not None
        cards = sum(part.takes_cards and not part.repeats for part in verb.parts)
        numbers = sum(not part.takes_cards and not part.repeats for part in verb.parts)
        picks = [card.index for card in move.cards]
        picks += [self._pick_of_face[face] for face in move.numbers[numbers:]]
        return Recipe(
            move, picks[:cards], Counter(picks[cards:]), self._commits[verb, move.numbers[:numbers]]
        )

    def _add(self, name: str) -> int:
        self.names.append(name)
        return len(self.names) - 1


class Decision:
    """One seat's move, while it is being put together."""

    def __init__(self, actions: Actions, moves: list[Move], may_decline: bool) -> None:
        self._actions = actions
        self._recipes = [actions.recipe(move) for move in moves]
        self._may_decline = may_decline
        self.picked: list[int] = []
        self.is_made = False
        #: Once it is made; None for a chance that was let go.
        self.move: Move | None = None

    def open_actions(self) -> set[int]:
        actions = {action for recipe in self._recipes for action in self._next_for(recipe)}
        return actions | {self._actions.decline} if self._may_decline and not self.picked else actions

    def take(self, given: SupportsIndex) -> None:
        try:
            action = index(given)
        except TypeError:
            raise TypeError(f"An action is one whole number, not {given!r}: see action_names.") from None
        if action not in self.open_actions():
            names = self._actions.names
            named = f"{action} ({names[action]})" if 0 <= action < len(names) else action
            raise IllegalMove(f"Action {named} is not open now: see the action mask.")
        self._recipes = [recipe for recipe in self._recipes if action in self._next_for(recipe)]
        if action < self._actions.picks:
            self.picked.append(action)
            if len(self._recipes) > 1 or self._next_for(self._recipes[0]) != [self._recipes[0].commit]:
                return
        self.is_made = True
        self.move = self._recipes[0].move if self._recipes else None

    def _next_for(self, recipe: Recipe) -> list[int]:
        done = len(self.picked)
        if done < len(recipe.ordered):
            return [recipe.ordered[done]]
        if done == len(recipe.ordered) + recipe.unordered.total():
            return [recipe.commit]
        return list(recipe.unordered - Counter(self.picked[len(recipe.ordered) :]))
