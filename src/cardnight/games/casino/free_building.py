"""The house rule of free building: an owner may build on, and any card may be part of a stack."""

from typing import ClassVar, Final

from cardnight.engine.cards.cards import Card
from cardnight.engine.cards.sums import rank_sum
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.setup import Setup
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase
from cardnight.games.casino.rules import CARDS_DEALT, Casino
from cardnight.games.casino.table_cards import MOST_LISTED
from cardnight.games.casino.verbs import BUILD, STACK, STACK_AS, TAKE, TRAIL

#: A seat cannot own more, since it must keep one of its cards to take them with.
_MOST_PILES: Final = CARDS_DEALT - 1


class FreeBuilding(Casino):
    VERBS: ClassVar[tuple[Verb, ...]] = (TRAIL, TAKE, BUILD, STACK, STACK_AS)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, _MOST_PILES)
        self.owner_may_build = True

    def piling_moves(self, seat: int, card: Card) -> list[Move]:
        moves = super().piling_moves(seat, card)
        for value in self.values_held_above(seat, card):
            builds = self.builds_of(value - card.rank)
            # The choices are listed again with each build.
            choices = self.groups_for(value, [card, *self.loose.cards], MOST_LISTED // max(len(builds), 1))
            stacks = [groups for groups in choices if card in groups and rank_sum(groups) > value]
            for raised in builds:
                stacks += [raised + groups for groups in choices if card not in groups]
            for stack in stacks:
                moves.append(STACK_AS.of([card, *[other for other in stack if other is not card]], (value,)))
        return moves

    def stack_refusal(self, move: Move, value: int) -> Phrase | None:
        """The card played is a group alone, or with loose cards, or with one build that it raises."""
        cards = move.cards
        for raised in self.builds_of(value - move.card.rank):
            if raised[0] in cards:
                rest = [card for card in cards[1:] if card not in raised]
                return self.groups_refusal(value, rest) if rest else _only_one_group(value)
        if rank_sum(cards) == value:
            return _only_one_group(value)
        return self.groups_refusal(value, cards)


def _only_one_group(value: int) -> Phrase:
    line = template("These make one group of {value}, which is a build: a stack needs two or more.")
    return Phrase(line, value=value)


def rules_for(setup: Setup) -> Casino:
    return FreeBuilding(setup) if setup.flag("free_building") else Casino(setup)
