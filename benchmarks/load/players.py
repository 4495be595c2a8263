"""Three people at a table of Crazy Eights, each with a socket, on either kind of server."""

import asyncio
from abc import ABC, abstractmethod
from typing import Any, Self

from aiohttp import ClientSession, ClientWebSocketResponse, DummyCookieJar, TCPConnector, WSMsgType

GAME = "crazy-eights"
NAMES = ("Ann", "Bo", "Cy")

#: Browsers offer permessage-deflate with this window, and the server may take it up.
_WINDOW_BITS = 15
_UNSEEN = -1


def session_with(url: str, headers: dict[str, str] | None = None) -> ClientSession:
    unlimited, forgetful = TCPConnector(limit=0), DummyCookieJar()
    return ClientSession(
        url, connector=unlimited, cookie_jar=forgetful, headers=headers, raise_for_status=True
    )


class Player(ABC):
    def __init__(self) -> None:
        #: Rises with each move that this player is shown.
        self.version = _UNSEEN
        self.is_on_turn = False
        self.has_seen_the_end = False
        #: For its socket, in place of the session's.
        self.headers: dict[str, str] = {}

    @abstractmethod
    def greeting(self) -> list[str]: ...

    @abstractmethod
    def hear(self, message: str) -> str | None:
        """Gives the reply, if one is called for."""

    @abstractmethod
    def random_move(self) -> str: ...


class Table(ABC):
    def __init__(self, session: ClientSession) -> None:
        self._session = session
        self._players: list[Player] = []
        self._sockets: dict[Player, ClientWebSocketResponse] = {}
        self._listeners: list[asyncio.Task[None]] = []
        #: The version beyond which everyone has to get, and what is resolved when they have.
        self._outdated = _UNSEEN
        #: The size of every message to every player, since someone last set this to 0.
        self.bytes_heard = 0
        self._all_updated = asyncio.get_running_loop().create_future()

    @abstractmethod
    async def seat_players(self) -> tuple[str, list[Player]]:
        """Start a game. Gives the path of its socket, and those who are to connect to it."""

    async def post(self, path: str, **body: Any) -> dict[str, Any]:
        async with self._session.post(path, json=body) as reply:
            return await reply.json()

    async def __aenter__(self) -> Self:
        path, self._players = await self.seat_players()
        for player in self._players:
            connecting = self._session.ws_connect(path, compress=_WINDOW_BITS, headers=player.headers)
            socket = self._sockets[player] = await connecting
            self._listeners.append(asyncio.create_task(self._listen(player, socket)))
        await self._all_updated
        return self

    async def __aexit__(self, *_: object) -> None:
        for listener in self._listeners:
            listener.cancel()
        await asyncio.wait(self._listeners)
        await asyncio.gather(*[socket.close() for socket in self._sockets.values()])

    @property
    def is_over(self) -> bool:
        return all(player.has_seen_the_end for player in self._players)

    async def move(self) -> None:
        """Returns once every player has been shown the move."""
        self._all_updated.result()  # a socket may have failed between moves
        (mover,) = [player for player in self._players if player.is_on_turn]
        self._outdated, self._all_updated = mover.version, asyncio.get_running_loop().create_future()
        await self._sockets[mover].send_str(mover.random_move())
        await self._all_updated

    async def _listen(self, player: Player, socket: ClientWebSocketResponse) -> None:
        try:
            for message in player.greeting():
                await socket.send_str(message)
            while (frame := await socket.receive()).type is WSMsgType.TEXT:
                self.bytes_heard += len(frame.data.encode())
                if reply := player.hear(frame.data):
                    await socket.send_str(reply)
                if not self._all_updated.done() and self._is_everyone_updated():
                    self._all_updated.set_result(None)
            raise ConnectionError(f"The server closed a socket: {frame}")
        except Exception as error:
            if self._all_updated.done():
                self._all_updated = asyncio.get_running_loop().create_future()
            self._all_updated.set_exception(error)

    def _is_everyone_updated(self) -> bool:
        return all(player.version > self._outdated for player in self._players)
