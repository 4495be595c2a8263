"""Looking through the series of plays that a seat could make with the cards that it can see."""

from typing import Final, final

from cardnight.engine.cards.cards import KING, Card, CardSet
from cardnight.engine.cards.randomness import LARGEST_LIMIT, stream
from cardnight.games.spite_malice.bot.goal_distance import ranks_on_top
from cardnight.games.spite_malice.bot.situation import Situation
from cardnight.games.spite_malice.bot.steps import (
    FINISHED,
    FROM_HAND,
    HEIGHT_SHIFT,
    ONE_HIGHER,
    SOURCE_SHIFT,
    SOURCES,
    STANDING_MASK,
    STANDINGS,
    UNSTARTED,
    fit_at,
    hand_source,
    standings,
)
from cardnight.games.spite_malice.bot.weights import Weights
from cardnight.games.spite_malice.centre import ACES, FULL_PILE, WILD, rank_of
from cardnight.games.spite_malice.rules import SpiteAndMalice
from cardnight.games.spite_malice.verbs import GOAL

_GOAL_CARD: Final = 1000.0
#: A series that may not stop where it does, or that would let the game stall.
_OUT_OF_THE_QUESTION: Final = -1000.0
#: What each card costs on the way to the goal card. The rest should wait until the next one shows.
_FROM_A_PILE: Final = 2.0
_FROM_THE_HAND: Final = 2.5
_WILD_ON_THE_WAY: Final = 20.0
_GIFTS_AFTER_THE_GOAL: Final = 0.05


def _random_keys(count: int) -> list[int]:
    random = stream("keys", count)
    return [random.below(LARGEST_LIMIT) << 16 | random.below(1 << 16) for _ in range(count)]


#: A position's key is the sum of these, so the order of the plays that led to it does not matter.
_STANDING_KEYS: Final = [0, *_random_keys(STANDINGS)]
_SOURCE_KEYS: Final = _random_keys(SOURCES)


@final
class Plan:
    def __init__(self, steps: list[int], worth: float) -> None:
        self.steps = steps
        self.worth = worth

    def is_forced(self) -> bool:
        """Whether the search ran out before it found a series that may stop."""
        return self.worth < _OUT_OF_THE_QUESTION / 2

    def reaches_goal(self) -> bool:
        return bool(self.steps) and self.steps[-1] >> SOURCE_SHIFT == GOAL


@final
class Planner:
    """A series ends at the goal card or with the last card in hand, as new cards then show."""

    def __init__(self, table: SpiteAndMalice, seat: int, weights: Weights) -> None:
        self._situation = Situation(table, seat, weights)
        self._wanted = fit_at(table).wanted
        self._rationed = fit_at(table).rationed
        self._forces_aces = table.forces_aces
        self._goal = table.goals[seat].top
        self._hand = table.hands[seat].cards.copy()
        self._had_cards = bool(self._hand)
        self._must_play = not self._hand and not table.has_played
        #: The discard piles, and how many cards of each the series being tried has left.
        self._heaps = [pile.cards for pile in table.discards[seat]]
        self._depths = [len(heap) for heap in self._heaps]
        self._piles = _nearest_first(standings(table), rank_of(self._goal))
        self._room = len(table.centre) + 1 - len(self._piles)
        self._steps: list[int] = []
        self._seen: set[int] = set()
        self._positions_left = 0
        self._margin = 0.0
        self._best = 2 * _OUT_OF_THE_QUESTION
        self._plans: list[Plan] = []

    def best(self, most_positions: int) -> Plan:
        self._positions_left = most_positions
        self._explore(0, 0.0, 0.0)
        return self._plans[-1]

    def good_plans(self, most_positions: int, margin: float) -> list[Plan]:
        """Those that are within a margin of the best, which comes first."""
        self._margin = margin
        self.best(most_positions)
        plans = [plan for plan in self._plans if plan.worth > self._best - margin]
        return sorted(plans, key=lambda plan: -plan.worth)

    def best_after(self, step: int, most_positions: int) -> Plan:
        """The best series that begins with this play, however poor a play it is."""
        self._positions_left = most_positions
        source, at = step >> SOURCE_SHIFT, self._piles.index(step & STANDING_MASK)
        if source == GOAL:
            self._try_goal(at, 0.0)
        elif source < FROM_HAND:
            self._try_heap(source - 1, at, 0, 0.0, 0.0)
        else:
            self._try_hand([hand_source(card) for card in self._hand].index(source), at, 0, 0.0, 0.0)
        return self._plans[-1]

    def no_play(self) -> Plan:
        self._consider_stopping(0.0)
        return self._plans[-1]

    def _explore(self, key: int, worth: float, cost: float) -> None:
        self._positions_left -= 1
        if self._had_cards and not self._hand:
            self._consider_goal(cost)
            self._consider_stopping(worth)
        elif not self._consider_goal(cost):
            in_reach = self._consider_stopping(worth)
            for at in range(len(self._piles)):
                if not self._may_do_better(cost + _FROM_A_PILE):
                    break
                wanted = self._wants(at) & in_reach
                if wanted & ~WILD:
                    self._try_cards(wanted & ~WILD, at, key, worth, cost)
                may_go_wild = wanted & WILD and self._may_do_better(cost + _FROM_A_PILE + _WILD_ON_THE_WAY)
                if may_go_wild and not self._holds(wanted & ~WILD):
                    self._try_cards(wanted & WILD, at, key, worth, cost)

    def _may_do_better(self, cost: float) -> bool:
        """Whether a series that has cost this much is worth going on with."""
        return self._positions_left > 0 and _GOAL_CARD - cost > self._best

    def _wants(self, at: int) -> CardSet:
        standing = self._piles[at]
        return self._wanted[standing] if standing or self._room else 0

    def _holds(self, cards: CardSet) -> bool:
        for card in self._hand:  # noqa: SIM110 (a generator is slow when compiled)
            if card.bit & cards:
                return True
        return False

    def _try_cards(self, wanted: CardSet, at: int, key: int, worth: float, cost: float) -> None:
        hand, depths = self._hand, self._depths
        for place in range(len(hand)):
            if hand[place].bit & wanted:
                self._try_hand(place, at, key, worth, cost)
                break
        for place, heap in enumerate(self._heaps):
            depth = depths[place]
            if depth and heap[depth - 1].bit & wanted:
                self._try_heap(place, at, key, worth, cost)

    def _try_hand(self, place: int, at: int, key: int, worth: float, cost: float) -> None:
        card = self._hand.pop(place)
        self._try(card, hand_source(card), at, key, worth, cost + _FROM_THE_HAND)
        self._hand.insert(place, card)

    def _try_heap(self, place: int, at: int, key: int, worth: float, cost: float) -> None:
        heap, depth = self._heaps[place], self._depths[place]
        self._depths[place] = depth - 1
        dug = worth + self._situation.of_digging(heap, depth)
        self._try(heap[depth - 1], place + 1, at, key, dug, cost + _FROM_A_PILE)
        self._depths[place] = depth

    def _try(self, card: Card, source: int, at: int, key: int, worth: float, cost: float) -> None:
        piles, room = self._piles, self._room
        before = piles[at]
        after = before + ONE_HIGHER + (1 if card.bit & self._rationed else 0)
        key += _SOURCE_KEYS[source] + _STANDING_KEYS[after] - _STANDING_KEYS[before]
        if card.bit & WILD:
            cost += _WILD_ON_THE_WAY
        if key in self._seen or not self._may_do_better(cost):
            return
        self._seen.add(key)
        piles[at] = after
        if before == UNSTARTED:
            piles.append(UNSTARTED)
            self._room -= 1
        elif after >= FINISHED:
            self._room += 1
        self._steps.append(source << SOURCE_SHIFT | before)
        self._explore(key, worth + self._situation.of_play(card, after >> HEIGHT_SHIFT), cost)
        self._steps.pop()
        if before == UNSTARTED:
            piles.pop()
        piles[at], self._room = before, room

    def _consider_goal(self, cost: float) -> bool:
        piles, goal, fits = self._piles, self._goal.bit, False
        for at, standing in enumerate(piles):
            if goal & self._wanted[standing] and self._wants(at):
                fits = True
                self._try_goal(at, cost)
        return fits

    def _try_goal(self, at: int, cost: float) -> None:
        piles, standing = self._piles, self._piles[at]
        piles[at] = standing + ONE_HIGHER
        self._steps.append(GOAL << SOURCE_SHIFT | standing)
        gifts = self._situation.of_gifts(piles, self._room > 0)
        self._consider(_GOAL_CARD - cost + _GIFTS_AFTER_THE_GOAL * gifts)
        self._steps.pop()
        piles[at] = standing

    def _consider_stopping(self, worth: float) -> CardSet:
        """Returns the cards that could be played next."""
        cards = ranks = wilds = 0
        for card in self._hand:
            cards |= card.bit
            if card.bit & WILD:
                wilds += 1
            else:
                ranks |= 1 << card.rank
        for place, heap in enumerate(self._heaps):
            depth = self._depths[place]
            if depth:
                cards |= heap[depth - 1].bit
                on_top = ranks_on_top(heap, depth)
                ranks |= on_top
                wilds += on_top >> KING
        if self._best < _GOAL_CARD / 2:
            has_emptied_hand = self._had_cards and not self._hand
            is_ace_due = self._forces_aces and self._room > 0 and cards & ACES != 0 and not has_emptied_hand
            if is_ace_due or (self._must_play and not self._steps):
                worth += _OUT_OF_THE_QUESTION
            self._consider(
                worth
                + self._situation.of_stopping(self._piles, self._room > 0, ranks, wilds, has_emptied_hand)
            )
        return cards

    def _consider(self, worth: float) -> None:
        if worth > self._best - self._margin:
            self._plans.append(Plan(self._steps.copy(), worth))
            self._best = max(self._best, worth)


def _nearest_first(piles: list[int], goal: int) -> list[int]:
    """So that a search that is cut short has tried the likeliest ways to the goal card."""
    keyed = [(goal - 1 - (standing >> HEIGHT_SHIFT)) % FULL_PILE * STANDINGS + standing for standing in piles]
    keyed.sort()
    return [key % STANDINGS for key in keyed]
