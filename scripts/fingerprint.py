"""Print a digest of seeded play in each game. Every build on every platform must print the same."""

import hashlib

import cardnight
from cardnight.bots.matches import play_on

LEVELS = ("strong", "normal", "easy", "random")


def digest(game_id: str, players: int) -> str:
    seen: list[object] = []
    for seed, _ in enumerate(LEVELS):
        game = cardnight.new_game(game_id, players, seed=seed)
        seen.append(game.playout(seed, max_moves=500))
        if players == 1:
            solution = cardnight.solve(game, states=2000)
            seen += [solution.verdict, solution.moves]
        levels = [LEVELS[(seed + seat) % len(LEVELS)] for seat in range(players)]
        bots = [cardnight.bot(level, seed, iterations=16) for level in levels]
        for _ in range(100):
            game = game.clone()  # as a host does, which makes the journal a long chain
            next(play_on(game, bots, seed), None)
        seen += [game.record(), game.view(0).to_dict(), game.view(0).sample(seed).record()]
    return hashlib.sha256(repr(seen).encode()).hexdigest()[:16]


if __name__ == "__main__":
    for info in cardnight.games():
        print(info.id, digest(info.id, info.usual_players))
