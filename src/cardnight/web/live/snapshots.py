"""Making the snapshot that one browser is sent."""

from collections.abc import Sequence

from cardnight.builds import VERSION
from cardnight.engine.game import Game
from cardnight.engine.scene.motions import motions_between
from cardnight.engine.scene.scene import Scene
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, Voice, Words
from cardnight.tables.play import halting, seating, takebacks
from cardnight.tables.play.state import TableState
from cardnight.tables.runtime.table import Table
from cardnight.web.live.hints import can_hint
from cardnight.web.live.outgoing import Hint, Motion, Peek, Race, Remark, Sitter, Snapshot, Takeback
from cardnight.web.live.viewpoint import Viewpoint

_ABOUT_KIND = {
    "winnable": Phrase("This deal can be won."),
    "gentle": Phrase("A gentle deal: good play wins it."),
    "daily": Phrase("The daily deal. It can be won."),
}


def snapshot(table: Table, viewpoint: Viewpoint, game: Game | None) -> Snapshot:
    state = table.state
    seat, mine, viewer = viewpoint.seat(state), viewpoint.seats(state), viewpoint.viewer(state)
    asked = state.due.asked
    scene = None if game is None else _scene(state, viewpoint, game, asked)
    races = list(state.info.pace.reaction)
    may_hint = scene is not None and can_hint(state, scene)
    voice, advice = viewpoint.lens(state).voice, viewpoint.current_advice(state)
    return Snapshot(
        release=VERSION,
        seat=seat,
        my_seats=mine,
        has_resigned=not mine and bool(viewpoint.sitters(state)),
        hand_over=viewpoint.next_up(state),
        gathering=viewpoint.gathering(state),
        is_host=state.host_seat in mine,
        seats=_sitters(state, table.present, voice),
        settings=state.settings,
        version=state.version(viewer),
        prompt=state.prompt(viewer),
        question=state.question if seat in asked else None,
        race=Race(races, state.question) if races else None,
        tray=viewpoint.tray,
        picks=viewpoint.picks,
        results_read=state.seats[mine[0]].results_read if mine else None,
        readers=table.readers,
        remarks=[
            Remark(each.number, each.speaker, voice.say(each.phrase) if each.phrase else each.text)
            for each in state.remarks
        ],
        can_cover=viewpoint.is_shared(state) and game is not None and game.position.has_private_cards(),
        can_start=seating.can_start_now(state),
        can_skip=bool(mine) and state.only_bots_are_left(),
        can_cancel=bool(mine) and halting.may_cancel(state, mine[0]),
        can_redo=seat is not None and takebacks.can_redo(state),
        takeback_terms=None if seat is None else takebacks.terms(state, seat),
        takeback=_takeback(state),
        has_rematch=state.rematch_id is not None,
        can_hint=may_hint,
        hint=advice if may_hint and isinstance(advice, Hint) else None,
        peek=advice if isinstance(advice, Peek) else None,
        about_deal=voice.say(_about_deal(state)),
        can_retry=state.deal is not None and (state.history.length > 1 or state.is_over),
        is_thinking=viewpoint.is_thinking,
        scene=scene,
    )


def motions(before: Game | None, after: Game | None, viewer: int) -> list[Motion]:
    if after is None:
        return []
    earlier = after.info.rules(after.position.setup) if before is None else before.position
    return [Motion(*motion) for motion in motions_between(earlier, after.position, viewer)]


def _takeback(state: TableState) -> Takeback | None:
    asked = state.takeback_request
    if asked is None:
        return None
    return Takeback(takebacks.request_id(state), asked.seat, sorted(asked.yet_to_agree))


def _about_deal(state: TableState) -> Words:
    """A note on the kind of deal, which is shown until the first move."""
    deal = state.deal
    if deal is None or state.history.length > 1 or state.is_over:
        return ""
    if deal.wanted and deal.kind == "winnable":
        return Phrase("No gentle deal turned up in time, but this one can be won.")
    if deal.wanted:
        return Phrase("No {kind:words} deal turned up in time, so this is a fair shuffle.", kind=deal.wanted)
    return _ABOUT_KIND.get(deal.kind, "")


def _sitters(state: TableState, present: set[int], voice: Voice) -> list[Sitter]:
    rules = state.info.rules(state.setup) if state.game is None else None
    return [
        Sitter(
            name=voice.name(number),
            picture="" if seat.has_resigned else seat.picture,
            level=seat.bot,
            is_person=seat.is_person,
            is_here=number in present,
            is_host=number == state.host_seat and seat.is_person,
            head_start=seat.head_start,
            partners=tuple(other for other in rules.partners(number) if other != number) if rules else (),
        )
        for number, seat in enumerate(state.seats)
    ]


def _scene(state: TableState, viewpoint: Viewpoint, game: Game, asked: Sequence[int]) -> Scene:
    """The game's own scene, with its prompt giving way to whatever the table is waiting for first."""
    seat, lens = viewpoint.seat(state), viewpoint.lens(state)
    scene, say = game.view(seat).scene(lens, viewpoint.picks), lens.voice.say
    if why_halted := state.why_halted:
        scene.prompt, scene.tip, scene.offers = say(why_halted), "", []
        scene.your_turn, scene.automatic = False, None
    elif asked:
        scene.your_turn = seat in asked
        scene.tip = "" if seat in game.turn else scene.tip  # it is about a move that cannot be made yet
        scene.offers = [offer for offer in scene.offers if offer.move.split()[0] not in state.info.pace.held]
        scene.prompt = say(_about_call(scene, asked))
    if seat is None and (next_up := viewpoint.next_up(state)) is not None:
        scene.prompt = say(Phrase("The cards are hidden. Pass the device to {who}.", seat=next_up))
    if viewpoint.is_shared(state) and seat is not None and scene.your_turn:
        opens_with_a_name = scene.prompt.startswith(tuple(state.names))
        addressed = template("{who}, {prompt}") if opens_with_a_name else template("{who}, {prompt:lower}")
        scene.prompt = say(Phrase(addressed, seat=seat, prompt=Phrase("{text}", text=scene.prompt)))
    return scene


def _about_call(scene: Scene, asked: Sequence[int]) -> Phrase:
    if not scene.your_turn:
        return Phrase("Waiting for {who} to call, or let it go.", seat=asked)
    if all(offer.picks for offer in scene.offers):
        return Phrase("Call, or let it go? To call, choose the cards.")
    return Phrase("Call, or let it go?")
