"""A solver with no reductions, which tries every legal move through the real rules."""

from itertools import product

import cardnight
from cardnight.analysis.deals import find_deal, shuffle_of
from cardnight.analysis.solver import solitaires
from cardnight.engine.cards.randomness import stream
from cardnight.games.add_to_15.rules import AddTo15

#: Every solitaire under every combination of its options.
SETUPS = [
    (info.id, {option.name: choice for option, choice in zip(info.options, choices, strict=True)})
    for info in solitaires()
    for choices in product(*[option.choices for option in info.options])
]


def can_be_won(game):
    start = game.position.copy()
    start.journal.is_watched = False
    waiting, seen = [start], set()
    while waiting:
        table = waiting.pop()
        if table.winners:
            return True
        for move in table.legal_moves(0):
            after = table.copy()
            after.apply(0, move)
            if (key := _key(after)) not in seen:
                seen.add(key)
                waiting.append(after)
    return False


def _key(table):
    """The order of cards that are out of play is ignored, as are the places in Add To 15."""
    if isinstance(table, AddTo15):
        return table.discards.bits, table.extra.bits
    return tuple(
        zone.bits if zone.name.startswith(("discards", "row")) else tuple(zone.cards) for zone in table.zones
    )


def endgames(game_id, options, seed, moves_left):
    """Positions near a win, some of them spoilt by a random move or by dealing the unseen cards afresh."""
    random = stream("endgames", seed)
    number = find_deal(game_id, options, "winnable", seed, seconds=100)
    game = cardnight.new_game(game_id, options=options, chance=[shuffle_of(number)])
    line = cardnight.solve(game).moves
    for at, move in enumerate(line):
        if len(line) - at <= moves_left:
            for near in (game.clone(), game.view(0).sample(random.below(1000))):
                for _ in range(random.below(3)):
                    if not near.is_over:
                        near.play(random.choice(near.legal_moves(0)))
                if not near.is_over:
                    yield near
        game.play(move)
