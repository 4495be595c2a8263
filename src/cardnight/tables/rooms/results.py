"""How games came out, at tables and on pads alike, read from their rows with no replay."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, Select, false, literal, select

from cardnight.engine.recording import setup_from_dict
from cardnight.games.catalogue import find_game
from cardnight.tables.score_pads import blank
from cardnight.tables.store.schema import pad_players, pads, seats, tables


class Player(NamedTuple):
    name: str
    person_id: str | None
    holder_id: str | None
    has_won: bool
    score: int | None
    #: Partners have the same number.
    side: int
    #: How many finished ahead of them: winners come first, the rest by score, and last any who resigned.
    behind: int


class PlayedGame(NamedTuple):
    id: str
    #: Empty for a score pad.
    watch_id: str
    game: str
    setup: dict[str, Any]
    moved_at: float
    is_over: bool
    #: Whether the table was cancelled, or the pad removed.
    is_withdrawn: bool
    players: list[Player]

    @property
    def is_pad(self) -> bool:
        return not self.watch_id

    @property
    def is_in_play(self) -> bool:
        return not self.is_over and not self.is_withdrawn

    @property
    def has_scores(self) -> bool:
        return any(player.score for player in self.players)

    def rivals_of(self, player: Player) -> list[Player]:
        return [other for other in self.players if other.side != player.side]


_TABLES = select(
    *(tables.c.id, tables.c.watch_id, tables.c.game, tables.c.setup),
    *(tables.c.moved_at, tables.c.is_over, tables.c.is_cancelled),
)
_PADS = select(
    pads.c.id, literal(""), pads.c.game, pads.c.setup, pads.c.moved_at, pads.c.is_over, pads.c.is_removed
)
_SEATS = select(seats.c.table_id.label("game_id"), seats)
_PAD_PLAYERS = select(
    pad_players.c.pad_id.label("game_id"),
    pad_players,
    pad_players.c.person_id.label("holder_id"),
    false().label("has_resigned"),
)


def finished_in(room_id: str, most: int | None, connection: Connection) -> list[PlayedGame]:
    """The latest first."""
    return games_where(
        (tables.c.room_id == room_id) & tables.c.is_over & ~tables.c.is_cancelled,
        (pads.c.room_id == room_id) & pads.c.is_over & ~pads.c.is_removed,
        connection,
        most,
    )


def games_where(
    of_table: ColumnElement[bool],
    of_pad: ColumnElement[bool],
    connection: Connection,
    most: int | None = None,
) -> list[PlayedGame]:
    games = [
        *_games(_TABLES.where(of_table), _SEATS, most, connection),
        *_games(_PADS.where(of_pad), _PAD_PLAYERS, most, connection),
    ]
    return sorted(games, key=lambda game: -game.moved_at)[:most]


def _games(
    games: Select[*tuple[Any, ...]],
    players: Select[*tuple[Any, ...]],
    most: int | None,
    connection: Connection,
) -> list[PlayedGame]:
    games = games.order_by(games.selected_columns.moved_at.desc()).limit(most)
    rows = connection.execute(games).all()
    theirs = players.where(players.selected_columns.game_id.in_(select(games.subquery().c.id)))
    seated = defaultdict(list)
    for player in connection.execute(theirs.order_by(players.selected_columns.number)):
        seated[player.game_id].append(player)
    return [
        PlayedGame._make((*row, _placed(row.game, row.setup, seated[row.id])))
        for row in rows
        if row.id in seated
    ]


def _placed(game: str, setup: dict[str, Any], seated: Sequence[Row[Any]]) -> list[Player]:
    sides, low_wins = _how_scored(game, setup)
    finishes = [
        (
            row.has_resigned,
            not row.has_won,
            0 if row.has_won or row.has_resigned else (row.final_score or 0) * (1 if low_wins else -1),
        )
        for row in seated
    ]
    return [
        Player(
            row.name,
            row.person_id,
            row.holder_id,
            row.has_won,
            row.final_score,
            side,
            sum(other < finish for other in finishes),
        )
        for row, side, finish in zip(seated, sides, finishes, strict=False)
    ]


def _how_scored(game: str, setup: dict[str, Any]) -> tuple[Sequence[int], bool]:
    """Each seat's side for the whole game, and whether the low score is the better."""
    each_alone = range(setup["players"])
    if blank.title_of(game) is not None:
        return each_alone, setup["options"]["low_wins"]
    try:
        info = find_game(game)
        undealt = info.rules(setup_from_dict(info, setup))
    except ValueError:  # the game's package is no longer installed
        return each_alone, False
    return [min(undealt.partners(seat)) for seat in each_alone], undealt.LOW_SCORE_WINS
