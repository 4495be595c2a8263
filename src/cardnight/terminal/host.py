"""Running a match: who is asked next, and how long the bots take."""

import sys
import time
from functools import partial
from typing import Final

from cardnight.engine.errors import IllegalMove
from cardnight.engine.moves import Move
from cardnight.engine.view import View
from cardnight.terminal.desk import Desk, Question
from cardnight.terminal.display import Display, Quit, is_leaving
from cardnight.terminal.match import Match
from cardnight.terminal.race import Race
from cardnight.terminal.typing_aids import only_move, usages

#: A game's pace suits people who tap. In a race against people who type, the bots' time runs slower.
_TYPING_HANDICAP: Final = 1.5
_RACE_TICK: Final = 0.05
_SHORTEST_WATCH: Final = 0.6


class Host:
    def __init__(self, match: Match, display: Display) -> None:
        self._match = match
        self._display = display
        self._desk = Desk(match, display)
        self._pace = match.game.info.pace
        self._results_seen = self._results()
        self._has_offered_skip = False
        #: The length of the record when the chances out of turn were last offered.
        self._offered_at = -1
        #: A move that the person on turn typed during a pause, kept until the bots have had their chance.
        self._held_move: str | None = None
        self._race: Race | None = None

    def play(self) -> None:
        """Until the game is over. Raises `Quit`, `EOFError` or `KeyboardInterrupt` if people leave first."""
        self._display.skip_news(self._desk.onlooker())
        while not self._match.game.is_over or self._is_taken_back():
            self._step()
            self._tell_of_troubles()
            self._show_result()

    def print_ending(self) -> None:
        view = self._desk.onlooker()
        if self._desk.is_skipping or self._display.screen.is_live:
            self._display.skip_news(view)
        self._display.tell_news(view, holding_back=int(view.table.result is not None))
        self._display.screen.print(self._display.ending(view))

    def _step(self) -> None:
        match, table = self._match, self._match.game.table
        if match.people and not match.people_still_in() and not self._has_offered_skip:
            self._offer_skip()
        elif (table.invites_pause() or table.chances()) and self._offered_at != match.length:
            self._offered_at = match.length
            self._offer_chances()
        elif self._is_race():
            self._run_race()
        elif people := [seat for seat in match.game.turn if seat in match.people]:
            self._person_moves(people[0])
        else:
            self._bot_moves(match.bots_among(match.game.turn)[0])

    def _tell_of_troubles(self) -> None:
        troubles, screen = self._match.bots.troubles, self._display.screen
        if troubles and screen.is_live:
            self._desk.notice = troubles[-1]
        elif troubles:
            print(*troubles, sep="\n", file=sys.stderr)
        troubles.clear()

    # Turns

    def _person_moves(self, seat: int) -> None:
        held, self._held_move = self._held_move, None
        if held is not None:
            self._match.play(held, seat)
        elif (self._desk.is_automatic or self._desk.is_skipping) and (automatic := self._automatic(seat)):
            if self._is_let_run(seat):
                self._match.play(automatic, seat)
        else:
            self._desk.ask(Question(seat, self._turn_hint, partial(self._play_typed, seat)))

    def _play_typed(self, seat: int, text: str) -> None:
        move = text or self._for_enter(self._match.game.view(seat))
        if not move:
            raise IllegalMove("Type a move, or help.")
        self._match.play(move, seat)

    def _for_enter(self, view: View) -> str | None:
        lapse = view.table.lapse_move()
        return only_move(view) if lapse is None else lapse.text

    def _turn_hint(self, view: View) -> str:
        enter = self._for_enter(view)
        options = usages(
            view, with_reactions=view.table.lapse_move() is not None or view.table.invites_pause()
        )
        options = [f"{usage} (Enter)" if usage == enter else usage for usage in options]
        return _hint(
            [
                *options,
                *(["auto", "skip"] if self._desk.can_skip(view) else ["hint"] * self._match.allows_hints),
            ]
        )

    def _automatic(self, seat: int) -> str | None:
        return self._match.game.view(seat).scene().automatic

    def _is_let_run(self, seat: int) -> bool:
        """Rest on the table once in each round of a game that is playing itself."""
        if seat <= self._match.last_mover:
            self._wait(max(self._pace.think, _SHORTEST_WATCH), "Enter stops")
        return self._desk.is_automatic or self._desk.is_skipping

    def _bot_moves(self, seat: int) -> None:
        match = self._match
        if self._automatic(seat) is None:
            if not self._desk.is_skipping and self._display.screen.is_live:
                self._desk.watch()
            began = time.monotonic()
            self._play_for_bot(seat, match.bot_choice(seat), began)
            return
        seat = min(match.game.turn)
        if seat <= match.last_mover:
            self._wait(max(self._pace.think, _SHORTEST_WATCH))
        match.play(self._automatic(seat) or "", seat)

    def _play_for_bot(self, seat: int, move: Move | None, began: float) -> None:
        """One wait covers the bot's thinking and a run of unbroken moves, so that neither can be timed."""
        match = self._match
        if move is not None:
            delay = self._pace.reaction.get(move.verb, self._pace.think) / len(match.game.turn)
            self._wait(max(began + delay - time.monotonic(), 0))
        while move is not None:
            match.play(move, seat)
            move = match.bot_choice(seat) if move.verb in self._pace.unbroken else None

    def _wait(self, seconds: float, hint: str = "") -> None:
        """Let people watch. Enter cuts the wait short."""
        desk, keyboard = self._desk, self._display.keyboard
        can_skip = not self._match.people_still_in() or desk.is_automatic
        if not desk.is_skipping:
            desk.watch(_hint([hint] * bool(hint) + ["skip"], "") if can_skip else "")
        line = keyboard.listen(0 if desk.is_skipping else seconds)
        if line is None:
            return
        if is_leaving(line):
            raise Quit
        desk.is_automatic = False
        if line.lower() == "skip" and can_skip:
            desk.skip()
        elif not can_skip:
            keyboard.typed = line

    # Moves out of turn

    def _offer_chances(self) -> None:
        """People first, and then the bots."""
        match = self._match
        if match.game.table.lapse_move() is not None:
            return
        for seat in self._people_to_ask():
            is_public = seat not in match.game.turn
            self._desk.ask(Question(seat, self._pause_hint, partial(self._answer_pause, seat), is_public))
            if match.length != self._offered_at:
                return
        began = time.monotonic()
        for seat in match.bots_among(match.game.table.chances()):
            if (move := match.bot_choice(seat)) is not None:
                if self._held_move is not None:
                    self._desk.notice = f"{self._display.names[seat]} got in before your move."
                self._held_move = None
                self._play_for_bot(seat, move, began)
                return

    def _people_to_ask(self) -> list[int]:
        """A pause is for whoever just moved, to finish; or else for all the others, to object.

        Whether any of those others could object is never consulted, since asking would give it away.
        """
        match = self._match
        if not match.game.table.invites_pause():
            return []
        is_for_mover = match.last_mover in match.game.table.chances()
        people = [seat for seat in match.people_still_in() if (seat == match.last_mover) == is_for_mover]
        return sorted(people, key=lambda seat: seat in match.game.turn)

    def _answer_pause(self, seat: int, text: str) -> None:
        if text and self._match.first_verb(text, seat) in self._pace.held:
            self._held_move = text
        elif text:
            self._match.play(text, seat)

    def _pause_hint(self, view: View) -> str:
        looking = ["look at your cards"] * (view.seat is None)
        return _hint([*usages(view, with_reactions=True), *looking, "Enter to let it go"])

    # Everyone at once

    def _is_race(self) -> bool:
        game, people = self._match.game, self._match.people_still_in()
        if not people or game.table.lapse_move() is not None or len(game.table.announced_turn()) < 2:
            return False
        return self._automatic(game.turn[0]) is None

    def _run_race(self) -> None:
        self._race = self._race or Race(self._match)
        people = self._match.people_still_in()
        if self._display.screen.is_live and len(self._match.people) == 1:
            self._race_by_the_clock(self._race, people[0])
        else:
            entries = max([self._go_in_race(seat) for seat in people])
            if self._results() == self._results_seen:
                self._race.advance(entries * self._pace.think)

    def _race_by_the_clock(self, race: Race, seat: int) -> None:
        desk, display, question = self._desk, self._display, self._race_question(seat)
        display.ask(desk.onlooker(), question.hint(desk.onlooker()), "The bots will not wait for you.")
        display.wait_for_enter("Press Enter to start. ")
        while self._results() == self._results_seen:
            self._match.save()
            view = desk.onlooker()
            display.ask(view, question.hint(view), desk.notice, desk.prompt(seat))
            start = time.monotonic()
            line = display.keyboard.listen(_RACE_TICK)
            seconds = time.monotonic() - start
            if line is not None:
                desk.notice = ""
                desk.obey(line, question, view)
            race.advance(seconds / _TYPING_HANDICAP)

    def _go_in_race(self, seat: int) -> int:
        """With no clock, people take goes. One who has drawn may act on it. Give the number of entries."""
        match, entries = self._match, 0
        drawing = [verb.name for verb in match.game.table.VERBS if verb.reveals]
        while self._results() == self._results_seen:
            before = match.length
            self._desk.ask(self._race_question(seat))
            entries += 1
            if match.length == before or match.last_verb not in drawing:
                break
        return entries

    def _race_question(self, seat: int) -> Question:
        def hint(view: View) -> str:
            enter = only_move(view)
            return _hint([f"{verb.usage}{' (Enter)' * (verb.usage == enter)}" for verb in view.table.VERBS])

        def answer(text: str) -> None:
            if move := text or only_move(self._match.game.view(seat)):
                self._match.play(move, seat)

        return Question(seat, hint, answer)

    # Between hands, and at the end

    def _results(self) -> int:
        result = self._match.game.table.result
        return 0 if result is None else result.number

    def _show_result(self) -> None:
        seen, self._results_seen = self._results_seen, self._results()
        if self._results_seen > seen and not self._match.game.is_over and not self._desk.is_skipping:
            self._desk.put_cards_away()
            self._match.save()
            self._display.result(self._desk.onlooker(), is_waited_for=bool(self._match.people))

    def _offer_skip(self) -> None:
        self._has_offered_skip = True
        if not self._desk.is_skipping:
            self._desk.is_automatic = False
            self._desk.notice = "Only bots are left in."
            hint = _hint(["skip to the end", "Enter to watch"])
            self._desk.ask(Question(self._match.people[0], lambda _: hint, _only_enter, is_public=True))

    def _is_taken_back(self) -> bool:
        """Someone who loses a solitaire by their own moves may still undo them."""
        match, desk = self._match, self._desk
        is_lost = match.game.players == 1 and not match.game.winners
        if not is_lost or not match.people or match.last_mover < 0 or desk.is_automatic or desk.is_skipping:
            return False
        result = match.game.table.result
        desk.notice = "" if result is None else self._display.voice(0).say(result.headline)
        desk.ask(Question(0, lambda _: _hint(["undo", "Enter to finish"]), _only_enter))
        return not match.game.is_over


def _only_enter(text: str) -> None:
    if text:
        raise IllegalMove("You have no moves left to make.")


def _hint(options: list[str], last: str = "help") -> str:
    return " | ".join([option for option in (*options, last) if option])
