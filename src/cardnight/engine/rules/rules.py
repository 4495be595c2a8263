"""The class that each game fills in. An instance is one position of that game."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Final, Self, TypeVar, cast

from mypy_extensions import i64, mypyc_attr

from cardnight.engine.cards.cards import Card
from cardnight.engine.cards.randomness import Random
from cardnight.engine.journal.chain import Chain
from cardnight.engine.journal.events import Event, Reported
from cardnight.engine.journal.journal import RECENT_EVENTS
from cardnight.engine.journal.memory import Memory
from cardnight.engine.journal.trail import EVERYONE, NOBODY
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.results import Result, Tally, total
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.tabletop import MOST_SEATS, Tabletop
from cardnight.engine.rules.zones import Zone
from cardnight.engine.words.phrases import Phrase, Words, as_phrase

M = TypeVar("M", bound=Memory)

_COMMON_FACTS: Final = ("seat", "dealer", "scores", "winners", "is_over")
_RECENT_RESULTS: Final = 8
_NO_RESULTS: Final[tuple[Result, ...]] = ()
_ALONE: Final[list[tuple[int, ...]]] = [(seat,) for seat in range(MOST_SEATS)]


@mypyc_attr(allow_interpreted_subclasses=True)
class Rules(Tabletop):
    """A position is the cards in its zones, and its facts.

    A game's `__init__` takes only the set-up. It makes the zones and gives each fact a value, and
    deals nothing. A fact is any attribute that play changes: a number, a boolean, a card, or a list
    of those or of such lists; or a `Chain`, if it only ever grows. Each is named in `PUBLIC` or
    `SECRET`, and from that come clones, views and samples.
    """

    VERBS: ClassVar[tuple[Verb, ...]] = ()
    #: The facts that everyone at the table knows.
    PUBLIC: ClassVar[tuple[str, ...]] = ()
    #: The facts that stay out of views, and that `imagine` makes up for a sample.
    SECRET: ClassVar[tuple[str, ...]] = ()
    #: The facts that count up through a game, which a simulation reports beside its moves.
    COUNTED: ClassVar[tuple[str, ...]] = ()
    LOW_SCORE_WINS: ClassVar[bool] = False
    #: What players call all the play between one shuffle and its scoring: "hand", "round" or "hole".
    HAND: ClassVar[str] = "hand"

    def __init__(self, setup: Setup, deck: tuple[Card, ...]) -> None:
        super().__init__(setup.players, deck, setup.take_zones())
        self.setup = setup
        #: The seat whose turn it is.
        self.seat = 0
        self.dealer = setup.players - 1
        self.scores = [0] * setup.players if setup.scores is None else list(setup.scores)
        self.winners: list[int] = []
        self.is_over = False
        self.result: Result | None = None
        #: Every result so far, ending with that one. It is replaced and never changed, so copies share it.
        self.results: tuple[Result, ...] = _NO_RESULTS

    # What every game defines.

    def start(self) -> None:
        """Deal the first hand. Raise `ValueError` for a set-up that cannot be played."""
        raise NotImplementedError

    def moves(self, seat: int) -> list[Move]:
        """Enough legal moves to reach every legal outcome, judged only from what the seat knows."""
        raise NotImplementedError

    def refusal(self, seat: int, move: Move) -> Words | None:
        """The rule that forbids this move, or None if it is legal."""
        raise NotImplementedError

    def apply(self, seat: int, move: Move) -> None:
        """Make a legal move."""
        raise NotImplementedError

    # What a game may override.

    def turn(self) -> tuple[int, ...]:
        """The seats that are waited on."""
        return _ALONE[self.seat]

    def announced_turn(self) -> tuple[int, ...]:
        """`turn` as views give it, for a game in which the true one would show a secret."""
        return self.turn()

    def chances(self) -> tuple[int, ...]:
        """The seats that are not waited on but have a move."""
        return ()

    def partners(self, seat: int) -> list[int]:
        """The seats on this seat's side, itself included."""
        return [seat]

    def is_out(self, seat: int) -> bool:
        """Whether the seat takes no further part in the game."""
        return False

    def invites_pause(self) -> bool:
        """Whether a host should allow a moment for moves out of turn. Judge by public facts alone."""
        return False

    def may_try_a_call(self, seat: int) -> bool:
        """For a game whose calls are claimed: whether the seat could make one now, if there is one."""
        return False

    def lapse_move(self) -> Move | None:
        """While the game waits for seats to object, the move by which one lets it go."""
        return None

    def is_secret(self, seat: int, move: Move) -> bool:
        """Whether the other seats cannot even tell that this move is being made."""
        return False

    def distinct(self, seat: int, moves: list[Move]) -> list[Move]:
        """Of several legal moves, those between which it is worth asking the player to choose."""
        return moves

    def round_scores(self) -> list[list[int]]:
        """In a game that is scored by turns and not by hands: what each seat made, round by round."""
        return []

    def misfit(self, hand: Zone) -> int:
        """How far a sampled hand is from one that play could have left here, or 0 if it could be.

        This is for what `is_known_to_have` and `is_known_to_lack` cannot say. The sampler swaps
        cards to bring it down, so it should fall as the hand gets closer.
        """
        return 0

    def imagine(self, viewer: int, random: Random) -> None:
        """Finish a sample: make up the `SECRET` facts, and fill other seats' secret parts."""

    # What a game calls.

    def deal_hands(self, hands: Sequence[Zone], count: int) -> None:
        """Deal round the table from the dealer's left, where play then starts."""
        self.seat = self.left_of(self.dealer)
        self.deal_round([hands[seat] for seat in self.round_from(self.seat)], count)

    def pass_turn(self) -> None:
        self.seat = self.left_of(self.seat)

    def next_in_play(self, seat: int, is_clockwise: bool = True) -> int:
        """The seat after this one, passing over any that `is_out`."""
        while True:
            seat = (seat + (1 if is_clockwise else -1)) % self.players
            if not self.is_out(seat):
                return seat

    def seats_in_play(self, first: int = 0) -> list[int]:
        """Clockwise, leaving out any that `is_out`."""
        return [seat for seat in self.round_from(first) if not self.is_out(seat)]

    def others_in_play(self, seat: int) -> list[int]:
        """In the order of their numbers."""
        return [other for other in range(self.players) if other != seat and not self.is_out(other)]

    def set_of_others(self, seat: i64) -> i64:
        """The same seats as a set of numbers, for `Verb.pairs`."""
        seats: i64 = 0
        other: i64 = 0
        while other < self.players:
            if other != seat and not self.is_out(other):
                seats |= 1 << other
            other += 1
        return seats

    def pass_deal(self) -> None:
        self.dealer = self.left_of(self.dealer)

    def report(self, headline: Words, tallies: Sequence[Tally] = ()) -> None:
        """Publish how a hand came out, or what decided the game."""
        number = 1 if self.result is None else self.result.number + 1
        self.result = Result(number, headline, tallies, tuple(self.scores))
        self.results += (self.result,)
        self.announce(Reported(as_phrase(headline)))

    def finish(self, winners: Sequence[int]) -> None:
        self.winners = sorted(winners)
        self.is_over = True

    def score_hand(self, headline: Words, tallies: Sequence[Tally]) -> None:
        """Add each tally to the score of each of its seats, and report the hand."""
        for tally in tallies:
            for seat in tally.seats:
                self.scores[seat] += total(tally.lines)
        self.report(headline, tallies)

    def finish_or_deal_again(self, winners: Sequence[int], reveal: Sequence[Zone] = ()) -> None:
        """Show these zones. Then, with winners, the game ends; with none, the next seat deals."""
        for zone in reveal:
            zone.reveal()
        stills = self.journal.stills
        if reveal and stills and _ends_a_hand(stills[-1]):
            stills[-1] = self.copy()
        if winners:
            self.finish(winners)
        else:
            self.pass_deal()
            self.start()

    def seats_with(self, score: int) -> list[int]:
        return [seat for seat in range(self.players) if self.scores[seat] == score]

    def not_your_turn(self) -> Phrase:
        return Phrase("It is {whose} turn.", seat=self.seat)

    def not_in_hand(self, hand: Zone, cards: Sequence[Card]) -> Phrase | None:
        card = hand.missing(cards)
        if card is None:
            return None
        if hand.holds(card):
            return Phrase("You do not hold {card} that many times.", card=card)
        return Phrase("You do not hold {card}.", card=card)

    # What a bot calls.

    def recent_results(self) -> tuple[Result, ...]:
        """As many as a view keeps when it is sent to a worker or over the API."""
        return self.results[-_RECENT_RESULTS:]

    def recent_hands(self) -> list[list[Event]]:
        """The events of each hand that such a view has whole, with this hand's last."""
        journal = self.journal
        events = journal.events.since(journal.start_of_recent_events())
        hands: list[list[Event]] = [[]]
        for event in events[: len(events) - (journal.events.length - journal.hand_start)]:
            hands[-1].append(event)
            if isinstance(event, Reported):
                hands.append([])
        return [*hands[int(len(events) >= RECENT_EVENTS) : -1], self.events()]

    def recall(self, kind: Callable[[Setup], M]) -> M:
        """The bot's memory of this hand, brought up to date. A position keeps one kind at a time."""
        journal = self.journal
        journal.check_events_are_kept()
        memory = journal.memory
        if memory is None or type(memory) is not cast(object, kind):
            memory = journal.memory = kind(self.setup)
            journal.remembered = journal.hand_start
        if journal.remembered < journal.events.length:
            for event in journal.events.since(journal.remembered):
                memory.observe(event)
            journal.remembered = journal.events.length
        return cast(M, memory)

    # What the engine calls.

    def why_not(self, seat: int, move: Move) -> Words | None:
        return Phrase("The game is over.") if self.is_over else self.refusal(seat, move)

    def legal_moves(self, seat: int) -> list[Move]:
        return [] if self.is_over else self.moves(seat)

    def has_private_cards(self) -> bool:
        """Whether people who share a screen must take turns to look at it."""
        return any(zone.viewers_at_deal not in (NOBODY, EVERYONE) for zone in self.zones)

    def settle(self) -> None:
        """Turn up the top cards that a move or the deal has uncovered."""
        for zone in self.top_up_zones:
            zone.turn_up_top()

    def keep_still(self, stills: list[Any]) -> None:
        """The end of a hand is a film's last still, since the next deal waits behind the result."""
        if not (stills and _ends_a_hand(stills[-1])):
            stills.append(self.copy())

    def public_facts(self) -> tuple[str, ...]:
        return _COMMON_FACTS + self.PUBLIC

    def all_facts(self) -> tuple[str, ...]:
        return self.public_facts() + self.SECRET

    def without_cards(self) -> Self:
        """A position with the public facts of this one, and empty zones."""
        twin: Self = type(self)(self.setup)  # type: ignore[call-arg]
        twin._take_public_facts_from(self)
        for zone in self.zones:
            if zone.viewers != zone.viewers_at_deal:
                twin.zones[zone.index].viewers = zone.viewers
        return twin

    def with_zones(self, zones: list[Zone]) -> Self:
        """A position with the public facts of this one, and these zones in place of its own."""
        twin: Self = type(self)(self.setup.bringing(zones))  # type: ignore[call-arg]
        twin.setup = self.setup
        twin._take_public_facts_from(self)
        return twin

    def assume(self, other: "Rules") -> None:
        """Become the same position as another of this set-up, which is quicker than copying it."""
        self._take_public_facts_from(other)
        for name in self.SECRET:
            setattr(self, name, _copied(getattr(other, name)))
        for zone in self.zones:
            zone.assume(other.zones[zone.index])
        self.journal.take_events_from(other.journal)

    def unwatched(self) -> Self:
        """A copy for playouts, which keeps no trail or record, and has no source of chance."""
        twin: Self = type(self)(self.setup)  # type: ignore[call-arg]
        twin.assume(self)
        twin.journal.is_watched = False
        return twin

    def copy(self) -> Self:
        twin = self.unwatched()
        twin.journal.take_the_rest_from(self.journal)
        twin.chance = self.chance.copy()
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        attributes = {
            name: getattr(self, name) for name in (*self.all_facts(), "result", "results", "chance")
        }
        zones = [(zone.cards, zone.viewers) for zone in self.zones]
        return _restore, (type(self), self.setup, attributes, zones, self.journal)

    def _take_public_facts_from(self, other: "Rules") -> None:
        self.seat, self.dealer = other.seat, other.dealer
        self.is_over, self.result, self.results = other.is_over, other.result, other.results
        self.scores = other.scores.copy()
        if self.winners or other.winners:
            self.winners = other.winners.copy()
        for name in self.PUBLIC:
            setattr(self, name, _copied(getattr(other, name)))


def _ends_a_hand(still: Rules) -> bool:
    return isinstance(still.journal.latest_event(), Reported)


def _copied(fact: object) -> object:
    if not isinstance(fact, list):
        return fact.copy() if isinstance(fact, Chain) else fact
    return [_copied(item) for item in fact] if fact and isinstance(fact[0], list) else fact.copy()


def _restore(kind: Any, setup: Setup, attributes: dict[str, object], zones: list[Any], journal: Any) -> Rules:
    table: Rules = kind(setup)
    for name, value in attributes.items():
        setattr(table, name, value)
    for zone in table.zones:
        cards, zone.viewers = zones[zone.index]
        zone.fill(cards)
    table.journal.take_events_from(journal)
    table.journal.take_the_rest_from(journal)
    return table
