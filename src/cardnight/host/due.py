"""What is due next at a table: a question, a pause, a bot's move or a person's."""

from collections.abc import Collection, Sequence
from enum import Enum, auto
from typing import NamedTuple

from cardnight.engine.game import Game
from cardnight.engine.info import Pace


class Asking(Enum):
    """Whom to ask "Call, or let it go?" when the rules invite a pause."""

    #: Everyone is here with a screen of their own, so they race for it.
    NOBODY = auto()
    #: In a game by turns or on a shared phone, where asking everyone after every move would be too slow.
    THOSE_WHO_CAN_CALL = auto()
    #: In the terminal, where asking replaces the timed pause. Asking all hides who is able to call.
    EVERYONE = auto()


class Company(NamedTuple):
    """Which seats people are playing at the moment, and how they are asked about calls."""

    #: The seats that people are playing for themselves. Bots play the rest.
    people: Sequence[int]
    asking: Asking
    #: The seats that have already declined the current chance to call.
    have_let_go: Collection[int] = ()
    last_mover: int | None = None
    #: The seats that have claimed the current chance to call, in the order in which they did.
    claimants: Sequence[int] = ()


class Due(NamedTuple):
    #: People who must call or let it go. Until they have, nothing else is due.
    asked: Sequence[int] = ()
    #: People who must call or pass, by the game's own rules, before the hand can end.
    closing: Sequence[int] = ()
    #: Seconds for which the game's `held` verbs wait, so that calls can be made.
    pause: float = 0.0
    #: The people whose turn it is, and the bots whose turn it is.
    people: Sequence[int] = ()
    bots: Sequence[int] = ()
    #: Bots that are not waited on, but have a move that they may choose to make.
    bots_out_of_turn: Sequence[int] = ()
    #: A person who has claimed a call, and is choosing its cards. Nobody else may move meanwhile.
    claimant: int | None = None


def what_is_due(game: Game, company: Company) -> Due:
    if game.is_over:
        return Due()
    due = _due_without_claims(game, company)
    for seat in company.claimants:
        if seat in company.people:
            return Due(asked=due.asked, closing=due.closing, claimant=seat)
    return due


def _due_without_claims(game: Game, company: Company) -> Due:
    position, must_ask = game.position, company.asking is not Asking.NOBODY
    people = [seat for seat in game.turn if seat in company.people]
    closing = people if position.lapse_move() is not None else []
    if must_ask and closing:  # a bot's call would shut out someone who has not had the chance
        return Due(closing=closing, people=people)
    if must_ask and (asked := _asked(game, company)):
        return Due(asked=asked)
    nobody_races = must_ask and len(company.people) == game.players
    return Due(
        closing=closing,
        pause=game.info.pace.pause if position.invites_pause() and not nobody_races else 0.0,
        people=people,
        bots=[seat for seat in game.turn if seat not in company.people],
        bots_out_of_turn=[seat for seat in position.chances() if seat not in company.people],
    )


def waits_for_calls(pace: Pace, verb: str, is_a_persons: bool) -> bool:
    """Whether a move must wait until those who were asked have answered, and the pause is over."""
    return verb in pace.held and (pace.pause_holds_people or not is_a_persons)


def _asked(game: Game, company: Company) -> list[int]:
    position = game.position
    if not position.invites_pause() or position.lapse_move() is not None:
        return []
    undecided = [seat for seat in company.people if seat not in company.have_let_go]
    return [seat for seat in undecided if _is_asked(game, company, seat)]


def _is_asked(game: Game, company: Company, seat: int) -> bool:
    pace, position = game.info.pace, game.position
    if company.asking is Asking.THOSE_WHO_CAN_CALL:
        return pace.pause_holds_people and any(move.verb not in pace.held for move in game.legal_moves(seat))
    # A pause that holds no person is only for finishing one's own move, such as by drawing a card.
    may_object = pace.pause_holds_people and seat != company.last_mover
    return not position.is_out(seat) and (may_object or seat in position.chances())
