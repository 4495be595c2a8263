"""What a game registers: its name and limits, and the pieces that it fills in."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import index
from typing import Any, Final, NamedTuple, TypeAlias

from mypy_extensions import mypyc_attr

from cardnight.engine.ai.playouts import Policy
from cardnight.engine.ai.solver import Puzzle
from cardnight.engine.ai.strategy import Strategy
from cardnight.engine.cards.randomness import Random
from cardnight.engine.errors import quoted
from cardnight.engine.journal.events import Event
from cardnight.engine.journal.feats import Feat
from cardnight.engine.notation.moves import Move
from cardnight.engine.notation.spelling import key_of
from cardnight.engine.rules.charts import Chart, Rows
from cardnight.engine.rules.options import Option, Value
from cardnight.engine.rules.results import Result
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.score_pad import Pad
from cardnight.engine.rules.setup import Setup
from cardnight.engine.scene.layout import Layout, Lens
from cardnight.engine.view import SeatView
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, Words, sentences, suggestion

#: Why a move is good, in words that are true of the view. None is letting a chance out of turn go.
Coach: TypeAlias = Callable[[SeatView[Any], Move | None], Words]
Comparer: TypeAlias = Callable[[SeatView[Any], Move, Move], Words | None]

_LARGEST_SCORE: Final = 1_000_000
_THOUSANDS_MARK: Final = re.compile(r"(?<=\d),(?=\d{3}\b)")


@mypyc_attr(native_class=False)
@dataclass(frozen=True)
class Pace:
    """How a host should time the game for people, in seconds. None of it may depend on a bot's cards."""

    think: float = 1.0
    #: Everyone plays at once against the clock, so it cannot be played by turns or on one device.
    is_race: bool = False
    #: Extra time that a bot takes over moves with these verbs, such as noticing a spoon.
    reaction: Mapping[str, float] = field(default_factory=dict)
    #: After these verbs a bot goes straight on, so that nobody can count its steps.
    unbroken: tuple[str, ...] = ()
    #: When the rules invite a pause: its length, the verbs that must wait, and whether people must too.
    pause: float = 0.0
    held: tuple[str, ...] = ()
    pause_holds_people: bool = True
    #: What a person says to claim a call, which holds the table while they choose its cards.
    claim: Words = ""


class About(NamedTuple):
    """What someone who is choosing a game wants to know."""

    summary: str
    minutes: int
    equipment: str
    #: A few cards that stand for the game; a digit is a die, and "spoon" a spoon.
    picture: tuple[str, ...]
    suits_young_children: bool = False
    #: What people say at this table, for the chat's quick phrases.
    phrases: tuple[str, ...] = ()
    #: What to know when choosing seats.
    seating: str = ""


class Help(NamedTuple):
    """An aid that each player can turn on or off for themselves. The layout finds it in `helps`."""

    name: str
    label: str
    is_on_at_first: bool = False
    #: Whether it is on at first at a table for young players.
    is_for_children: bool = False


@mypyc_attr(native_class=False)
@dataclass(frozen=True, kw_only=True, repr=False)
class GameInfo:
    id: str
    name: str
    players: range
    about: About
    rules: Callable[[Setup], Rules]
    layout: Callable[[Any, int, Lens], Layout[Any]]
    #: How the `normal` bot plays.
    policy: Policy
    #: How the `easy` bot plays, if forgetting what is out of sight is not enough.
    beginner: Policy | None = None
    #: How the `strong` bot searches, given a view.
    strategy: Callable[[SeatView[Any], Policy, Random], Strategy[Any]] = Strategy
    coach: Coach | None = None
    #: For a review: what one move gains over another, if the game can say it better than its coach.
    comparer: Comparer | None = None
    #: For a review: what was wrong with the second of two moves, which is the one that was played.
    critic: Comparer | None = None
    #: What the solver makes of a position. Only the solitaires have one.
    puzzle: Callable[[Any], Puzzle] | None = None
    options: tuple[Option, ...] = ()
    presets: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)
    #: For the rules page: which published rules `classic` follows, and where it chooses among them.
    book: str = ""
    other_names: tuple[str, ...] = ()
    helps: tuple[Help, ...] = ()
    takes_starting_scores: bool = False
    #: How its score is kept when it is played with real cards.
    pad: Callable[[Setup], Pad] | None = None
    #: What a card night retells of it, from the whole game's events and results.
    feats: Callable[[list[Event], Sequence[Result]], Iterable[Feat]] | None = None
    pace: Pace = Pace()
    #: Rises when a rule is corrected. The rules keep the old behaviour for older records.
    revision: int = 1

    def setup(self, players: object, options: object, scores: object, revision: object = None) -> Setup:
        """Check a set-up as it was given, raising a `ValueError` that says what is allowed."""
        chosen = self.chosen_options(options)
        count = self._player_count(players, chosen)
        number = self.revision if revision is None else _whole_number(revision)
        if number is None or number < 1:
            raise ValueError(
                Phrase(
                    "{game:words} has no revision {revision:quoted}.", game=self.name, revision=str(revision)
                )
            )
        if number > self.revision:
            why = template("Revision {revision:quoted} of {game:words} needs a newer version of Card Night.")
            raise ValueError(Phrase(why, game=self.name, revision=str(revision)))
        return Setup(count, chosen, self._scores(scores, count), number)

    @property
    def usual_players(self) -> int:
        """How many sit down when someone just wants a game against bots."""
        return min(self.players[-1], 4 if self.players[0] > 2 else 3 if self.players[-1] > 4 else 2)

    @property
    def most_players(self) -> int:
        """Under any options."""
        return max(
            [self.players[-1], *[seats[-1] for option in self.options for seats in option.players.values()]]
        )

    def player_range(self, options: Mapping[str, Value] | None = None) -> Phrase:
        allowed = self.players_with(options or {})
        if len(allowed) == 1:
            return Phrase("{count:# player|# players}", count=allowed[0])
        return Phrase("{fewest} to {most} players", fewest=allowed[0], most=allowed[-1])

    def players_with(self, options: Mapping[str, Value]) -> range:
        for option in self.options:
            if options.get(option.name) in option.players:
                return option.players[options[option.name]]
        return self.players

    def preset(self, name: object) -> Mapping[str, Value]:
        for known, options in self.presets.items():
            if key_of(known) == key_of(name):
                return options
        why = template("{game:words} has no preset {name:quoted}{near}; it has {known:and}.")
        raise self._unknown(why, name, list(self.presets), Phrase("none"))

    def changed(self, options: Mapping[str, Value]) -> dict[str, Value]:
        """Those of a set-up's options that are not the default."""
        return {each.name: options[each.name] for each in self.options if options[each.name] != each.default}

    def differences(self, options: Mapping[str, Value]) -> list[Phrase]:
        """How these rules differ from the default, a sentence for each."""
        chosen = [(option, options.get(option.name, option.default)) for option in self.options]
        return [sentence for option, choice in chosen for sentence in option.differences(choice)]

    def __repr__(self) -> str:
        return f"<GameInfo {self.id}: {self.name}, {self.player_range()}>"

    def __hash__(self) -> int:
        return hash(self.id)

    def _player_count(self, players: object, options: Mapping[str, Value]) -> int:
        allowed = self.players_with(options)
        count = allowed[0] if players is None else _whole_number(players)
        if count is None or count not in allowed:
            why = template("{game:words} is for {allowed}, not {given}.")
            if allowed != self.players:
                why = template("{game:words} with these options is for {allowed}, not {given}.")
            given = quoted(players) if count is None else count
            most = self.most_players
            ways = [
                Phrase("The option {name} sets their number.", name=each.name)
                if each.counts_players
                else Phrase("With the option {name}, up to {most} can play.", name=each.name, most=most)
                for each in self.options
                if each.counts_players or (each.players and allowed[-1] < most)
            ]
            raise ValueError(
                sentences(Phrase(why, game=self.name, allowed=self.player_range(options), given=given), *ways)
            )
        return count

    def chosen_options(self, given: object) -> dict[str, Value]:
        """Every option's value: as given, or else its default. A name such as `chart.row` sets one row."""
        chosen = {option.name: option.default for option in self.options}
        if given is None:
            return chosen
        if not isinstance(given, Mapping):
            raise ValueError(Phrase("Options are names with values, not {given:quoted}.", given=str(given)))
        whole: dict[Chart, Mapping[str, Value]] = {}
        singly: dict[Chart, Rows] = {}
        for name, value in given.items():
            option, row = self.option_called(name)
            if not isinstance(option, Chart):
                chosen[option.name] = option.read(value)
            elif row:
                singly.setdefault(option, {}).update(option.rows_said({row: value}))
            else:
                whole[option] = option.rows_said(value)
        for chart in self.charts:
            if rows := {**whole.get(chart, {}), **singly.get(chart, {})}:
                # The shorthands are folded in, so that none can go on contradicting a row.
                chosen[chart.name] = chart.written(chart.rows_in(chosen) | rows)
                chosen.update(dict.fromkeys(chart.shorthands, False))
        return chosen

    def option_called(self, name: object) -> tuple[Option, str]:
        """The option, and the row if `name` goes on to name one of a chart's."""
        head, _, row = str(name).partition(".")
        for option in self.options:
            if option.is_called(name):
                return option, ""
            if isinstance(option, Chart) and option.is_called(head):
                return option, row
        for chart in self.charts:
            if rows := chart.rows_called(str(name)):
                why = template("In {game:words}, {name:quoted} is a row of {chart}: write {chart}.{row}.")
                raise ValueError(
                    Phrase(why, game=self.name, name=str(name), chart=chart.name, row=rows[0].name)
                )
        why = template("{game:words} has no option {name:quoted}{near}; it has {known:and}.")
        raise self._unknown(why, name, [option.name for option in self.options], Phrase("no options"))

    @property
    def charts(self) -> list[Chart]:
        return [option for option in self.options if isinstance(option, Chart)]

    def _unknown(self, why: str, name: object, known: list[str], nothing: Phrase) -> ValueError:
        near = suggestion(name, known)
        return ValueError(Phrase(why, game=self.name, name=str(name), near=near, known=known or [nothing]))

    def _scores(self, given: object, players: int) -> tuple[int, ...] | None:
        if given is None:
            return None
        if not self.takes_starting_scores:
            raise ValueError(Phrase("{game:words} does not take starting scores.", game=self.name))
        listed = given if isinstance(given, Sequence) and not isinstance(given, str) else ()
        scores = [_whole_number(score) for score in listed]
        whole = [score for score in scores if score is not None and abs(score) <= _LARGEST_SCORE]
        if not len(whole) == len(scores) == players:
            unreadable = [typed for typed in listed if _whole_number(typed) is None]
            why = template(
                "Starting scores are {players} whole numbers, one for each seat, not {wrong:quoted}."
            )
            raise ValueError(Phrase(why, players=players, wrong=str(unreadable[0] if unreadable else given)))
        return tuple(whole)


def _whole_number(value: Any) -> int | None:
    if isinstance(value, str):
        digits = _THOUSANDS_MARK.sub("", value.strip())
        return int(digits) if digits.removeprefix("-").isdecimal() and len(digits) < 12 else None
    return index(value) if hasattr(value, "__index__") and not isinstance(value, bool) else None
