"""A pad from a release opens whole, though it holds what would now be refused."""

import json
import shutil

from sqlalchemy import text

from cardnight.engine.recording import setup_to_dict
from cardnight.games.catalogue import find_game
from cardnight.tables.store.backups import restore
from cardnight.tables.store.places import FILE_NAME, place_of
from cardnight.tables.tokens import new_id
from tests.hosting import FROZEN, Server
from tests.storage.looking import connected
from tests.storage.releases import FOLDER
from tests.tables.score_pads.phone import Phone
from tests.web.visitor import Visitor

RELEASE = FOLDER / "0.2.0"
EXPECTED = json.loads((RELEASE / "expected.json").read_bytes())


def lay_pad(place, game, *hands):
    """As that release stored one that it took to be unfinished."""
    info, players = find_game(game), len(hands[0]["points"])
    setup = json.dumps(setup_to_dict(info, info.setup(players, {}, None)))
    row = {"id": new_id(), "game": game, "setup": setup, "hands": json.dumps(hands)}
    with connected(place) as connection:
        connection.execute(
            text("INSERT INTO pads VALUES (:id, :game, :setup, :hands, 9, :room, NULL, false, 0)"),
            {**row, "room": EXPECTED["room"].removeprefix("/r/")},
        )
        connection.execute(
            text("INSERT INTO pad_players VALUES (:id, :number, :name, NULL, false, NULL)"),
            [
                {"id": row["id"], "number": seat, "name": name}
                for seat, name in enumerate(["Di", "Ed", "Flo"][:players])
            ],
        )
    return f"/pads/{row['id']}"


def typed(*points):
    return {"points": points, "marks": None}


def test_rounds_that_would_now_be_refused(tmp_path, database):
    older = place_of(tmp_path / "older")
    older.database.parent.mkdir()
    shutil.copy(RELEASE / FILE_NAME, older.database)
    taps = [{"kept": [["1", "1", "1"]]}, {}]
    paths = [
        lay_pad(older, "casino", typed(5, 5), typed(0, 11), typed(7, 4)),
        lay_pad(older, "dice-500", typed(4000, 5000, 0), typed(1100, 1000, 0)),
        lay_pad(older, "dice-500", {"points": [1000, None], "marks": taps}),
    ]
    restore(place_of(tmp_path, database), older.database)
    with Server(tmp_path, FROZEN, database=database) as server, Visitor(server) as ann:
        casino, dice, begun = [Phone(ann.http, path) for path in paths]
        assert (casino.points, casino.totals) == ([[5, 5], [0, 11], [7, 4]], [5, 16])
        assert [hand["doubt"][-14:] for hand in casino.sheet["hands"]] == ["these make 10.", "", ""]
        assert (dice.points, dice.totals) == ([[4000, 5000, 0], [1100, 1000, 0]], [5100, 5000, 0])

        ann.http.post("/me/arrive", data={"secret": EXPECTED["person"], "confirmed": "yes"})
        ann.http.get(casino.path)
        assert "<bdi>Ed</bdi> won" in ann.http.get(EXPECTED["room"]).text

        casino.correct(1, "3", "8")
        casino.remove(0)
        casino.undo()
        assert casino.points == [[5, 5], [3, 8], [7, 4]]
        begun.add(None, "600")
        assert (begun.points, begun.sheet["hands"][0]["marks"]) == ([[1000, 600]], [taps[0], None])
