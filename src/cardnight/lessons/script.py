"""A lesson played through under the real rules, which gives all that will happen in it, in order."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

from cardnight.engine.cards.randomness import stream
from cardnight.engine.errors import IllegalMove, quoted
from cardnight.engine.game import Game, dealt
from cardnight.engine.recording import is_a_move, moves_among, steps_since
from cardnight.engine.rules.chance import ROLL, Chance, read_script
from cardnight.engine.rules.setup import Setup
from cardnight.lessons.dealing import shuffle_for
from cardnight.lessons.files import Lesson, Step


class Beat(NamedTuple):
    """One thing that happens: a step is read, the learner makes its move, or a rival moves after it."""

    #: Its step's place in the lesson, from 0.
    number: int
    step: Step
    #: How long the record is when it comes.
    start: int
    #: Who moves. None while the step is being read.
    seat: int | None = None
    moves: Sequence[str] = ()
    #: The shuffles and rolls that the moves bring about.
    outcomes: Sequence[str] = ()

    def stacked(self, game: Game) -> Game:
        """A copy of the game, in which this beat's shuffles and rolls are the next."""
        twin = game.clone()
        twin.position.chance = Chance(stream("lesson", 0), read_script(self.outcomes))
        return twin


class Script(NamedTuple):
    lesson: Lesson
    setup: Setup
    #: The steps of the whole game's record.
    record: list[str]
    beats: list[Beat]

    @property
    def opening(self) -> list[str]:
        """The part of the record that has been played when the learner sits down."""
        return self.record[: self.beats[0].start]

    def beat_at(self, played: int, read: int) -> Beat | None:
        """What is due once the record is this long and this many steps have been read. None at the end."""
        due = (beat for beat in self.beats if beat.start >= played)
        return next((beat for beat in due if beat.moves or beat.number >= read), None)


@cache
def script_of(lesson: Lesson) -> Script:
    """Raises `BadLesson` if the rules do not allow it."""
    info, plan = lesson.info, lesson.plan
    with blamed_on(lesson, "the set-up"):
        setup = info.setup(plan.players, plan.options, plan.scores)
        if not 0 <= plan.seat < setup.players:
            raise ValueError(f"there is no seat {plan.seat}.")
    with blamed_on(lesson, "the deal"):
        shuffles = (shuffle_for(info, setup, plan.deal),) if plan.deal else ()
        rolls = read_script([f"{ROLL} {dice}" for dice in plan.rolls])
        game = dealt(info, setup, Chance(stream("lesson", 0), shuffles + rolls))
    for line in plan.before:
        with blamed_on(lesson, f"before the first step, {quoted(line)}"):
            seat, move = _as_scripted(line)
            game.play(move, seat)
    beats = [beat for number in range(len(plan.step)) for beat in _played(lesson, number, game)]
    if game.position.chance.script:
        raise lesson.fault("some of its rolls are never made.")
    return Script(lesson, setup, steps_since(game.position, 0), beats)


@contextmanager
def blamed_on(lesson: Lesson, where: str) -> Iterator[None]:
    try:
        yield
    except (IllegalMove, ValueError) as error:
        raise lesson.fault(f"{where}: {error}") from None


def _played(lesson: Lesson, number: int, game: Game) -> Iterator[Beat]:
    step, learner = lesson.plan.step[number], lesson.plan.seat
    if step.move:
        with blamed_on(lesson, f"step {number + 1}, {quoted(step.move)}"):
            yield _moved(number, step, game, learner, step.move)
    else:
        yield Beat(number, step, game.position.journal.steps.length)
    for line in step.then:
        with blamed_on(lesson, f"step {number + 1}, {quoted(line)}"):
            seat, move = _as_scripted(line)
            if seat == learner:
                raise ValueError("that is the learner's seat, so the move needs a step of its own.")
            yield _moved(number, step, game, seat, move)


def _moved(number: int, step: Step, game: Game, seat: int, move: str) -> Beat:
    start = game.position.journal.steps.length
    game.play(move, seat)
    made = steps_since(game.position, start)
    outcomes = [each for each in made if not is_a_move(each)]
    return Beat(number, step, start, seat, moves_among(made), outcomes)


def _as_scripted(line: str) -> tuple[int, str]:
    seat, colon, move = line.partition(":")
    if not (colon and seat.strip().isdecimal()):
        raise ValueError("write the seat and then its move, like '1: draw'.")
    return int(seat), move
