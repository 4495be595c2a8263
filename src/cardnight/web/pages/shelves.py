"""The games, grouped as someone who is choosing one thinks of them."""

from collections.abc import Sequence
from typing import NamedTuple

from cardnight.engine.info import GameInfo
from cardnight.engine.words.phrases import Phrase
from cardnight.games.catalogue import all_games

_MOST_RECENT = 3


class Shelf(NamedTuple):
    id: str
    heading: Phrase
    games: list[GameInfo]


def shelves(played: Sequence[str]) -> list[Shelf]:
    """Each game is on one shelf. `played` has the ids of those that have been played, latest first."""
    installed = {info.id: info for info in all_games()}
    recent = [installed[game_id] for game_id in played if game_id in installed][:_MOST_RECENT]
    together, children, alone = (
        Shelf("together", Phrase("Together"), []),
        Shelf("children", Phrase("For children"), []),
        Shelf("alone", Phrase("Alone"), []),
    )
    for info in all_games():
        if info not in recent:
            shelf = (
                alone if info.players[-1] == 1 else children if info.about.suits_young_children else together
            )
            shelf.games.append(info)
    every_shelf = (Shelf("recent", Phrase("Play again"), recent), together, children, alone)
    return [shelf for shelf in every_shelf if shelf.games]
