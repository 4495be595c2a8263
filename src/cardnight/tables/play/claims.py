"""Claiming a call with one tap, and choosing its cards afterwards.

A claim is sent as a move is, so it is repeated until it is answered and races as a call does. But it is no
move of the game: it only makes the table wait. Each person has one for each chance, which bounds the wait.
"""

from dataclasses import replace

from cardnight.host.due import Asking
from cardnight.tables.errors import Refusal, TooSoon
from cardnight.tables.play.state import Claims, TableState

CLAIM, WITHDRAW = "claim", "withdraw"
SECONDS_TO_CHOOSE = 20


def is_about_a_claim(state: TableState, move: str) -> bool:
    return bool(state.info.pace.claim) and move in (CLAIM, WITHDRAW)


def may_claim(state: TableState, seat: int) -> bool:
    """Where people race, this goes by public facts alone. Elsewhere it is for those who are being asked."""
    game, claims, due = state.game, state.claims, state.due
    if game is None or not state.info.pace.claim or game.is_over or state.why_halted:
        return False
    if seat in claims.standing or seat in claims.ended or not game.position.may_try_a_call(seat):
        return False
    return state.asking is Asking.NOBODY or seat in due.asked or seat in due.closing


def carry_out(state: TableState, seat: int, move: str, prompt: str | None) -> TableState:
    """Saying either twice changes nothing."""
    is_late = prompt not in (None, state.prompt(seat))
    if move == WITHDRAW:
        return state if is_late else withdraw(state, seat, state.question)
    state.check_not_halted()
    claims = state.claims
    if not is_late and seat in (*claims.standing, *claims.ended):
        return state
    if is_late or not may_claim(state, seat):
        raise Refusal("You have no chance to call just now.")
    return replace(state, latest_claims=Claims(state.question, (*claims.standing, seat), claims.ended))


def withdraw(state: TableState, seat: int, question: str) -> TableState:
    claims = state.claims
    if question != claims.question or seat not in claims.standing:
        return state
    others = tuple(other for other in claims.standing if other != seat)
    return replace(state, latest_claims=Claims(question, others, (*claims.ended, seat)))


def check_not_held(state: TableState, seat: int, verbs: list[str]) -> None:
    """While a claim stands, the only move is its maker's call."""
    claimant = state.due.claimant
    if claimant is None:
        return
    if seat != claimant:
        raise TooSoon(
            "{name} has called, and is choosing the cards.", SECONDS_TO_CHOOSE, name=state.names[claimant]
        )
    if any(verb in state.info.pace.held for verb in verbs):
        raise Refusal("You have called: choose the cards, or take that back.")
