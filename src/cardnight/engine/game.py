"""A game in play, through which every move goes, and its views.

They share a module because each makes the other: a game gives views, and a view's sample is a game.
"""

from collections.abc import Sequence
from operator import index
from typing import Any, Final, final

from cardnight.engine.ai.playouts import Playout, play_at_random
from cardnight.engine.cards.randomness import stream
from cardnight.engine.errors import IllegalMove, UnreadableMove, listing, quoted
from cardnight.engine.info import GameInfo
from cardnight.engine.journal.counters import Counter
from cardnight.engine.journal.trail import SPECTATOR
from cardnight.engine.knowledge.knowledge import NOTHING, Knowledge, caught_up
from cardnight.engine.notation.moves import Move
from cardnight.engine.notation.parsing import Entry, parse
from cardnight.engine.recording import record_of
from cardnight.engine.rules.chance import Chance
from cardnight.engine.rules.resolve_move import meant_move, refused
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.setup import Setup
from cardnight.engine.scene.drawing import drawn
from cardnight.engine.scene.layout import Lens
from cardnight.engine.scene.public import PublicScene
from cardnight.engine.scene.scene import Scene, Still
from cardnight.engine.view import SeatView, as_known
from cardnight.engine.view_dicts import read_view, view_to_dict
from cardnight.engine.words.phrases import Phrase, Voice

LONGEST_BATCH: Final = 200
#: Of a batch. A server reads it while every table waits.
_MOST_LETTERS: Final = 10_000


@final
class Game:
    """Make one with `cardnight.new_game`, `cardnight.from_record` or `View.sample`."""

    def __init__(
        self, info: GameInfo, position: Rules, origin: Rules | None = None, version: int = 0
    ) -> None:
        self.info = info
        #: The true position. It is for the engine and its hosts; players get views.
        self.position = position
        #: Where a game that was not dealt, but sampled, began.
        self.origin = origin
        self._verbs = position.VERBS
        #: What each seat knew when it last looked, and after them, a spectator.
        self.knowledge = [NOTHING] * (position.players + 1)
        self.versions = Counter(version, [0] * position.players)
        self.prompts = Counter(0, [0] * position.players)
        #: What each knew when filming began, from which its knowledge of a still is worked out.
        self._knew = self.knowledge

    @property
    def players(self) -> int:
        return self.position.players

    @property
    def turn(self) -> tuple[int, ...]:
        """Who must move before play can go on."""
        return () if self.position.is_over else self.position.turn()

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(self.position.scores)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(self.position.winners)

    @property
    def is_over(self) -> bool:
        return self.position.is_over

    def legal_moves(self, seat: object = None) -> list[Move]:
        """Enough moves to reach every legal outcome. `play` also takes larger ones."""
        if seat is None and self.position.is_over:
            return []
        return self.position.legal_moves(self._seat(seat))

    def play(self, move: object, seat: object = None) -> None:
        """Play a listed move, or text: one move, or several joined by `;` to be played all or not at all."""
        position = self.position
        if position.is_over:
            raise refused(Phrase("The game is over."))
        mover = self._seat(seat, is_moving=True)
        if isinstance(move, Move) and self._is_ours(move) and not position.chance.script:
            why_not = position.refusal(mover, move)
            if why_not is not None:
                raise refused(why_not, mover)
            self.make(mover, move)
            return
        entries = self._entries(move)
        if len(entries) == 1 and not position.chance.script:
            self.make(mover, meant_move(entries[0], position, mover))
        else:
            # A batch may be refused half way, and a scripted outcome may not fit.
            self._become(self._after(entries, mover, False))

    def preview(self, moves: str, seat: int) -> "Game":
        """The game as it would be after moves that show nothing new. This game is unchanged."""
        return self._after(self._entries(moves), seat, True)

    def make(self, seat: int, move: Move) -> None:
        """Play a move that is known to be legal."""
        position = self.position
        secret = position.is_secret(seat, move)
        self.versions.add(seat, secret)
        position.journal.add_step((seat, move.text))
        result = position.result
        position.apply(seat, move)
        position.settle()
        # The end of a hand outdates every prompt, so that no late move lands in the next one.
        is_aside = move.form is not None and move.form.aside and position.result is result
        self.prompts.add(seat, secret or is_aside)

    def view(self, seat: object = None) -> "View":
        """All that a seat may know, and nothing else; with no seat, all that a spectator may."""
        viewer = SPECTATOR if seat is None else self._seat(seat)
        place = min(viewer, self.position.players)
        knowledge = self.knowledge[place] = caught_up(self.knowledge[place], self.position, viewer)
        return View(
            self.info, as_known(self.position, knowledge), viewer, knowledge, self.versions.seen_by(viewer)
        )

    def public_scene(self, lens: Lens, is_still: bool = False) -> PublicScene:
        """What the scenes of this position share, for readers with the lens's language, names and helps."""
        return self.info.layout(self.view().position, SPECTATOR, lens).public(is_still)

    def clone(self) -> "Game":
        """An independent copy. It follows the chance script for as long as its play fits the script."""
        twin = self._copy()
        twin.position.chance.may_stray = True
        return twin

    def filmed(self) -> "Game":
        """A clone that keeps a still of each moment in the moves that are then played on it."""
        twin = self.clone()
        twin.position.journal.stills = []
        twin._knew = self.knowledge.copy()
        return twin

    def stills(self) -> list["Game"]:
        """The game as it was at each moment since `filmed`. They are for looking at, not for playing on."""
        stills = [Game(self.info, position) for position in self.position.journal.stills or ()]
        for still in stills:
            still.knowledge = self._knew.copy()
        return stills

    def record(self) -> dict[str, Any]:
        """The set-up and every shuffle, roll and move, ready for JSON."""
        return record_of(self.info, self.position, self.origin)

    def playout(self, seed: object = None, max_moves: int = 100_000) -> Playout:
        """Play random moves on a copy, to the end or to the cap."""
        position = self.position.unwatched()
        random = stream("playout", seed)
        position.chance = Chance(random)
        position.journal.keeps_events = False
        return play_at_random(position, random, max_moves)

    def __str__(self) -> str:
        """The table with every hand open."""
        return drawn(self.info.layout(self.position, SPECTATOR, Lens(Voice(), hands_open=True)).scene())

    def __repr__(self) -> str:
        state = "over" if self.is_over else f"waiting on seat {listing(self.turn, 'and')}"
        return f"<Game {self.info.id} for {self.players}, {state}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (
            self.info,
            self.position,
            self.origin,
            self.knowledge,
            self.versions,
            self.prompts,
        )

    def _copy(self) -> "Game":
        twin = Game(self.info, self.position.copy(), self.origin)
        twin.knowledge = self.knowledge.copy()
        twin.versions = self.versions.copy()
        twin.prompts = self.prompts.copy()
        return twin

    def _is_ours(self, move: Move) -> bool:
        """False for a move that was unpickled, or listed by another game."""
        for verb in self._verbs:  # noqa: SIM110 - compiled, a loop is several times quicker
            if verb is move.form:
                return True
        return False

    def _seat(self, seat: object, is_moving: bool = False) -> int:
        if seat is None:
            turn = self.position.turn()
            if len(turn) == 1:
                return turn[0]
            trouble = f"Name the seat: the game is waiting on seats {listing(turn, 'and')}."
        else:
            number = seat if isinstance(seat, int) else index(seat) if hasattr(seat, "__index__") else -1
            if 0 <= number < self.position.players:
                return number
            named = quoted(seat) if hasattr(seat, "__index__") else f"{quoted(seat)} (give a number)"
            seats = "the seats are" if self.players > 1 else "the only seat is"
            trouble = f"There is no seat {named}; {seats} {listing(range(self.players), 'and')}."
        raise (IllegalMove if is_moving else ValueError)(trouble)

    def _entries(self, move: object) -> list[Entry]:
        if not isinstance(move, str | Move):
            raise UnreadableMove(f"A move is text or one of legal_moves(), not {type(move).__name__}.")
        texts = [text for text in str(move).split(";") if text.strip()] or [""]
        if len(texts) > LONGEST_BATCH:
            raise UnreadableMove(f"At most {LONGEST_BATCH} moves can be played together.")
        if len(texts) > 1 and len(str(move)) > _MOST_LETTERS:
            raise UnreadableMove(
                f"Moves that are played together can have {_MOST_LETTERS:,} characters in all."
            )
        return [parse(text, self.position.VERBS) for text in texts]

    def _after(self, entries: list[Entry], seat: int, unfinished: bool) -> "Game":
        """A copy with the moves played.

        Only the last may show a card, or a player could look and then have the batch refused and undone.
        """
        blind = len(entries) if unfinished else len(entries) - 1
        for entry in entries[:blind]:
            if all(move.form is not None and move.form.reveals for move in entry.exact + entry.completed):
                raise _must_be_last(entry)
        trial = self._copy()
        if (stills := self.position.journal.stills) is not None:
            trial.position.journal.stills, trial._knew = stills.copy(), self._knew
        for at, entry in enumerate(entries):
            move = meant_move(entry, trial.position, seat)
            surprises = trial.position.journal.surprises
            trial.make(seat, move)
            if at < blind and trial.position.journal.surprises != surprises:
                raise _must_be_last(entry)
        return trial

    def _become(self, other: "Game") -> None:
        self.position, self.versions, self.prompts = other.position, other.versions, other.prompts


@final
class View(SeatView[Rules]):
    """Make one with `Game.view` or `cardnight.view_from_dict`."""

    def __init__(
        self, info: GameInfo, position: Rules, viewer: int, knowledge: Knowledge, version: int
    ) -> None:
        super().__init__(position, viewer, knowledge, version)
        self.info = info

    def sample(self, seed: object = None) -> Game:
        """A whole game, with the unknown cards dealt out so as to give this same view."""
        random = stream("sample", seed)
        position = self.sampler().deal(random)
        journal, known = position.journal, self.knowledge
        journal.is_watched = True
        game = resumed(self.info, position, Chance(random), self.version)
        game.knowledge[min(self.viewer, position.players)] = Knowledge(
            known.slots, known.unplaced, journal.page, journal.trail.length
        )
        return game

    def scene(
        self, lens: Lens | None = None, picked: Sequence[str] = (), public: PublicScene | None = None
    ) -> Scene:
        """What the viewer can see now, and what it can do with the things that it has picked."""
        layout = self.info.layout(self.position, self.viewer, lens or Lens(Voice(you=self.seat)))
        return layout.scene(picked, public)

    def still(self, lens: Lens, public: PublicScene | None = None) -> Still:
        """For a view of one of a game's `stills`."""
        return self.info.layout(self.position, self.viewer, lens).still(public)

    def to_dict(self) -> dict[str, Any]:
        return view_to_dict(self.info, self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash((self.info.id, self.viewer, self.version))

    def __str__(self) -> str:
        return drawn(self.scene())

    def __repr__(self) -> str:
        return f"<View of {self.info.id} for {'a spectator' if self.seat is None else f'seat {self.seat}'}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return load_view, (self.info, self.to_dict())


def load_view(info: GameInfo, data: dict[str, Any]) -> View:
    seen = read_view(info, data)
    return View(info, seen.position, seen.viewer, seen.knowledge, seen.version)


def dealt(info: GameInfo, setup: Setup, chance: Chance) -> Game:
    position = info.rules(setup)
    for seat, score in enumerate(setup.scores or ()):
        if score != position.scores[position.partners(seat)[0]]:
            raise ValueError(Phrase("Partners, who sit opposite each other, must start with the same score."))
    position.chance = chance
    position.start()
    if not position.journal.trail.length:
        position.mark_outset()
    position.settle()
    return Game(info, position)


def resumed(info: GameInfo, position: Rules, chance: Chance, version: int = 0) -> Game:
    """A game that starts from a position, of which each seat knows only what it can see."""
    position.chance = chance
    position.mark_outset()
    position.settle()
    return Game(info, position, position.copy(), version)


def _must_be_last(entry: Entry) -> IllegalMove:
    return IllegalMove(
        f"{quoted(entry.text)} can show something new, so it must be the last move of its batch."
    )


def _restore(
    info: GameInfo,
    position: Rules,
    origin: Rules | None,
    knowledge: list[Knowledge],
    versions: Counter,
    prompts: Counter,
) -> Game:
    game = Game(info, position, origin)
    game.knowledge, game.versions, game.prompts = knowledge, versions, prompts
    return game
