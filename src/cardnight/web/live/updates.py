"""Keeping one browser up to date: its whole snapshot first, and from then on only what has changed."""

from functools import partial

from cardnight.builds import VERSION
from cardnight.engine.game import Game
from cardnight.engine.scene.scene import Still
from cardnight.tables.runtime.table import Table
from cardnight.web.live.moments import played_out
from cardnight.web.live.outgoing import Changes, Extras, Snapshot, Whole
from cardnight.web.live.patches import patch_between
from cardnight.web.live.snapshots import Snapshots
from cardnight.web.live.viewpoint import Viewpoint


class Updates:
    """Each update runs from the last one that was sent, so a slow reader misses steps and holds no queue."""

    def __init__(self, table: Table, viewpoint: Viewpoint) -> None:
        self._table = table
        self._viewpoint = viewpoint
        self._snapshots = Snapshots(table, viewpoint)
        self._sent: Snapshot | None = None
        self._takebacks_shown = table.state.history.takebacks
        self._shown_game = table.state.game

    def next(self, acknowledged: str | None = None) -> Whole | Changes | None:
        """None if the viewer can see no change, since even an empty message would tell of a secret move."""
        pacer, state, viewpoint = self._table.pacer, self._table.state, self._viewpoint
        game, sent = viewpoint.game(state), self._sent
        latest = self._snapshots.latest(game)
        patch = None if sent is None else patch_between(sent, latest)
        if patch == {} and not acknowledged:
            return None
        takebacks = state.history.takebacks
        extras = Extras([], [], pacer.pause_left() or None, pacer.time_left(latest.seat), acknowledged)
        if game is not None and latest.scene is not None and takebacks == self._takebacks_shown:
            extras.moments, extras.motions = played_out(
                self._shown_game, game, latest.scene, partial(self._drawn, game), pacer.length_of
            )
        self._sent, self._shown_game, self._takebacks_shown = latest, game, takebacks
        return Whole(VERSION, latest, extras) if patch is None else Changes(patch, extras)

    def _drawn(self, game: Game, still: Game) -> Still:
        state, viewpoint = self._table.state, self._viewpoint
        place = viewpoint.place(state)
        return still.view(viewpoint.seat(state)).still(place.lens, place.public(state, game, still))
