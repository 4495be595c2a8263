"""What sharing the public scene saves: every seat's scene, and its patch, for each move of real games."""

import argparse
import gc
import time
from itertools import islice
from statistics import median

import cardnight
from benchmarks.machine import machine, print_table
from cardnight.bots.matches import play_on
from cardnight.engine.game import Game
from cardnight.engine.info import GameInfo
from cardnight.engine.scene.layout import Lens
from cardnight.engine.scene.scene import Scene
from cardnight.engine.scene.transcript import Transcript
from cardnight.engine.words.phrases import Voice
from cardnight.web.live.patches import patch_between

_MOVES = 120


def positions(info: GameInfo, players: int) -> list[Game]:
    game, bots = cardnight.new_game(info.id, players, seed=1), [cardnight.bot("normal", 1)] * players
    played = []
    for _ in islice(play_on(game, bots, 1), _MOVES):
        for seat in (*range(players), None):  # as at a table, what each knows is never far behind
            game.view(seat)
        played.append(game.clone())
    return played


def seconds_a_move(games: list[Game], is_shared: bool) -> float:
    voices = [
        Voice([f"Player {each}" for each in range(games[0].players)], seat)
        for seat in range(games[0].players)
    ]
    lenses = [Lens(voice, transcript=Transcript(voice), sees_moments=True) for voice in voices]
    sent: list[Scene | None] = [None] * len(lenses)
    began = time.process_time()
    for game in games:
        public = game.public_scene(lenses[0]) if is_shared else None
        for seat, lens in enumerate(lenses):
            scene = game.view(seat).scene(lens, public=public)
            patch_between(sent[seat], scene)
            sent[seat] = scene
    return (time.process_time() - began) / len(games)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--turns", type=int, default=9)
    arguments = parser.parse_args()
    gc.disable()  # the server, too, seldom collects
    rows = [["Game", "Seats", "Each alone, µs", "Shared, µs", "Change"]]
    for info in cardnight.games():
        if info.players[-1] > 1 and info.id in (arguments.games or [info.id]):
            for players in sorted({info.players[0], info.usual_players, min(info.players[-1], 6)}):
                games = positions(info, players)
                turns = [
                    [seconds_a_move(games, way) for way in (False, True)] for _ in range(arguments.turns)
                ]
                times = [f"{median(each) * 1e6:,.0f}" for each in zip(*turns, strict=True)]
                change = median(shared / alone for alone, shared in turns) - 1
                rows.append([info.name, str(players), *times, f"{change:+.0%}"])
    print(f"CPU time for a move. {machine()}\n")
    print_table(rows)


if __name__ == "__main__":
    main()
