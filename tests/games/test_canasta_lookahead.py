"""Canasta's refusal of dead ends, against a search of the whole turn that is written from the rules alone.

The search knows a card by its rank: "K" is a natural, "2" a two, "*" a joker and "r" a red three.
The one nine is a card that can never be melded.
"""

import random
from collections import Counter
from functools import cache
from itertools import combinations
from typing import NamedTuple

import pytest

from cardnight.engine.cards import DECK_WITH_JOKERS, RANK_LETTERS, card_named
from cardnight.games.canasta.rules import DISCARD, MELD, PICKUP
from tests.games.canasta_positions import position

RANKS = "5KA"
POINTS = {"5": 5, "K": 10, "A": 20, "2": 20, "*": 50, "9": 10}


class Turn(NamedTuple):
    hand: str
    #: A meld, perhaps empty, for each of RANKS.
    melds: tuple[str, ...]
    needed: int
    #: The rest of a pile that has been picked up, until it joins the hand.
    owed: str = ""


def kinds(cards):
    return "".join(sorted({"JK": "*", "3H": "r", "3D": "r"}.get(card.text, card.text[0]) for card in cards))


def wilds(cards):
    return cards.count("2") + cards.count("*")


def after_laying(turn, rank, cards, top=""):
    """The turn after a meld, or None if that is no meld."""
    at = RANKS.index(rank)
    meld = "".join(sorted(turn.melds[at] + cards + top))
    if meld.count(rank) + wilds(meld) < len(meld) or len(meld) < 3 or meld.count(rank) < 2:
        return None
    if wilds(cards) and (wilds(meld) > 3 or len(meld) > 7):
        return None
    hand = "".join((Counter(turn.hand) - Counter(cards)).elements())
    needed = max(turn.needed - sum(POINTS[card] for card in cards + top), 0)
    hand, owed = (hand, turn.owed) if needed else (hand + turn.owed.replace("r", ""), "")
    return Turn("".join(sorted(hand)), (*turn.melds[:at], meld, *turn.melds[at + 1 :]), needed, owed)


def every_choice(cards):
    return dict.fromkeys(some for size in range(1, len(cards) + 1) for some in combinations(cards, size))


@cache
def next_turns(turn):
    """After each meld of any size."""
    choices = [(rank, [card for card in turn.hand if card in rank + "2*"]) for rank in RANKS]
    turns = [
        after_laying(turn, rank, "".join(some)) for rank, cards in choices for some in every_choice(cards)
    ]
    return [after for after in turns if after]


def can_stop(turn):
    has_begun_opening = turn.needed and any(turn.melds)
    return not has_begun_opening and (len(turn.hand) >= 2 or any(len(meld) >= 7 for meld in turn.melds))


@cache
def endings(turn):
    """Each way in which the turn can stand when the hand is empty, or just before the discard."""
    return frozenset([turn] if can_stop(turn) else []).union(*map(endings, next_turns(turn)))


def turn_of(table):
    melds = tuple(kinds(table.meld(0, RANK_LETTERS.index(rank)).cards) for rank in RANKS)
    owed = kinds(table.pile.cards) if table.is_owed_pile else ""
    return Turn(kinds(table.hands[0].cards), melds, table.still_needed(0), owed)


def random_position(seed):
    """Few ranks and small hands, so that the minimum and the last card are usually at stake."""
    rng = random.Random(seed)
    deck = [card.text for card in DECK_WITH_JOKERS * 2 if card.rank != 9] + ["9C"]
    rng.shuffle(deck)

    def take(*wanted):
        found = next(text for text in deck if kinds([card_named(text)]) in wanted)
        deck.remove(found)
        return found

    melds = [
        " ".join([take(rank), take(rank), *[take(rank, "2") for _ in range(rng.randint(1, 4))]])
        for rank in rng.sample(RANKS, rng.choice([0, 0, 1, 2]))
    ]
    top = rng.choice(RANKS)
    pile = [take(top, "2")]
    pile[:0] = [take(rng.choice("r29"), *RANKS) for _ in range(rng.choice([0, 1, 1, 2]))]
    liked = [top, rng.choice(RANKS), "9", *rng.choice(["2", "2*"])]
    drawn = rng.random() < 0.4
    hand = [take(*liked) for _ in range(rng.randint(1 + drawn, 4 if melds else 8))]
    return position(
        " ".join(hand),
        "8S",
        pile=" ".join(pile),
        melds={0: ",".join(melds)} if melds else {},
        drawn=drawn,
        picked_up=[0] if melds else [],
        scores=[rng.choice([-5, 0, 1500, 3000]), 0],
    ).table


def candidates(table):
    """Each meld or pickup of any size that is well formed, with the turn that it would leave."""
    turn, hand = turn_of(table), table.hands[0].cards
    if table.has_drawn:
        for rank in RANKS:
            for some in every_choice([card for card in hand if kinds([card]) in rank + "2*"]):
                yield MELD.of(some, [RANK_LETTERS.index(rank)]), after_laying(turn, rank, kinds(some))
        return
    top, rest = kinds([table.pile.top]), kinds(table.pile.cards[:-1])
    has_meld = top in RANKS and bool(turn.melds[RANKS.index(top)])
    for some in [(), *dict.fromkeys(combinations(hand, 2))] if top in RANKS else []:
        named = kinds(some)
        with_wild = named in ("2" + top, "*" + top) and table.has_picked_up[0] and not has_meld
        is_way = named == top * 2 or (not wilds(rest) and (with_wild or (has_meld and not named)))
        yield PICKUP.of(some), after_laying(turn._replace(owed=rest), top, named, top) if is_way else None


def explore(table, verdicts, seen):
    """Judge every move in every position that listed moves reach, and return where they can stop."""
    turn = turn_of(table)
    if table.has_drawn and turn in seen:
        return set()
    seen.add(turn if table.has_drawn else None)
    leads_to = {}
    for move, after in candidates(table):
        is_legal = after is not None and bool(endings(after))
        assert (table.refusal(0, move) is None) == is_legal, f"{move} in {turn}"
        verdicts[after is not None, is_legal] += 1
        leads_to[move] = after
    moves = table.moves(0)
    stops = {turn} if any(move.form is DISCARD for move in moves) else set()
    for move in leads_to.keys() & moves:
        twin = table.copy()
        twin.apply(0, move)
        assert (twin.result is not None) == (not leads_to[move].hand)
        if twin.result is None:
            assert turn_of(twin) == leads_to[move]
        stops |= {leads_to[move]} if twin.result else explore(twin, verdicts, seen)
    return stops


@pytest.mark.parametrize("first_seed", [0, 400])
def test_exactly_the_dead_ends_are_refused_and_small_steps_reach_every_ending(first_seed):
    verdicts = Counter()
    for seed in range(first_seed, first_seed + 400):
        table = random_position(seed)
        starts = [turn_of(table)] if table.has_drawn else [after for _, after in candidates(table) if after]
        assert explore(table, verdicts, set()) == set().union(*map(endings, starts)), f"seed {seed}"
    assert min(verdicts[True, True], verdicts[True, False]) > 50
