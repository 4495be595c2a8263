"""What each release stored. `scripts/freeze_release.py` adds a folder, and none is ever changed."""

from pathlib import Path

FOLDER = Path(__file__).parent / "released"
RELEASES = sorted(FOLDER.glob("*"))

_OF_A_TABLE = ("game", "players", "seats", "version", "turn", "scores", "winners", "is_over")


def table_as_seen(http, table_id, token):
    seen = http.get(f"/api/tables/{table_id}", headers={"Authorization": f"Bearer {token}"}).json()
    return {name: seen[name] for name in _OF_A_TABLE} | {"zones": seen["view"] and seen["view"]["zones"]}


def outcome(game):
    zones = [game.view(seat).to_dict()["zones"] for seat in range(game.players)]
    return {"turn": [*game.turn], "scores": [*game.scores], "winners": [*game.winners], "zones": zones}
