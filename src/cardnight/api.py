"""The library's functions, where the engine meets the catalogue of games."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from cardnight.bots.levels import Bot, bot_at
from cardnight.engine.chance import Chance, read_script
from cardnight.engine.game import Game, dealt
from cardnight.engine.info import GameInfo
from cardnight.engine.randomness import stream
from cardnight.engine.replaying import checked_record, replay
from cardnight.engine.view import View, load_view
from cardnight.games.catalogue import all_games, find_game


def games() -> list[GameInfo]:
    """Every game, by name. Each has `id`, `name`, `players`, `options` and `presets`."""
    return list(all_games())


def new_game(
    game: str,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    seed: int | str | None = None,
    chance: Iterable[str] = (),
    scores: Sequence[int] | None = None,
) -> Game:
    """Deal a game, by default for the fewest players that it allows.

    `chance` scripts the first shuffles and rolls. After them `seed` takes over, or with no seed the
    operating system's secure source. `scores` are starting totals. A bad set-up is a `ValueError`.
    """
    info = find_game(game)
    setup = info.setup(players, options, scores)
    return dealt(info, setup, Chance(stream("deal", seed), read_script(chance or ())))


def from_record(record: Mapping[str, Any], seed: int | str | None = None) -> Game:
    """Resume a recorded game. `seed` governs the shuffles and rolls still to come."""
    checked = checked_record(record)
    *_, game = replay(find_game(checked["game"]), checked)
    game.table.chance = Chance(stream("resume", seed))
    return game


def view_from_dict(data: Mapping[str, Any]) -> View:
    """Undo `View.to_dict`."""
    try:
        return load_view(find_game(data["game"]), dict(data))
    except (AttributeError, LookupError, TypeError):
        raise ValueError("This is not a view as View.to_dict() writes one.") from None


def bot(level: str = "normal", seed: int | str | None = None) -> Bot:
    """A player of any game, with `choose(view)`. With a seed, its choices repeat."""
    return bot_at(level, seed)
