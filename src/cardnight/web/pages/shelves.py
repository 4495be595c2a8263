"""The games, in order and grouped as someone who is choosing one thinks of them."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from cardnight.engine.info import GameInfo
from cardnight.engine.words.phrases import Phrase, Voice
from cardnight.games.catalogue import all_games

_MOST_RECENT = 3


class Shelf(NamedTuple):
    id: str
    heading: Phrase
    games: list[GameInfo]


def games_in_order(voice: Voice) -> list[GameInfo]:
    """Alphabetically, by the names that the reader sees, whatever their capitals and accents."""

    def spelling(info: GameInfo) -> list[str]:
        letters = unicodedata.normalize("NFD", voice.say(info.name).casefold())
        return [letter for letter in letters if not unicodedata.combining(letter)]

    return sorted(all_games(), key=spelling)


def shelves(played: Sequence[str], voice: Voice) -> list[Shelf]:
    """Each game is on one shelf. `played` has the ids of those that have been played, latest first."""
    installed = {info.id: info for info in all_games()}
    recent = [installed[game_id] for game_id in played if game_id in installed][:_MOST_RECENT]
    together, children, alone = (
        Shelf("together", Phrase("Together"), []),
        Shelf("children", Phrase("For children"), []),
        Shelf("alone", Phrase("Alone"), []),
    )
    for info in games_in_order(voice):
        if info not in recent:
            shelf = (
                alone if info.players[-1] == 1 else children if info.about.suits_young_children else together
            )
            shelf.games.append(info)
    every_shelf = (Shelf("recent", Phrase("Play again"), recent), together, children, alone)
    return [shelf for shelf in every_shelf if shelf.games]
