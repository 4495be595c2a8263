"""The moments that a browser plays out before it shows a scene."""

from collections.abc import Callable

from msgspec.structs import replace

from cardnight.engine.game import Game
from cardnight.engine.journal.events import Event
from cardnight.engine.journal.trail import SPECTATOR
from cardnight.engine.scene.motions import motions_between
from cardnight.engine.scene.scene import Motion, Scene, Still
from cardnight.web.live.outgoing import Moment
from cardnight.web.live.patches import patch_between

#: Of a whole turn that a bot has played for someone, only the end is shown.
_MOST_MOMENTS = 6


def played_out(
    before: Game | None,
    after: Game,
    scene: Scene,
    draw: Callable[[Game], Still],
    length_of: Callable[[Event], float],
) -> tuple[list[Moment], list[Motion]]:
    """The way from one game to a later one, whose scene is given: the moments, and then the last motions.

    A game has stills only of its latest move, so someone who has missed moves is sent no backlog.
    """
    viewer = SPECTATOR if scene.seat is None else scene.seat
    shown = after.info.rules(after.position.setup) if before is None else before.position
    moments = []
    for game in after.stills()[-_MOST_MOMENTS:]:
        journal = game.position.journal
        event = journal.latest_event()
        if journal.events.length > shown.journal.events.length and (seconds := length_of(event)):
            still, motions = draw(game), motions_between(shown, game.position, viewer)
            patch = patch_between(scene, _scene_of(still, scene, journal.events.length))
            moments.append(Moment(patch, still.caption, seconds, motions, event.SOUND))
            shown = game.position
    return moments, motions_between(shown, after.position, viewer)


def _scene_of(still: Still, after: Scene, log_length: int) -> Scene:
    """It keeps the later scene's offers, so that a tap is never lost, but does not tell how things end."""
    return replace(
        after,
        panels=still.panels,
        middle=still.middle,
        direction=still.direction,
        prompt="",
        your_turn=False,
        is_over=False,
        winners=[],
        log=after.log[: max(len(after.log) - after.log_length + log_length, 0)],
    )
