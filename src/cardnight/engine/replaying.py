"""Reading a record back, step by step."""

import json
import re
from collections.abc import Iterator
from typing import Any, Final

from mypy_extensions import mypyc_attr

from cardnight.engine.errors import IllegalMove
from cardnight.engine.game import Game, dealt, resumed
from cardnight.engine.info import GameInfo
from cardnight.engine.knowledge.positions import load_position
from cardnight.engine.notation.parsing import parse
from cardnight.engine.recording import RECORD_FORMAT, setup_from_dict
from cardnight.engine.rules.chance import Chance, Outcome, read_outcome
from cardnight.engine.rules.resolve_move import meant_move, refused
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, phrase_of, sentences

_SET_UP: Final = ("game", "revision", "players", "options", "starting_scores")
_LONGEST_SETTING: Final = 10_000
_MOVE_STEP: Final = re.compile(r"\s*(\d{1,2})\s*:(.*)", re.DOTALL)


@mypyc_attr(native_class=False)
class DamagedRecord(ValueError):
    """A step cannot be replayed. The message may explain the notation, which is only in English."""

    #: The step and the cause, as a `Phrase` for a reader of any language.
    phrase: Any = None


def decoded_record(content: bytes) -> dict[str, Any]:
    """The record in a file's bytes."""
    if not content.strip():
        raise ValueError(Phrase("This is not a Card Night record: it is empty."))
    try:
        # Given bytes, `json` detects UTF-16 and a byte order mark for itself.
        record = json.loads(content)
    except json.JSONDecodeError as error:
        why = template(
            "This file is damaged, or is no record: its JSON breaks at line {line:d}, column {column:d}."
        )
        raise ValueError(Phrase(why, line=error.lineno, column=error.colno)) from None
    except UnicodeDecodeError:
        raise ValueError(Phrase("This is not a Card Night record: it is not UTF-8 or UTF-16 text.")) from None
    except ValueError:
        raise ValueError(
            Phrase("This is not a Card Night record: it has a number of thousands of digits.")
        ) from None
    except RecursionError:
        raise ValueError(Phrase("This is not a Card Night record: its JSON is nested too deeply.")) from None
    return checked_record(record)


def checked_record(record: object) -> dict[str, Any]:
    """The record, if it has the fields of a format that this version reads."""
    if not isinstance(record, dict) or not isinstance(record.get("format"), int) or record["format"] < 1:
        raise ValueError(Phrase("This is not a Card Night record: it has no format number."))
    if record["format"] > RECORD_FORMAT:
        raise ValueError(
            Phrase(
                "This record (format {format:d}) is from a newer version of Card Night.",
                format=record["format"],
            )
        )
    for field in (*_SET_UP, "steps"):
        if field not in record:
            raise ValueError(Phrase("This record is damaged: it has no {field:quoted}.", field=field))
        if field in _SET_UP and len(str(record[field])) > _LONGEST_SETTING:
            raise ValueError(
                Phrase("This record is damaged: its {field:quoted} is far too long.", field=field)
            )
    if not isinstance(record["steps"], list):
        raise ValueError(Phrase("This record is damaged: its 'steps' are not a list."))
    return record


def replay(info: GameInfo, record: dict[str, Any]) -> Iterator[Game]:
    """One game, yielded as dealt and again after each move. It cannot shuffle or roll for itself."""
    steps: list[object] = record["steps"]
    setup = setup_from_dict(info, record)
    game: Game | None = None
    start = -1
    while start < len(steps):
        script = _outcomes_after(start, steps)
        chance = Chance(None, script)
        try:
            if game is not None:
                _replay_move(game, str(steps[start]), chance)
            elif "position" in record:
                game = _from_position(info, record, chance)
            else:
                game = dealt(info, setup, chance)
        except IllegalMove as refusal:
            cause = phrase_of(refusal) or Phrase("That cannot be read as a move of this game.")
            raise _damage(start, steps, cause, refusal) from None
        except ValueError as error:
            cause = phrase_of(error) or Phrase("A shuffle or a roll is missing, or does not fit the game.")
            raise _damage(max(start + len(script) - len(chance.script), 0), steps, cause, error) from None
        start += len(script) + 1
        if chance.script:
            raise _damage(start - len(chance.script), steps, Phrase("Nothing is shuffled or rolled here."))
        yield game


def replayed_on(game: Game, steps: list[object], moves: int) -> Game:
    """Take a game that `replay` has yielded on through more moves of the same, sound, record."""
    for _ in range(moves):
        at = game.position.journal.steps.length
        _replay_move(game, str(steps[at]), Chance(None, _outcomes_after(at, steps)))
    return game


def _outcomes_after(at: int, steps: list[object]) -> tuple[Outcome, ...]:
    outcomes: list[Outcome] = []
    for later in range(at + 1, len(steps)):
        if _MOVE_STEP.fullmatch(str(steps[later])):
            break
        try:
            outcomes.append(read_outcome(steps[later]))
        except ValueError as error:
            cause = Phrase("That cannot be read as a move, a shuffle or a roll.")
            raise _damage(later, steps, cause, error) from None
    return tuple(outcomes)


def _replay_move(game: Game, step: str, chance: Chance) -> None:
    number, _, text = step.partition(":")
    seat = int(number)
    if seat >= game.players:
        raise refused(Phrase("There is no seat {other}.", other=seat))
    game.position.chance = chance
    game.make(seat, meant_move(parse(text, game.position.VERBS), game.position, seat))


def _from_position(info: GameInfo, record: dict[str, Any], chance: Chance) -> Game:
    table = info.rules(setup_from_dict(info, record))
    try:
        load_position(table, table.all_facts(), record["position"])
    except (AttributeError, LookupError, TypeError, ValueError):
        raise ValueError(Phrase("Its starting position cannot be read.")) from None
    return resumed(info, table, chance)


def _damage(at: int, steps: list[object], cause: Phrase, error: Exception | None = None) -> DamagedRecord:
    if at < len(steps):
        where = Phrase(
            "This record is damaged at step {number:d} ({step:quoted}).", number=at + 1, step=str(steps[at])
        )
    else:
        where = Phrase("This record is damaged at its start.")
    damage = DamagedRecord(f"{where} {error or cause}")
    damage.phrase = sentences(where, cause)
    return damage
