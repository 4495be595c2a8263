"""Playing at Card Night with a browser's messages. Moves are chosen from the scene's offers."""

import json
import random
import secrets

from benchmarks.load.players import GAME, NAMES, Player, Table
from tests.web.following import Follower


class CardNightPlayer(Player):
    def __init__(self, token: str | None) -> None:
        """With no token, the seat is found by the session's cookie."""
        super().__init__()
        self._token = token
        self.headers = {} if token is None else {"Cookie": ""}
        self._follower = Follower()

    def greeting(self) -> list[str]:
        return [
            json.dumps({"type": "hello", "token": self._token, "helps": [], "is_hidden": False}),
            json.dumps({"type": "look", "tray": [], "picks": [], "helps": []}),
        ]

    def hear(self, message: str) -> None:
        self._latest = self._follower.read(message)
        if self._latest["type"] != "table":
            raise ValueError(f"A table was expected, not {message}")
        scene, self.version = self._latest["scene"], self._latest["version"]
        self.is_on_turn, self.has_seen_the_end = scene["your_turn"], scene["is_over"]

    def random_move(self) -> str:
        legal = [offer["move"] for offer in self._latest["scene"]["offers"] if "refusal" not in offer]
        prompt = self._latest["prompt"]
        move = {"id": secrets.token_urlsafe(15), "move": random.choice(legal), "prompt": prompt}
        return json.dumps({"type": "move", **move})


class CardNightTable(Table):
    async def seat_players(self) -> tuple[str, list[Player]]:
        table_id = (await self.post("/api/tables", game=GAME, players=len(NAMES)))["id"]
        seats = [await self.post(f"/api/tables/{table_id}/seats", name=name) for name in NAMES]
        return f"/t/{table_id}/socket", [CardNightPlayer(seat["token"]) for seat in seats]
