"""Moves out of turn: a call, or a card that is still to be drawn."""

import time
from functools import partial

from cardnight.engine.game import View
from cardnight.terminal.io.display import Display
from cardnight.terminal.play.match import Match
from cardnight.terminal.play.prompt import Desk, Question
from cardnight.terminal.play.turns import Turns
from cardnight.terminal.play.typing_aids import hint_line, usages


class Chances:
    def __init__(self, match: Match, display: Display, desk: Desk, turns: Turns) -> None:
        self._match = match
        self._display = display
        self._desk = desk
        self._pace = match.game.info.pace
        self._turns = turns
        #: The length of the record when they were last offered.
        self._offered_at = -1

    def are_due(self) -> bool:
        table = self._match.game.position
        return (table.invites_pause() or bool(table.chances())) and self._offered_at != self._match.length

    def offer(self) -> None:
        """People first, and then the bots."""
        match = self._match
        self._offered_at = match.length
        if match.game.position.lapse_move() is not None:
            return
        for seat in self._people_to_ask():
            is_public = seat not in match.game.turn
            self._desk.ask(Question(seat, self._pause_hint, partial(self._answer_pause, seat), is_public))
            if match.length != self._offered_at:
                return
        began = time.monotonic()
        for seat in match.bots_among(match.game.position.chances()):
            if (move := match.bot_choice(seat)) is not None:
                if self._turns.held_move is not None:
                    self._desk.notice = f"{self._display.names[seat]} got in before your move."
                self._turns.held_move = None
                self._turns.play_for_bot(seat, move, began)
                return

    def _people_to_ask(self) -> list[int]:
        """A pause is for whoever just moved, to finish; or else for all the others, to object.

        Whether any of those others could object is never consulted, since asking would give it away.
        """
        match = self._match
        if not match.game.position.invites_pause():
            return []
        is_for_mover = match.last_mover in match.game.position.chances()
        people = [seat for seat in match.people_still_in() if (seat == match.last_mover) == is_for_mover]
        return sorted(people, key=lambda seat: seat in match.game.turn)

    def _answer_pause(self, seat: int, text: str) -> None:
        if text and self._match.first_verb(text, seat) in self._pace.held:
            self._turns.held_move = text
        elif text:
            self._match.play(text, seat)

    def _pause_hint(self, view: View) -> str:
        looking = ["look at your cards"] * (view.seat is None)
        return hint_line([*usages(view, with_reactions=True), *looking, "Enter to let it go"])
