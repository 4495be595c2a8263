"""Whether reviews are right, and how long they take.

    python -m benchmarks.reviews verdicts casino golf --games 4

verdicts: how many of the moves called mistakes still are, with twenty times the budget.
outcomes: what those moves really cost, when `normal` plays the game out after each and after the better one.
levels: the mean cost of each level's choices, in the same positions.
luck: its mean over many games, and how it goes with the result.
fairness: how far the counts of "Is it fixed?" stray in fair games, in standard deviations.
dice: how far a cost in two-seat 500 Dice is from the solved table's.
time: until the first slip is found, and for a whole game.
"""

import argparse
import time
from collections.abc import Callable, Iterator
from itertools import islice
from math import sqrt
from random import Random
from statistics import correlation, fmean, stdev

import cardnight
from benchmarks.duel import MOST_MOVES
from benchmarks.machine import machine, print_table
from cardnight import Game
from cardnight.analysis.intervals import mean
from cardnight.analysis.review.fairness import fairness_of
from cardnight.analysis.review.findings import Inquiry, Subject
from cardnight.analysis.review.judging import Judgement, judge
from cardnight.analysis.review.reviews import so_far
from cardnight.analysis.review.story import Turn
from cardnight.bots.matches import play_on
from cardnight.engine.ai.playouts import next_move
from cardnight.engine.ai.strategy import Following, share_of_win
from cardnight.engine.cards.randomness import stream
from cardnight.engine.rules.chance import Chance
from cardnight.games.dice_500.bot.head_to_head import chance_of_roller, covers

_LEVELS = ("random", "easy", "normal", "strong")
_THOROUGH = 20


def inquiries(game_id: str, level: str, given: argparse.Namespace) -> Iterator[Inquiry]:
    """Games in which this level has the first seat, and `normal` the other."""
    for deal in range(given.games):
        game: Game = cardnight.new_game(game_id, seed=deal)
        bots = [cardnight.bot("normal" if seat else level, f"{deal}/{seat}") for seat in range(game.players)]
        list(islice(play_on(game, bots, deal), given.moves))
        yield Inquiry(Subject(game.record(), 0))


def judged(inquiry: Inquiry) -> Iterator[tuple[Turn, Judgement]]:
    for turn in inquiry.choices():
        inquiry.judge(turn)
        yield turn, inquiry.findings.judgements[turn.step]


def verdicts(game_id: str, given: argparse.Namespace) -> dict[str, str]:
    found = [each for inquiry in inquiries(game_id, "easy", given) for each in judged(inquiry)]
    called = [turn for turn, judgement in found if judgement.is_a_mistake]
    checked = called[:: len(called) // given.most + 1]
    upheld = sum(_is_a_mistake_on_a_long_look(turn) for turn in checked)
    return {
        "Choices": str(len(found)),
        "Called mistakes": str(len(called)),
        "Upheld": f"{upheld} of {len(checked)}",
    }


def _is_a_mistake_on_a_long_look(turn: Turn) -> bool:
    view, random = turn.view(), stream("long look", turn.step)
    usual = view.info.strategy(view, view.info.policy, random).iterations
    return judge(view, turn.move(), random, _THOROUGH * usual).is_a_mistake


def outcomes(game_id: str, given: argparse.Namespace) -> dict[str, str]:
    """A longer search has the same blind spots. This uses none of its guesses or estimates."""
    found = [each for inquiry in inquiries(game_id, "easy", given) for each in judged(inquiry)]
    called = [(turn, judgement) for turn, judgement in found if judgement.is_a_mistake and judgement.best]
    checked = called[:: len(called) // given.most + 1]
    costs = [
        100 * (_share_won(turn, judgement.best, given.tries) - _share_won(turn, turn.text, given.tries))
        for turn, judgement in checked
    ]
    return {
        "Mistakes": str(len(checked)),
        "Said to cost": f"{100 * fmean(judgement.cost for _, judgement in checked):.1f}",
        "Cost": mean(sum(costs), sum(cost * cost for cost in costs), len(costs)).as_figure("+"),
    }


def _share_won(turn: Turn, move: str | None, tries: int) -> float:
    """From the true position, with the stock shuffled afresh each time."""
    won = 0.0
    for attempt in range(tries):
        table, random = turn.before.position.unwatched(), stream("outcomes", attempt)
        stock = table.stock.cards.copy()
        random.shuffle(stock)
        table.stock.fill(stock)
        table.chance, players = Chance(random.fork()), Following(turn.before.info.policy, table, random)
        table.apply(turn.seat, turn.move(move))
        for _ in range(MOST_MOVES):
            if table.is_over:
                break
            table.apply(*next_move(table, players, random))
        won += share_of_win(table, turn.seat)
    return won / tries


def levels(game_id: str, given: argparse.Namespace) -> dict[str, str]:
    """Not in each level's own games: a poor player's are soon lost, and leave nothing to give up."""
    turns = [turn for inquiry in inquiries(game_id, "normal", given) for turn in inquiry.choices()]
    in_turn = [turn for turn in turns if turn.seat in turn.before.turn]
    chosen = Random(0).sample(in_turn, min(given.most, len(in_turn)))
    costs = zip(*[_costs_by_level(turn, place) for place, turn in enumerate(chosen)], strict=True)
    return {
        level: f"{100 * fmean(each):.2f} ± {100 * stdev(each) / sqrt(len(each)):.2f}"
        for level, each in zip(_LEVELS, costs, strict=True)
    }


def _costs_by_level(turn: Turn, place: int) -> list[float]:
    view = turn.view()
    moves = [str(cardnight.bot(level, place).choose(view)) for level in _LEVELS]
    costs = {move: judge(view, turn.move(move), stream("levels", place)).cost for move in set(moves)}
    return [costs[move] for move in moves]


def luck(game_id: str, given: argparse.Namespace) -> dict[str, str]:
    gains, ranks, results = [], [], []
    for inquiry in inquiries(game_id, "normal", given):
        for piece in inquiry.work_on_luck():
            piece()
        review = so_far(inquiry)
        gains.append(100 * review.luck)
        ranks.append(review.rank)
        results.append(share_of_win(inquiry.story.last.position, 0))
    return {
        "Mean luck": mean(sum(gains), sum(gain * gain for gain in gains), len(gains)).as_figure("+"),
        "Usual size": f"{fmean(map(abs, gains)):.0f}",
        "Mean rank": f"{fmean(ranks):.2f}",
        "Correlation with winning": f"{correlation(gains, results):.2f}",
    }


def fairness(game_id: str, given: argparse.Namespace) -> dict[str, str]:
    """Each game stands for one person's. If the odds are right, the spread is 1."""
    people = [fairness_of([(each.story.record, 0)]) for each in inquiries(game_id, "normal", given)]
    counts = [count for each in people for count in each.cards.values() if count.variance]
    strays = [(count.seen - count.expected) / sqrt(count.variance) for count in counts]
    return {
        "Counts": str(len(counts)),
        "Spread": f"{stdev(strays):.2f}",
        "Outside the fair range": str(sum(each.strays for each in people)),
    }


def dice(game_id: str, given: argparse.Namespace) -> dict[str, str]:
    """A game's start, luck and costs must add up to its result, and the start is read from the table."""
    misses = []
    for inquiry in inquiries(game_id, "easy", given):
        story = inquiry.story
        assert covers(story.first.position), "the table is for 500 Dice"  # type: ignore[arg-type]
        rival = Inquiry(inquiry.subject._replace(seat=1))
        own, theirs = (sum(found.cost for _, found in judged(each)) for each in (inquiry, rival))
        for piece in inquiry.work_on_luck():
            piece()
        told = chance_of_roller(0, 0) + so_far(inquiry).luck - own + theirs
        misses.append(abs(told - share_of_win(story.last.position, 0)))
    return {"Largest miss": f"{max(misses):.1e}"}


def timing(game_id: str, given: argparse.Namespace) -> dict[str, str]:
    firsts, wholes = [], []
    for inquiry in inquiries(game_id, "easy", given):
        began, slips = time.process_time(), []
        for piece in inquiry.work_left():
            piece()
            if any(each.verdict != "fine" for each in inquiry.findings.judgements.values()):
                slips.append(time.process_time() - began)
        firsts += slips[:1]
        wholes.append(time.process_time() - began)
    return {
        "First slip, s": f"{fmean(firsts):.1f}" if firsts else "",
        "Whole game, s": f"{fmean(wholes):.0f}",
        "Longest, s": f"{max(wholes):.0f}",
    }


PARTS: dict[str, Callable[[str, argparse.Namespace], dict[str, str]]] = {
    "verdicts": verdicts,
    "outcomes": outcomes,
    "levels": levels,
    "luck": luck,
    "fairness": fairness,
    "dice": dice,
    "time": timing,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("names", nargs="+", metavar="GAME")
    parser.add_argument("--games", type=int, default=4)
    parser.add_argument("--moves", type=int, default=MOST_MOVES, help="cut each game short here")
    parser.add_argument("--most", type=int, default=20, help="mistakes to check, or positions to choose in")
    parser.add_argument("--tries", type=int, default=100, help="games played out after each move")
    given = parser.parse_args()
    rows = [{"Game": name, **PARTS[given.part](name, given)} for name in given.names]
    print(machine(), end="\n\n")
    print_table([list(rows[0]), *[list(row.values()) for row in rows]])


if __name__ == "__main__":
    main()
