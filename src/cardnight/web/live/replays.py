"""Stepping through a record with all the cards open. The record lives only as long as the socket."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from cardnight.engine.game import Game
from cardnight.engine.journal.trail import EVERYONE, SPECTATOR
from cardnight.engine.replaying import decoded_record, replay, replayed_on
from cardnight.engine.scene.layout import Layout, Lens
from cardnight.engine.words.languages import Language
from cardnight.engine.words.phrases import Voice, message_of
from cardnight.games.catalogue import find_game
from cardnight.host.moments import length_of
from cardnight.tables.errors import BadRequest, Refusal
from cardnight.tables.names import is_bot_name, person_name
from cardnight.web.access.limits import check_depth
from cardnight.web.admission import check_is_no_stranger
from cardnight.web.context import ThisVisit, Visit
from cardnight.web.live.moments import played_out
from cardnight.web.live.outgoing import Closed, Frame, Sitter
from cardnight.web.live.score_grid import hand_details, score_grid
from cardnight.web.live.wire import receive, send

router = APIRouter()

_MOST_STEPS = 30_000
_KEEP_EVERY = 50
_WANTED = re.compile(rb"\d{1,8}( \d{1,8})?")
_UPLOAD_WITHIN = 60
_IDLE_FOR = 30 * 60
#: A long record takes seconds, and must not use up the threads that load tables.
_READER = ThreadPoolExecutor(1, "replay-reader")


class Replay:
    """Every so often a position is kept, and any other is replayed from the one before it."""

    def __init__(self, content: bytes) -> None:
        check_depth(content)
        record = decoded_record(content)
        if len(record["steps"]) > _MOST_STEPS:
            raise BadRequest(
                "This record is too long to show here: it has over {most:,} steps.", most=_MOST_STEPS
            )
        if "position" in record:
            raise BadRequest(
                "This record starts from a sampled position; only games that were dealt can be shown."
            )
        self._steps: list[object] = record["steps"]
        self._kept: list[Game] = []
        self.info = find_game(record["game"])
        for at, game in enumerate(replay(self.info, record)):
            self.last = at
            if at % _KEEP_EVERY == 0:
                self._kept.append(game.clone())
        self.names = _names(record, self._kept[0].players)
        self._people = record.get("people")
        self._shown: tuple[int, Game] | None = None

    def frame(self, language: Language, at: int, opened_hand: int | None = None) -> Frame:
        at = min(at, self.last)
        voice = Voice(self.names, language=language)
        before = self._shown[1] if self._shown and self._shown[0] == at - 1 else None
        if before is None:
            game = replayed_on(self._kept[at // _KEEP_EVERY].clone(), self._steps, at % _KEEP_EVERY)
        else:
            game = replayed_on(before.filmed(), self._steps, 1)
        self._shown = at, game
        scene = _laid_open(game, voice).scene()
        moments, motions = played_out(
            before or game, game, scene, lambda still: _laid_open(still, voice).still(), length_of
        )
        seats = [Sitter(each.name, is_person=self._is_person(each.seat, each.name)) for each in scene.panels]
        scores, opened = score_grid(game.position, voice), hand_details(game.position, opened_hand, voice)
        return Frame(voice.say(self.info.name), at, self.last, seats, scene, scores, opened, moments, motions)

    def _is_person(self, seat: int, name: str) -> bool:
        """A record that does not say which seats were people's is judged by its names."""
        return seat in self._people if isinstance(self._people, list) else not is_bot_name(name)


def _laid_open(game: Game, voice: Voice) -> Layout[Any]:
    table = game.position.copy()
    for zone in table.zones[1:]:
        zone.viewers = EVERYONE
    return game.info.layout(table, SPECTATOR, Lens(voice, hands_open=True))


@router.websocket("/replay/socket")
async def replay_socket(socket: WebSocket, visit: ThisVisit) -> None:
    """The browser sends a record file, and then the number of each position that it wants.

    A second number, after a space, asks for that hand's details too.
    """
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError), ExitStack() as place:
        try:
            place.enter_context(visit.limiter.replays.one_for(visit.client))
            shown = await _opened(await asyncio.wait_for(receive(socket), _UPLOAD_WITHIN), visit)
        except (Refusal, ValueError) as error:
            await send(socket, Closed(visit.voice.say(message_of(error))))
            await socket.close()
            return
        while _WANTED.fullmatch(wanted := await asyncio.wait_for(receive(socket), _IDLE_FOR)):
            await send(socket, shown.frame(visit.voice.language, *map(int, wanted.split())))


async def _opened(content: bytes, visit: Visit) -> Replay:
    """Reads the record. That costs at least as much as a new table, so it counts against the same limit."""
    await check_is_no_stranger(visit)
    visit.count_table()
    return await asyncio.get_running_loop().run_in_executor(_READER, Replay, content)


def _names(record: dict[str, Any], players: int) -> list[str]:
    """The record's names, or [] if they are unusable, in which case seats are called by their numbers."""
    given = record.get("names")
    with suppress(BadRequest):
        if isinstance(given, list) and len(given) == players:
            return [person_name(str(name)) for name in given]
    return []
