"""A game's review, trying one of its moves again, and a person's deals against the odds."""

import asyncio
from typing import NamedTuple

from fastapi import APIRouter
from starlette.responses import Response

from cardnight.analysis.review import summing_up
from cardnight.analysis.review.reviews import Decision
from cardnight.api import view_from_dict
from cardnight.engine.game import View
from cardnight.engine.notation.moves import Move
from cardnight.engine.scene.layout import Lens
from cardnight.engine.words.phrases import Phrase, Voice
from cardnight.tables.errors import NotAllowed, Refusal
from cardnight.tables.play.practice import practice_table
from cardnight.tables.play.state import TableState
from cardnight.tables.reviews.making import Draft
from cardnight.tables.reviews.subjects import check_can_be_reviewed, seats_open_to
from cardnight.tables.runtime.peeks import with_peek_noted
from cardnight.web.admission import StartingForm
from cardnight.web.context import ThisTable, ThisVisit, Visit
from cardnight.web.move_labels import labelled

router = APIRouter(include_in_schema=False)


class Slip(NamedTuple):
    """One of the costliest moves, in the reader's words."""

    decision: Decision
    played: str
    better: str
    reason: str


@router.get("/t/{table_id}/review")
async def review_page(table: ThisTable, visit: ThisVisit, seat: str = "") -> Response:
    state = table.state
    seats, chosen = await _seats(visit, state, seat)
    if state.deal is not None and not state.winners:
        await table.change(with_peek_noted)  # the solver's verdict would help after an undo
    progress = await visit.service.reviewer.progress(state, chosen)
    voice = Voice(state.player_names, chosen, language=visit.voice.language)
    return visit.page(
        "review/review.html",
        state=state,
        seat=chosen,
        seats=seats,
        progress=progress,
        slips=_slips(progress.draft, voice) if progress.draft else [],
        summing_up=summing_up,
    )


@router.post("/t/{table_id}/review/again")
async def try_again(table: ThisTable, visit: ThisVisit, form: StartingForm) -> Response:
    """Only from a move that has been reviewed, which keeps a hand that is still in play out of reach."""
    state = table.state
    _, seat = await _seats(visit, state, form.get("seat", ""))
    draft = await visit.service.reviewer.draft(state, seat)
    steps = {str(decision.step): decision.step for decision in draft.review.decisions} if draft else {}
    if form.get("step") not in steps:
        raise Refusal("That move is not in the review just now; open the review again.")
    person = await visit.person_or_unnamed()
    played = state.history.steps()[: steps[form["step"]]]
    rivals = [each for number, each in enumerate(state.seats) if number != seat]
    # A bot that went by a relative's name would seem to be them.
    names = () if any(each.token_hash for each in rivals) else state.names
    level = next((each.bot for each in rivals if each.bot), state.settings.bot_level)
    practice = await asyncio.to_thread(
        practice_table, state.info, state.setup, played, person, seat, level, names
    )
    practice = practice.with_settings(review=f"t/{state.id}/review?seat={seat}")
    return visit.redirect(f"t/{(await visit.service.open(practice)).id}")


@router.get("/me/deals")
async def deals_page(visit: ThisVisit) -> Response:
    visit.count_table()  # replaying fifty games costs more than starting one
    fairness = await visit.service.reviewer.fairness(await visit.person_id())
    cards = [
        (visit.voice.say(Phrase("{rank:ranks}", rank=rank) if rank else Phrase("Jokers")), count)
        for rank, count in sorted(fairness.cards.items())
    ]
    return visit.page("review/deals.html", fairness=fairness, cards=cards)


async def _seats(visit: Visit, state: TableState, wanted: str) -> tuple[list[int], int]:
    """The seats whose reviews the visitor may read, and the one that they have asked for."""
    person_id = await visit.person_id()
    check_can_be_reviewed(state, person_id)
    seats = seats_open_to(state, person_id)
    chosen = [seat for seat in seats if wanted in ("", str(seat))]
    if not chosen:
        raise NotAllowed("Until the game is over, only a seat's own player can see its review.")
    return seats, chosen[0]


def _slips(draft: Draft, voice: Voice) -> list[Slip]:
    views = map(view_from_dict, draft.views)
    return [
        Slip(
            each, _named([each.played], view, voice), _named(each.better, view, voice), voice.say(each.reason)
        )
        for each, view in zip(draft.review.costliest, views, strict=True)
    ]


def _named(moves: list[Move], view: View, voice: Voice) -> str:
    return labelled(moves, view, Lens(voice))[0]
