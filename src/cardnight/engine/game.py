"""A game in play: the door through which every move goes."""

from operator import index
from typing import Any, Final, final

from cardnight.engine.ai.playouts import Playout, play_at_random
from cardnight.engine.cards.randomness import Random, stream
from cardnight.engine.dealing import opening_position, unwatched_opening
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
from cardnight.engine.view import View, view_of
from cardnight.engine.words.phrases import Voice

LONGEST_BATCH: Final = 200
#: This bounds the one wait for a journal to be written up.
_MOST_UNWRITTEN: Final = 1000


@final
class Game:
    """Make one with `cardnight.new_game`, `cardnight.from_record` or `View.sample`."""

    def __init__(self, info: GameInfo, table: Rules, origin: Rules | None = None, version: int = 0) -> None:
        self.info = info
        self._position = table
        #: While the journal is shut, each seat that has moved and its move. See `dealt_unwatched`.
        self._unwritten: list[tuple[int, Move]] = []
        #: Where a game that was not dealt, but sampled, began.
        self.origin = origin
        self._verbs = table.VERBS
        self.knowledge: dict[int, Knowledge] = {}
        self._versions = Counter(version, [0] * table.players)
        self._prompts = Counter(0, [0] * table.players)

    @property
    def position(self) -> Rules:
        """The true position. It is for the engine and its hosts; players get views."""
        self._write_up()
        return self._position

    @property
    def versions(self) -> Counter:
        self._write_up()
        return self._versions

    @property
    def prompts(self) -> Counter:
        self._write_up()
        return self._prompts

    @property
    def players(self) -> int:
        return self._position.players

    @property
    def turn(self) -> tuple[int, ...]:
        """Who must move before play can go on."""
        return () if self._position.is_over else self._position.turn()

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(self._position.scores)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(self._position.winners)

    @property
    def is_over(self) -> bool:
        return self._position.is_over

    def legal_moves(self, seat: object = None) -> list[Move]:
        """Enough moves to reach every legal outcome. `play` also takes larger ones."""
        if seat is None and self._position.is_over:
            return []
        return self._position.legal_moves(self._seat(seat))

    def play(self, move: object, seat: object = None) -> None:
        """Play a listed move, or text: one move, or several joined by `;` to be played all or not at all."""
        table = self._position
        if table.is_over:
            raise IllegalMove("The game is over.")
        mover = self._seat(seat, is_moving=True)
        if isinstance(move, Move) and self._is_ours(move) and not table.chance.script:
            why_not = table.refusal(mover, move)
            if why_not is not None:
                raise refused(why_not, mover)
            self.make(mover, move)
            return
        entries = self._entries(move)
        if len(entries) == 1 and not table.chance.script:
            self.make(mover, meant_move(entries[0], table, mover))
        else:
            # A batch may be refused half way, and a scripted outcome may not fit.
            self._become(self._after(entries, mover, False))

    def preview(self, moves: str, seat: int) -> "Game":
        """The game as it would be after moves that show nothing new. This game is unchanged."""
        return self._after(self._entries(moves), seat, True)

    def make(self, seat: int, move: Move) -> None:
        """Play a move that is known to be legal."""
        if self._position.chance.tape is not None and len(self._unwritten) < _MOST_UNWRITTEN:
            self._unwritten.append((seat, move))
            self._position.apply(seat, move)
            return
        table = self.position
        secret = table.is_secret(seat, move)
        self._versions.add(seat, secret)
        table.journal.steps.append((seat, move.text))
        result = table.result
        table.apply(seat, move)
        table.settle()
        # The end of a hand outdates every prompt, so that no late move lands in the next one.
        is_aside = move.form is not None and move.form.aside and table.result is result
        self._prompts.add(seat, secret or is_aside)

    def view(self, seat: object = None) -> View:
        """All that a seat may know, and nothing else; with no seat, all that a spectator may."""
        viewer = SPECTATOR if seat is None else self._seat(seat)
        knowledge = caught_up(self.knowledge.get(viewer, NOTHING), self.position, viewer)
        self.knowledge[viewer] = knowledge
        return view_of(self.info, self.position, viewer, knowledge, self._versions.seen_by(viewer))

    def clone(self) -> "Game":
        """An independent copy. It follows the chance script for as long as its play fits the script."""
        twin = self._copy()
        twin.position.chance.may_stray = True
        return twin

    def record(self) -> dict[str, Any]:
        """The set-up and every shuffle, roll and move, ready for JSON."""
        return record_of(self.info, self.position, self.origin)

    def playout(self, seed: object = None, max_moves: int = 100_000) -> Playout:
        """Play random moves on a copy, to the end or to the cap."""
        table = self._position.unwatched()
        random = stream("playout", seed)
        table.chance = Chance(random)
        return play_at_random(table, random, max_moves)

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
            self._versions,
            self._prompts,
        )

    def _copy(self) -> "Game":
        twin = Game(self.info, self.position.copy(), self.origin)
        twin.knowledge = self.knowledge.copy()
        twin._versions = self._versions.copy()
        twin._prompts = self._prompts.copy()
        return twin

    def _is_ours(self, move: Move) -> bool:
        """False for a move that was unpickled, or listed by another game."""
        for verb in self._verbs:  # noqa: SIM110 - compiled, a loop is several times quicker
            if verb is move.form:
                return True
        return False

    def _seat(self, seat: object, is_moving: bool = False) -> int:
        if seat is None:
            turn = self._position.turn()
            if len(turn) == 1:
                return turn[0]
            trouble = f"Name the seat: the game is waiting on seats {listing(turn, 'and')}."
        else:
            number = seat if isinstance(seat, int) else index(seat) if hasattr(seat, "__index__") else -1
            if 0 <= number < self._position.players:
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
        return [parse(text, self._position.VERBS) for text in texts]

    def _after(self, entries: list[Entry], seat: int, unfinished: bool) -> "Game":
        """A copy with the moves played. Only a batch's last may show something, lest a refusal undo it."""
        blind = len(entries) if unfinished else len(entries) - 1
        for entry in entries[:blind]:
            if all(move.form is not None and move.form.reveals for move in entry.exact + entry.completed):
                raise _must_be_last(entry)
        trial = self._copy()
        for at, entry in enumerate(entries):
            move = meant_move(entry, trial.position, seat)
            surprises = trial.position.journal.surprises
            trial.make(seat, move)
            if at < blind and trial.position.journal.surprises != surprises:
                raise _must_be_last(entry)
        return trial

    def _become(self, other: "Game") -> None:
        self._position, self._versions, self._prompts = other.position, other._versions, other._prompts

    def _write_up(self) -> None:
        """If the journal is shut, play the game again with it open, and go on from there."""
        chance = self._position.chance
        if chance.tape is None:
            return
        again = dealt(self.info, self._position.setup, Chance(None, tuple(chance.tape)))
        for seat, move in self._unwritten:
            again.make(seat, move)
        again.position.chance = Chance(chance.source)
        self._become(again)
        self._unwritten = []


def dealt(info: GameInfo, setup: Setup, chance: Chance) -> Game:
    return Game(info, opening_position(info, setup, chance))


def dealt_unwatched(info: GameInfo, setup: Setup, random: Random) -> Game:
    """The same game as `dealt` gives, but its journal is written only once something needs it.

    A program that just lists and plays moves never does, and the journal is half the cost of a move.
    """
    return Game(info, unwatched_opening(info, setup, random))


def resumed(info: GameInfo, table: Rules, chance: Chance, version: int = 0) -> Game:
    """A game that starts from a position, of which each seat knows only what it can see."""
    table.chance = chance
    table.mark_outset()
    table.settle()
    return Game(info, table, table.copy(), version)


def _must_be_last(entry: Entry) -> IllegalMove:
    return IllegalMove(
        f"{quoted(entry.text)} can show something new, so it must be the last move of its batch."
    )


def _restore(
    info: GameInfo,
    table: Rules,
    origin: Rules | None,
    knowledge: dict[int, Knowledge],
    versions: Counter,
    prompts: Counter,
) -> Game:
    game = Game(info, table, origin)
    game.knowledge, game._versions, game._prompts = knowledge, versions, prompts
    return game
