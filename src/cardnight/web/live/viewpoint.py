"""One browser's place at a table: the seats it holds, the cards it shows, and what it has not yet sent."""

from dataclasses import dataclass, field

from cardnight.engine.errors import IllegalMove
from cardnight.engine.game import Game
from cardnight.engine.journal.trail import SPECTATOR
from cardnight.engine.scene.layout import Lens
from cardnight.engine.scene.transcript import Transcript
from cardnight.engine.words.phrases import Phrase, Voice
from cardnight.tables.errors import NotAllowed
from cardnight.tables.play import calls
from cardnight.tables.play.state import TableState
from cardnight.translations.reading import Translation
from cardnight.web.live.audience import Place
from cardnight.web.live.outgoing import Hint, Peek


@dataclass
class Viewpoint:
    #: None for a spectator. Seats are found by this, since their numbers can change before play starts.
    token_hash: str | None
    #: By the name of each person at a shared device, with "" for anyone else.
    translations: dict[str, Translation]
    helps: list[str] = field(default_factory=list)
    picks: list[str] = field(default_factory=list)
    tray: list[str] = field(default_factory=list)
    opened_hand: int | None = None
    #: The prompt to which the tray is an answer.
    prompt: str = ""
    #: On a shared device, whose cards are showing.
    uncovered: int | None = None
    #: The value of `gathering` when the cards were uncovered. They are covered again when it changes.
    uncovered_since: str = ""
    #: The `moment` for which some advice was given, and the advice.
    advice: tuple[object, Hint | Peek] | None = None
    #: The command id of a move that was a clear mistake, and what to say of it.
    nudge: tuple[str | None, Phrase] | None = None
    is_thinking: bool = False
    #: On a shared device, the name of whoever holds it or last did.
    _holder: str = ""
    #: A cache: the seats, reader, aids and language that the place was taken for, and the place.
    _place: tuple[object, Place] | None = None

    def uncover(self, seat: int | None, state: TableState) -> None:
        self.uncovered, self.uncovered_since = seat, self.gathering(state)
        self.tray, self.picks, self.advice = [], [], None

    def sitters(self, state: TableState) -> list[int]:
        """Everyone who sat down at this device. Someone who has resigned may well still be holding it."""
        return state.seats.at_device.get(self.token_hash, [])

    def seats(self, state: TableState) -> list[int]:
        """The seats at this device that have not resigned."""
        return state.seats.owned_at_device.get(self.token_hash, [])

    def is_shared(self, state: TableState) -> bool:
        return len(state.seats_with(self.token_hash)) > 1

    def gathering(self, state: TableState) -> str:
        """An id that changes when everyone looks at a shared device: for a result, or a takeback."""
        asked = state.takeback_request
        must_answer = asked is not None and not asked.yet_to_agree.isdisjoint(self.seats(state))
        return f"{state.results}{'?' * must_answer}"

    def seat(self, state: TableState) -> int | None:
        """The seat whose view is shown. Nothing else decides which cards a screen is sent."""
        seats = state.owned_with(self.token_hash)
        if not seats or not self.is_shared(state) or state.game is None:
            return seats[0] if seats else None
        if not state.game.position.has_private_cards():
            self.uncovered = next(
                (seat for seat in (self.next_up(state), self.uncovered) if seat in seats), seats[0]
            )
        elif self.uncovered_since != self.gathering(state) or self.uncovered not in seats:
            self.uncover(None, state)
        return self.uncovered

    def viewer(self, state: TableState) -> int:
        seat = self.seat(state)
        return SPECTATOR if seat is None else seat

    def speaker(self, state: TableState) -> int:
        """The seat for which this browser acts, even while its cards are covered."""
        seat, seats = self.seat(state), self.seats(state)
        if not seats:
            raise NotAllowed("You are watching this table, so you cannot play at it.")
        return seats[0] if seat is None else seat

    def sitter(self, state: TableState) -> int:
        """The seat that asks for a rematch or a new deal. Unlike `speaker`, it may have resigned."""
        sitters = self.sitters(state)
        return sitters[0] if sitters and not self.seats(state) else self.speaker(state)

    def player(self, state: TableState) -> int:
        """The seat for which this browser moves."""
        speaker = self.speaker(state)
        if self.seat(state) is None:
            raise NotAllowed("Uncover your cards first.")
        return speaker

    def translation(self, state: TableState) -> Translation:
        """A shared device speaks to whoever must answer a takeback; or if covered, is to take it next."""
        if len(self.translations) == 1 or not self.is_shared(state):
            return self.translations[""]
        asked = state.takeback_request
        to_answer = [seat for seat in self.seats(state) if asked and seat in asked.yet_to_agree]
        holders = (*to_answer, self.seat(state), self.next_up(state))
        holder = next((seat for seat in holders if seat is not None), None)
        self._holder = self._holder if holder is None else state.seats[holder].name
        return self.translations.get(self._holder, self.translations[""])

    def lens(self, state: TableState) -> Lens:
        """How scenes are worded for this browser. On a shared device nobody is "you"."""
        return self.place(state).lens

    def place(self, state: TableState) -> Place:
        you = None if self.is_shared(state) else self.seat(state)
        language = self.translation(state).language
        if self._place is None or self._place[0] != (state.seats, you, self.helps, language):
            names = state.player_names
            if len(self.sitters(state)) == 1 and not self.seats(state):
                names[self.sitters(state)[0]] = Phrase("your bot")
            voice = Voice(names, you, language=language)
            is_live = not state.settings.by_turns
            lens = Lens(voice, frozenset(self.helps), transcript=Transcript(voice), sees_moments=is_live)
            self._place = (state.seats, you, self.helps, language), Place(state.id, lens)
        return self._place[1]

    def moment(self, state: TableState) -> object:
        """A key that changes whenever a hint or a peek would become out of date."""
        seat = self.seat(state)
        prompt, language = state.prompt(self.viewer(state)), self.translation(state).language
        return seat, prompt, tuple(self.tray), seat in state.due.asked, language

    def current_advice(self, state: TableState) -> Hint | Peek | None:
        return self.advice[1] if self.advice and self.advice[0] == self.moment(state) else None

    def next_up(self, state: TableState) -> int | None:
        """Whom a shared device should be handed to."""
        if not self.is_shared(state) or state.takeback_request is not None:
            return None  # a takeback can be answered without anyone's cards
        waited_on = [seat for seat in calls.waited_on(state) if seat in self.seats(state)]
        return waited_on[0] if waited_on and self.uncovered not in waited_on else None

    def game(self, state: TableState) -> Game | None:
        """The game with the tray played. A tray that no longer fits is dropped."""
        seat = self.seat(state) if self.tray else None
        if state.game is None or seat is None or self.prompt != state.prompt(seat):
            self.tray = []
            return state.game
        try:
            return state.game.preview("; ".join(self.tray), seat)
        except IllegalMove:
            self.tray = []
            return state.game
