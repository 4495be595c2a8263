"""The books' freer building: an owner may build on, and any card may be part of a stack."""

from typing import ClassVar, Final

from cardnight.engine.cards.cards import Card, card_set
from cardnight.engine.cards.sums import rank_sum
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.setup import Setup
from cardnight.games.casino.groups import groups_for
from cardnight.games.casino.rules import CARDS_DEALT, Casino
from cardnight.games.casino.verbs import BUILD, STACK, STACK_AS, TAKE, TRAIL

#: One card of each deal must be kept to take them with.
_MOST_PILES: Final = CARDS_DEALT - 1


class FreeBuilding(Casino):
    VERBS: ClassVar[tuple[Verb, ...]] = (TRAIL, TAKE, BUILD, STACK, STACK_AS)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, _MOST_PILES)

    def owner_may_build(self) -> bool:
        return True

    def piling_moves(self, seat: int, card: Card) -> list[Move]:
        moves = super().piling_moves(seat, card)
        for value in self.values_held_above(seat, card):
            hauls = self.hauls(value, [card, *self.loose.cards])
            single_groups = set(groups_for(value, [card, *self.loose.cards]))
            stacks = [haul for haul in hauls if haul & card.bit and haul not in single_groups]
            for raised in self.builds_of(value - card.rank):
                stacks += [raised | haul for haul in hauls if not haul & card.bit]
            moves += [STACK_AS.of([card, *self.cards_among(stack)], (value,)) for stack in stacks]
        return moves

    def stack_refusal(self, move: Move, value: int) -> str | None:
        """The card played is a group alone, or with loose cards, or with one build that it raises."""
        cards = move.cards
        for raised in self.builds_of(value - move.card.rank):
            if raised & card_set(cards):
                rest = [card for card in cards[1:] if not card.bit & raised]
                return self.groups_refusal(value, rest) if rest else _only_one_group(value)
        if rank_sum(cards) == value:
            return _only_one_group(value)
        return self.groups_refusal(value, cards)


def _only_one_group(value: int) -> str:
    return f"These make one group of {value}, which is a build: a stack needs two or more."


def rules_for(setup: Setup) -> Casino:
    return FreeBuilding(setup) if setup.flag("free_building") else Casino(setup)
