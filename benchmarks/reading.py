"""How well `strong` guesses a rival's cards, whoever the rival is.

    python -m benchmarks.reading rummy-500 --deals 20

`normal` plays each rival. At some of its turns, the deals that `strong` would search are compared with the
true one. The figure is the part of the squared error that is gone, beside deals that just fit the view.
"""

import argparse
from collections.abc import Iterator
from itertools import islice

import cardnight
from benchmarks.duel import MOST_MOVES, add_rule_flags, options_given
from benchmarks.league.style import Rival, styles_for
from benchmarks.machine import machine, print_table
from cardnight.analysis.intervals import mean
from cardnight.bots.matches import play_on
from cardnight.engine.cards.randomness import stream
from cardnight.engine.game import Game
from cardnight.engine.rules.rules import Rules
from cardnight.games.catalogue import find_game

GAMES = ("canasta", "rummy-500", "casino", "spite-malice", "go-fish", "crazy-eights", "ninety-nine")
_SUITS_MATTER = ("rummy-500", "crazy-eights")
_SAMPLES = 24


def held(table: Rules, game: str) -> list[int]:
    """How many of each card, or of each rank, the second seat has."""
    counts = [0] * 64
    for card in [zone for zone in table.zones if zone.is_hand][1].cards:
        counts[card.index if game in _SUITS_MATTER else card.rank] += 1
    return counts


def squared_error(samples: list[list[int]], game: Game) -> float:
    """Of the mean of endless deals. The luck of having only a few is taken off."""
    error = 0.0
    for truth, counts in zip(held(game.position, game.info.id), zip(*samples, strict=True), strict=True):
        misses = [count - truth for count in counts]
        error += (sum(misses) ** 2 - sum(miss * miss for miss in misses)) / (_SAMPLES * (_SAMPLES - 1))
    return error


def errors(game: Game, rival: str | Rival, deal: int, every: int) -> Iterator[tuple[float, float]]:
    """With the rival's play read, and without."""
    random = stream("reading", deal)
    others = [
        cardnight.bot(rival, f"{deal}/{seat}") if isinstance(rival, str) else rival.bot(f"{deal}/{seat}")
        for seat in range(1, game.players)
    ]
    for _ in islice(play_on(game, [cardnight.bot("normal", deal), *others], deal), MOST_MOVES):
        if game.turn == (0,) and not random.below(every):
            view, read, unread = game.view(0), [], []
            strategy, sampler = game.info.strategy(view, game.info.policy, random.fork()), view.sampler()
            for _ in range(_SAMPLES):
                strategy.random = random.fork()
                unread.append(held(sampler.deal(strategy.random.copy()), game.info.id))  # with the same luck
                read.append(held(strategy.deal(sampler), game.info.id))
            yield squared_error(read, game), squared_error(unread, game)


def row_for(game_id: str, rival: str | Rival, given: argparse.Namespace) -> list[str]:
    options, gains, whole = options_given(find_game(game_id), given), [], 0.0
    for deal in range(given.deals):
        game = cardnight.new_game(game_id, given.players, options, deal)
        pairs = list(errors(game, rival, deal, given.every))
        gains.append(sum(unread - read for read, unread in pairs))
        whole += sum(unread for _, unread in pairs) / given.deals
    gain = mean(sum(gains) / whole, sum((each / whole) ** 2 for each in gains), len(gains))
    return [game_id, str(rival), gain.as_percent()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", metavar="GAME", default=GAMES)
    parser.add_argument("--rival", help="just this level or style")
    add_rule_flags(parser)
    parser.add_argument("--deals", type=int, default=20)
    parser.add_argument("--every", type=int, default=5, help="look at one move in this many")
    given = parser.parse_args()
    rows = [["Game", "Rival", "Error gone, %"]]
    for game in given.games:
        rivals: dict[str, str | Rival] = {"normal": "normal", "easy": "easy"}
        rivals |= {style.name: style.rivals()[0] for style in styles_for(game)}
        rows += [row_for(game, rival, given) for name, rival in rivals.items() if given.rival in (None, name)]
    print(machine(), end="\n\n")
    print_table(rows)


if __name__ == "__main__":
    main()
