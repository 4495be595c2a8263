"""What a browser is sent: all that its viewer may see, so that no message depends on another."""

from collections.abc import Sequence
from typing import Any

from cardnight.builds import VERSION
from cardnight.engine.game import Game
from cardnight.engine.scene.motions import motions_between
from cardnight.engine.scene.scene import Scene
from cardnight.engine.words.phrases import who
from cardnight.tables.play import halting, seating, takebacks
from cardnight.tables.play.state import TableState
from cardnight.tables.runtime.table import Table
from cardnight.web.live.hints import can_hint
from cardnight.web.live.viewpoint import Viewpoint

_ABOUT_KIND = {
    "winnable": "This deal can be won.",
    "gentle": "A gentle deal: good play wins it.",
    "daily": "The daily deal. It can be won.",
}


def snapshot(table: Table, viewpoint: Viewpoint, game: Game | None) -> dict[str, Any]:
    state = table.state
    seat, mine, viewer = viewpoint.seat(state), viewpoint.seats(state), viewpoint.viewer(state)
    asked = state.due.asked
    scene = None if game is None else _scene(state, viewpoint, game, asked)
    races = list(state.info.pace.reaction)
    may_hint = scene is not None and can_hint(state, scene)
    return {
        "type": "table",
        "release": VERSION,
        "seat": seat,
        "my_seats": mine,
        "has_resigned": not mine and bool(viewpoint.sitters(state)),
        "hand_over": viewpoint.next_up(state),
        "gathering": viewpoint.gathering(state),
        "is_host": state.host_seat in mine,
        "seats": _sitters(state, table.present),
        "settings": state.settings,
        "version": state.version(viewer),
        "prompt": state.prompt(viewer),
        "question": state.question if seat in asked else None,
        "race": {"verbs": races, "question": state.question} if races else None,
        "tray": viewpoint.tray,
        "picks": viewpoint.picks,
        "results_read": state.seats[mine[0]].results_read if mine else None,
        "readers": table.readers,
        "remarks": state.remarks,
        "can_cover": viewpoint.is_shared(state) and game is not None and game.position.has_private_cards(),
        "can_start": seating.can_start_now(state),
        "can_skip": bool(mine) and state.only_bots_are_left(),
        "can_cancel": bool(mine) and halting.may_cancel(state, mine[0]),
        "can_redo": seat is not None and takebacks.can_redo(state),
        "takeback_terms": None if seat is None else takebacks.terms(state, seat),
        "takeback": _takeback(state),
        "has_rematch": state.rematch_id is not None,
        "can_hint": may_hint,
        "hint": viewpoint.standing("hint", state) if may_hint else None,
        "peek": viewpoint.standing("peek", state),
        "about_deal": _about_deal(state),
        "can_retry": state.deal is not None and (state.history.length > 1 or state.is_over),
        "is_thinking": viewpoint.is_thinking,
        "scene": scene,
    }


def motions(before: Game | None, after: Game | None, viewer: int) -> list[dict[str, Any]]:
    if after is None:
        return []
    earlier = after.info.rules(after.position.setup) if before is None else before.position
    return [motion._asdict() for motion in motions_between(earlier, after.position, viewer)]


def _takeback(state: TableState) -> dict[str, Any] | None:
    asked = state.takeback_request
    if asked is None:
        return None
    return {"id": takebacks.request_id(state), "seat": asked.seat, "yet_to_agree": sorted(asked.yet_to_agree)}


def _about_deal(state: TableState) -> str:
    """Until the first move."""
    deal = state.deal
    if deal is None or state.history.length > 1 or state.is_over:
        return ""
    if deal.wanted:
        instead = "but this one can be won" if deal.kind == "winnable" else "so this is a fair shuffle"
        return f"No {deal.wanted} deal turned up in time, {instead}."
    return _ABOUT_KIND.get(deal.kind, "")


def _sitters(state: TableState, present: set[int]) -> list[dict[str, Any]]:
    rules = state.info.rules(state.setup) if state.game is None else None
    return [
        {
            "name": seat.player_name,
            "picture": "" if seat.has_resigned else seat.picture,
            "is_bot": seat.bot is not None,
            "level": seat.bot,
            "is_person": seat.is_person,
            "is_here": number in present,
            "is_host": number == state.host_seat and seat.is_person,
            "head_start": seat.head_start,
            "partners": [other for other in rules.partners(number) if other != number] if rules else [],
        }
        for number, seat in enumerate(state.seats)
    ]


def _scene(state: TableState, viewpoint: Viewpoint, game: Game, asked: Sequence[int]) -> Scene:
    """The game's own scene, with its prompt giving way to whatever the table is waiting for first."""
    seat, is_shared = viewpoint.seat(state), viewpoint.is_shared(state)
    lens = viewpoint.lens(state)
    scene = game.view(seat).scene(lens, viewpoint.picks)
    if state.why_halted:
        scene.prompt, scene.tip, scene.offers = state.why_halted, "", []
        scene.your_turn, scene.automatic = False, None
    elif asked:
        scene.your_turn = seat in asked
        scene.tip = "" if seat in game.turn else scene.tip  # it is about a move that cannot be made yet
        scene.offers = [offer for offer in scene.offers if offer.move.split()[0] not in state.info.pace.held]
        how = "" if any(not offer.picks for offer in scene.offers) else " To call, choose the cards."
        waiting = lens.voice.say(f"Waiting for {who(*asked)} to call, or let it go.")
        scene.prompt = f"Call, or let it go?{how}" if scene.your_turn else waiting
    if seat is None and (next_up := viewpoint.next_up(state)) is not None:
        scene.prompt = f"The cards are hidden. Pass the device to {state.names[next_up]}."
    if is_shared and seat is not None and scene.your_turn:
        initial = scene.prompt[0] if scene.prompt.startswith(tuple(state.names)) else scene.prompt[0].lower()
        scene.prompt = f"{state.names[seat]}, {initial}{scene.prompt[1:]}"
    return scene
