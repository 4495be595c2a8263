"""Take a seat at a table, and play to the end: `python api_player.py INVITATION-LINK`."""

import sys
import time
from uuid import uuid4

import requests

import cardnight


class Hasty:
    def choose(self, view):
        """The first legal move; or None, to let a chance out of turn go."""
        return view.legal_moves[0] if view.seat in view.turn else None


def play(invitation, bot, name="Hasty", look_every=0.3):
    table, http = "/api/tables/".join(invitation.rsplit("/t/", 1)), requests.Session()
    seat = http.post(f"{table}/seats", json={"name": name}).json()
    http.headers["Authorization"] = f"Bearer {seat.get('token') or sys.exit(seat['error'])}"
    while not (seen := http.get(table).json())["is_over"]:
        move = bot.choose(cardnight.view_from_dict(seen["view"])) if seen["legal_moves"] else None
        if move is not None:
            body = {"move": str(move), "id": uuid4().hex, "prompt": seen["prompt"]}
            if (reply := http.post(f"{table}/moves", json=body)).ok:
                continue
            if reply.status_code not in (409, 425):  # overtaken, or too soon: look again
                sys.exit(reply.json()["error"])
        if seen["is_asked"]:
            http.post(f"{table}/let-go")
        time.sleep(look_every)
    return seen["seat"] in seen["winners"]


if __name__ == "__main__":
    print("I won." if play(sys.argv[1], Hasty()) else "I lost.")
