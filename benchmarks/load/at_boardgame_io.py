"""Playing at boardgame.io with its client's messages, which go over Socket.IO's WebSocket transport."""

import json
import random

import msgspec

from benchmarks.load.players import GAME, NAMES, Player, Table

_OPENED, _PING, _PONG = "0", "2", "3"
_JOINED, _EVENT = f"40/{GAME},", f"42/{GAME},"


class BoardgamePlayer(Player):
    def __init__(self, match: str, seat: str, credentials: str) -> None:
        super().__init__()
        self._match, self._seat, self._credentials = match, seat, credentials

    def greeting(self) -> list[str]:
        return []

    def hear(self, message: str) -> str | None:
        if message == _PING:
            return _PONG
        if message.startswith(_OPENED):
            return _JOINED
        if message.startswith(_JOINED):
            return _event("sync", self._match, self._seat, self._credentials, len(NAMES))
        kind, _, content, *_ = msgspec.json.decode(message.removeprefix(_EVENT))
        if kind in ("sync", "update"):
            state = content["state"] if kind == "sync" else content
            self._view, self.version = state["G"], state["_stateID"]
            self.is_on_turn = state["ctx"]["currentPlayer"] == self._seat
            self.has_seen_the_end = "gameover" in state["ctx"]
        return None

    def random_move(self) -> str:
        verb, *arguments = random.choice(self._legal_moves())
        payload = {"type": verb, "args": arguments, "playerID": self._seat, "credentials": self._credentials}
        action = {"type": "MAKE_MOVE", "payload": payload}
        return _event("update", action, self.version, self._match, self._seat)

    def _legal_moves(self) -> list[tuple[str, ...]]:
        view, moves = self._view, []
        for card in view["hand"]:
            if card[0] == "8":
                moves += [("play", card, suit) for suit in "CDHS"]
            elif card[0] == view["top"][0] or card[1] == view["suit"]:
                moves.append(("play", card))
        return moves or [("draw",) if view["stock"] or view["discards"] > 1 else ("pass",)]


class BoardgameTable(Table):
    async def seat_players(self) -> tuple[str, list[Player]]:
        match = (await self.post(f"/games/{GAME}/create", numPlayers=len(NAMES)))["matchID"]
        seats = [await self.post(f"/games/{GAME}/{match}/join", playerName=name) for name in NAMES]
        players = [BoardgamePlayer(match, seat["playerID"], seat["playerCredentials"]) for seat in seats]
        return "/socket.io/?EIO=4&transport=websocket", players


def _event(*parts: object) -> str:
    return _EVENT + json.dumps(parts)
