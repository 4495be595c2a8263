"""The yardstick for `strong`: single-observer information-set MCTS with random playouts.

It knows nothing of any game, and plays to win the hand. It uses the same sampler and engine.
"""

import time
from collections.abc import Sequence
from math import log, sqrt

from cardnight.bots.levels import Bot
from cardnight.engine.ai.playouts import play_at_random
from cardnight.engine.cards.randomness import Random, stream
from cardnight.engine.game import View
from cardnight.engine.notation.moves import Move
from cardnight.engine.rules.chance import Chance
from cardnight.engine.rules.rules import Rules

EXPLORATION = 0.7
LONGEST_PLAYOUT = 1000
FIRST_GUESS_AT_SECONDS = 0.02


class Stopwatch:
    """The CPU time that a bot takes over the decisions in which it has a choice."""

    def __init__(self) -> None:
        self.seconds = self.longest = 0.0
        self.decisions = 0

    def timing(self, bot: Bot) -> Bot:
        return _Timed(bot, self)

    def usual(self) -> float:
        return self.seconds / self.decisions if self.decisions else FIRST_GUESS_AT_SECONDS

    def __str__(self) -> str:
        return f"{1000 * self.usual():.1f} ms a choice, at most {1000 * self.longest:.0f}"


class _Timed:
    def __init__(self, bot: Bot, stopwatch: Stopwatch) -> None:
        self._bot = bot
        self._stopwatch = stopwatch

    def choose(self, view: View) -> Move | None:
        began = time.process_time()
        move = self._bot.choose(view)
        taken, stopwatch = time.process_time() - began, self._stopwatch
        stopwatch.seconds += taken
        stopwatch.longest = max(stopwatch.longest, taken)
        stopwatch.decisions += len(_choices(view)) > 1
        return move


def hand_winners(table: Rules, scores_before: Sequence[int]) -> Sequence[int]:
    if table.is_over or table.result is None:
        return table.winners
    gains = [now - before for now, before in zip(table.scores, scores_before, strict=True)]
    best = min(gains) if table.LOW_SCORE_WINS else max(gains)
    return [seat for seat, gain in enumerate(gains) if gain == best]


def _choices(view: View) -> list[Move | None]:
    return [*view.legal_moves] if view.seat in view.turn else [*view.legal_moves, None]


class _Node:
    def __init__(self) -> None:
        self.children: dict[tuple[int, Move | None], _Node] = {}
        self.visits = self.times_open = 0
        self.wins = 0.0

    def promise(self) -> float:
        return self.wins / self.visits + EXPLORATION * sqrt(log(self.times_open) / self.visits)


class PlainIsmcts:
    def __init__(self, seed: str, rival: Stopwatch) -> None:
        self._random = stream("ismcts", seed)
        self._rival = rival

    def choose(self, view: View) -> Move | None:
        choices = _choices(view)
        if len(choices) == 1:
            return choices[0]
        deadline = time.process_time() + self._rival.usual()
        root, sampler = _Node(), view.sampler()
        while not root.children or time.process_time() < deadline:
            _iterate(root, sampler.deal(self._random), view.viewer, choices, self._random)
        return max(root.children.items(), key=lambda child: (child[1].visits, child[1].wins))[0][1]


def _iterate(node: _Node, table: Rules, seat: int, choices: list[Move | None], random: Random) -> None:
    table.chance = Chance(random)
    result, scores = table.result, table.scores.copy()
    path: list[tuple[int, _Node]] = []
    while True:
        node, move = _descend(node, seat, choices, random)
        path.append((seat, node))
        if move is not None:
            table.apply(seat, move)
        if table.is_over or table.result is not result or not node.visits:
            break
        seat = random.choice(list(table.turn()))
        choices = [*table.moves(seat)]
    if table.result is result:
        play_at_random(table, random, LONGEST_PLAYOUT, one_hand=True)
    winners = () if table.result is result else hand_winners(table, scores)
    for mover, visited in path:
        visited.visits += 1
        if not winners:
            visited.wins += len(table.partners(mover)) / table.players
        elif mover in winners:
            visited.wins += len(table.partners(mover)) / len(winners)


def _descend(node: _Node, seat: int, choices: list[Move | None], random: Random) -> tuple[_Node, Move | None]:
    untried = []
    for move in choices:
        if child := node.children.get((seat, move)):
            child.times_open += 1
        else:
            untried.append(move)
    if not untried:
        move = max(choices, key=lambda move: node.children[seat, move].promise())
        return node.children[seat, move], move
    move = random.choice(untried)
    child = node.children[seat, move] = _Node()
    child.times_open = 1
    return child, move
