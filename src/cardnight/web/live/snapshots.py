"""Making the snapshot that one browser is sent."""

from collections.abc import Sequence

from msgspec.structs import replace

from cardnight.engine.game import Game
from cardnight.engine.journal.trail import SPECTATOR
from cardnight.engine.rules.rules import Rules
from cardnight.engine.scene.scene import Scene
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, Voice, Words
from cardnight.tables.play import claims, halting, seating, takebacks
from cardnight.tables.play.state import TableState
from cardnight.tables.runtime.table import Table
from cardnight.web.live.claiming import show_claims
from cardnight.web.live.hints import can_hint
from cardnight.web.live.lessons import teach
from cardnight.web.live.nudging import can_nudge, nudge_for
from cardnight.web.live.outgoing import Hint, Peek, Race, Remark, ScoreGrid, Sitter, Snapshot, Takeback
from cardnight.web.live.score_grid import hand_details, score_grid
from cardnight.web.live.viewpoint import Viewpoint

_ABOUT_KIND = {
    "winnable": Phrase("This deal can be won."),
    "gentle": Phrase("A gentle deal: good play wins it."),
    "daily": Phrase("The daily deal. It can be won."),
}


class Snapshots:
    def __init__(self, table: Table, viewpoint: Viewpoint) -> None:
        self._table = table
        self._viewpoint = viewpoint
        #: A cache: all that `_about_company` goes by, and the snapshot that it gave.
        self._company: tuple[object, Snapshot] | None = None
        #: Likewise for the grid of scores.
        self._scores: tuple[object, ScoreGrid] | None = None

    def latest(self, game: Game | None) -> Snapshot:
        """`game` is the table's, with the viewer's tray played."""
        table, state, viewpoint = self._table, self._table.state, self._viewpoint
        seat, place = viewpoint.seat(state), viewpoint.place(state)
        lens = place.lens
        company = (state.seats, state.settings, state.remarks, state.host_seat, state.rematch_id)
        key = (company, table.present, game is None, state.is_over, lens)
        if self._company is None or self._company[0] != key:
            self._company = key, _about_company(state, viewpoint, table.present)
        seen, viewer = replace(self._company[1]), SPECTATOR if seat is None else seat
        seen.seat, seen.version, seen.prompt = seat, state.version(viewer), state.prompt(viewer)
        seen.tray, seen.picks, seen.readers = viewpoint.tray, viewpoint.picks, table.readers
        seen.gathering, seen.is_thinking = viewpoint.gathering(state), viewpoint.is_thinking
        if game is None:
            return seen
        seen.hand_over = viewpoint.next_up(state)
        view = game.view(seat)
        seen.scene = view.scene(lens, viewpoint.picks, place.public(state, game))
        _say_what_comes_first(seen.scene, state, lens.voice, seen.hand_over, viewpoint)
        if state.settings.lesson:
            seen.lesson = teach(state, seen.scene, view, viewpoint.tray, lens)
        seen.scores = self._score_grid(game.position, lens.voice)
        seen.opened_hand = hand_details(game.position, viewpoint.opened_hand, lens.voice)
        if (pace := state.info.pace).reaction:
            seen.race = Race(
                [*pace.reaction, claims.CLAIM] if pace.claim else [*pace.reaction], state.question
            )
        seen.takeback = _takeback(state)
        if state.deal:
            seen.about_deal = lens.voice.say(_about_deal(state))
            seen.can_retry = state.history.length > 1 or state.is_over
        seen.can_skip = bool(seen.my_seats) and not state.settings.lesson and state.only_bots_are_left()
        if seat is not None:
            is_asked = seat in state.due.asked and seat not in state.claims.standing
            seen.question = state.question if is_asked else None
            seen.can_redo, seen.takeback_terms = takebacks.can_redo(state), takebacks.terms(state, seat)
            seen.can_hint, seen.nudge = can_hint(state, seen.scene), nudge_for(viewpoint, state, seat)
        advice = viewpoint.current_advice(state)
        seen.hint = advice if seen.can_hint and isinstance(advice, Hint) else None
        seen.peek = advice if isinstance(advice, Peek) else None
        return seen

    def _score_grid(self, position: Rules, voice: Voice) -> ScoreGrid:
        key = (position.results, position.round_scores(), voice)
        if self._scores is None or self._scores[0] != key:
            self._scores = key, score_grid(position, voice)
        return self._scores[1]


def _about_company(state: TableState, viewpoint: Viewpoint, present: set[int]) -> Snapshot:
    """The part of a snapshot that moves leave as it is."""
    mine, voice, game = viewpoint.seats(state), viewpoint.lens(state).voice, state.game
    return Snapshot(
        language=viewpoint.translation(state).choice,
        my_seats=mine,
        has_resigned=not mine and bool(viewpoint.sitters(state)),
        is_host=state.host_seat in mine,
        seats=_sitters(state, present, voice),
        settings=state.with_settings(review="").settings,
        results_read=state.seats[mine[0]].results_read if mine else None,
        remarks=[
            Remark(each.number, each.speaker, voice.say(each.phrase), bool(each.speaker))
            if each.phrase
            else Remark(each.number, each.speaker, each.text, False)
            for each in state.remarks
        ],
        can_cover=viewpoint.is_shared(state) and game is not None and game.position.has_private_cards(),
        can_start=seating.can_start_now(state),
        can_cancel=bool(mine) and halting.may_cancel(state, mine[0]),
        can_nudge=bool(mine) and can_nudge(state),
        has_rematch=state.rematch_id is not None,
    )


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
    pictures = state.pictures
    return [
        Sitter(
            name=voice.name(number),
            picture="" if seat.has_resigned else pictures[number],
            level=seat.bot,
            is_person=seat.is_person,
            is_here=number in present,
            is_host=number == state.host_seat and seat.is_person,
            head_start=seat.head_start,
            partners=tuple(other for other in rules.partners(number) if other != number) if rules else (),
        )
        for number, seat in enumerate(state.seats)
    ]


def _say_what_comes_first(
    scene: Scene, state: TableState, voice: Voice, hand_over: int | None, viewpoint: Viewpoint
) -> None:
    """The game's own prompt gives way to a pause, a question, a claim, or handing the device over."""
    seat, asked, say = scene.seat, state.due.asked, voice.say
    if why_halted := state.why_halted:
        scene.prompt, scene.tip, scene.offers, scene.why_idle = say(why_halted), "", [], ""
        scene.your_turn, scene.automatic = False, None
    elif asked:
        scene.your_turn = seat in asked
        is_on_turn = seat in state.started_game().turn
        scene.tip = "" if is_on_turn else scene.tip  # it is about a move that cannot be made yet
        scene.offers = [offer for offer in scene.offers if offer.move.split()[0] not in state.info.pace.held]
        scene.prompt = say(_about_call(scene, asked))
    if state.info.pace.claim:
        show_claims(scene, state, voice, is_mid_play=bool(viewpoint.tray))
    if seat is None and hand_over is not None:
        scene.prompt = say(Phrase("The cards are hidden. Pass the device to {who}.", seat=hand_over))
    if viewpoint.is_shared(state) and seat is not None and scene.your_turn:
        opens_with_a_name = scene.prompt.startswith(tuple(state.names))
        addressed = template("{who}, {prompt}") if opens_with_a_name else template("{who}, {prompt:lower}")
        scene.prompt = say(Phrase(addressed, seat=seat, prompt=Phrase("{text}", text=scene.prompt)))


def _about_call(scene: Scene, asked: Sequence[int]) -> Phrase:
    if scene.your_turn:
        return Phrase("Call, or let it go?")
    return Phrase("Waiting for {who} to call, or let it go.", seat=asked)
