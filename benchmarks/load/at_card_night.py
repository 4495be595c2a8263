"""Playing at Card Night with a browser's messages. Moves are chosen from the scene's offers."""

import json
import random
import secrets

import msgspec

from benchmarks.load.players import GAME, NAMES, Player, Table


class _Offer(msgspec.Struct):
    move: str
    refusal: str | None


class _Scene(msgspec.Struct):
    your_turn: bool
    is_over: bool
    #: Read only by the player who moves.
    offers: msgspec.Raw


class _Snapshot(msgspec.Struct):
    version: int
    prompt: str
    scene: _Scene


_SNAPSHOT = msgspec.json.Decoder(_Snapshot)
_OFFERS = msgspec.json.Decoder(list[_Offer])


class CardNightPlayer(Player):
    def __init__(self, token: str | None) -> None:
        """With no token, the seat is found by the session's cookie."""
        super().__init__()
        self._token = token

    def greeting(self) -> list[str]:
        return [
            json.dumps({"type": "hello", "token": self._token, "helps": [], "is_hidden": False}),
            json.dumps({"type": "look", "tray": [], "picks": [], "helps": []}),
        ]

    def hear(self, message: str) -> None:
        try:
            self._latest = _SNAPSHOT.decode(message)
        except msgspec.ValidationError:
            raise ValueError(f"A table was expected, not {message}") from None
        scene, self.version = self._latest.scene, self._latest.version
        self.is_on_turn, self.has_seen_the_end = scene.your_turn, scene.is_over

    def random_move(self) -> str:
        legal = [offer.move for offer in _OFFERS.decode(self._latest.scene.offers) if offer.refusal is None]
        move = {"id": secrets.token_urlsafe(15), "move": random.choice(legal), "prompt": self._latest.prompt}
        return json.dumps({"type": "move", **move})


class CardNightTable(Table):
    async def seat_players(self) -> tuple[str, list[Player]]:
        table_id = (await self.post("/api/tables", game=GAME, players=len(NAMES)))["id"]
        seats = [await self.post(f"/api/tables/{table_id}/seats", name=name) for name in NAMES]
        return f"/t/{table_id}/socket", [CardNightPlayer(seat["token"]) for seat in seats]
