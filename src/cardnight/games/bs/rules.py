"""I Don't Believe You: put cards face down, say what they are, and hope not to be called.

Only its owner knows how many cards a seat has put down. So the pile is not one zone: each seat's share
of it is a secret part of that seat's hand, and all that is public is the list of claims.
"""

from typing import ClassVar, Final

from cardnight.engine.cards.cards import ACE, DECK, Card
from cardnight.engine.cards.randomness import Random
from cardnight.engine.journal.events import DealtWholeDeck
from cardnight.engine.notation.grammar import CARDS, Number
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.results import Line, Tally
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.zones import Zone
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase
from cardnight.games.bs import events
from cardnight.games.bs.claims import Claim, Limits, decks_for, is_true, rank_after
from cardnight.games.bs.guessing import guess_counts, put_guessed_cards

#: Two decks have eight cards of a rank.
COUNT: Final = Number("count", 1, 8)

PUT: Final = Verb("put", CARDS, does="put cards face down", aliases=("play",))
CLAIM: Final = Verb("claim", COUNT, does="say how many you put", aliases=("say",))
CALL: Final = Verb(
    "call", does="challenge the last claim", reveals=True, aliases=("bs", "cheat", "doubt", "challenge")
)
PASS: Final = Verb("pass", does="let a winning claim stand", aside=True, aliases=("believe",))


class BS(Rules):
    VERBS: ClassVar[tuple[Verb, ...]] = (PUT, CLAIM, CALL, PASS)
    PUBLIC: ClassVar[tuple[str, ...]] = (
        *("due", "claimed", "is_putting", "is_closing", "passed"),
        *("shown", "shown_claim", "taker"),
    )

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, DECK * decks_for(setup))
        self.limits = Limits(setup)
        self.hands = self.a_hand_each()
        #: Each seat's cards in the pile: those of a turn that can still be called, and those before.
        self.latest = [self.secret_part(f"latest{seat}", hand) for seat, hand in enumerate(self.hands)]
        self.earlier = [self.secret_part(f"earlier{seat}", hand) for seat, hand in enumerate(self.hands)]
        #: Called cards pass through here on their way to whoever takes the pile.
        self.turned = self.face_up("turned")
        self.due = ACE
        #: The count of each claim since the pile was last taken.
        self.claimed: list[int] = []
        self.is_putting = False
        #: Whether the last claim emptied a hand, and who has let it stand.
        self.is_closing = False
        self.passed: list[int] = []
        #: Until the next put: the cards that a call turned up, the count claimed, and who took the pile.
        self.shown: list[Card] = []
        self.shown_claim = 0
        self.taker = 0

    def start(self) -> None:
        self.gather_and_shuffle()
        self.deal_hands(self.hands, len(self.deck))
        has_two_decks = decks_for(self.setup) == 2
        self.announce(events.DealtBothDecks(self.dealer) if has_two_decks else DealtWholeDeck(self.dealer))

    def claimer(self) -> int:
        return (self.seat - 1) % self.players

    def open_ranks(self) -> list[int]:
        """The ranks that the next claim may be of."""
        return [self.due]

    def rank_claimed(self, ago: int) -> int:
        """The rank of the latest claim if `ago` is 1, of the one before if it is 2, and so on."""
        return rank_after(self.due, -ago)

    def claim_move(self, count: int, rank: int) -> Move:
        return CLAIM(number=count)

    def rank_of(self, claim: Move) -> int:
        return self.due

    def move_on_from(self, rank: int) -> None:
        self.due = rank_after(rank, 1)

    def claims(self) -> list[Claim]:
        """The claims in the pile, the latest first."""
        return [
            Claim((self.seat - ago) % self.players, self.rank_claimed(ago), self.claimed[-ago])
            for ago in range(1, len(self.claimed) + 1)
        ]

    def is_open_to_call(self) -> bool:
        return bool(self.claimed) and not self.is_putting

    def may_call(self, seat: int) -> bool:
        return self.is_open_to_call() and seat != self.claimer() and seat not in self.passed

    def cards_with(self, seat: int) -> int:
        """The size of a hand together with its share of the pile, which everyone knows."""
        return len(self.hands[seat]) + len(self.latest[seat]) + len(self.earlier[seat])

    def apparent_hand(self, seat: int) -> int:
        """The size of a hand if every claim in the pile were true."""
        if self.is_closing and seat == self.claimer():
            return 0
        held = self.cards_with(seat)
        return max(held - sum([claim.size for claim in self.claims() if claim.seat == seat]), min(held, 1))

    def turn(self) -> tuple[int, ...]:
        if self.is_closing:
            return tuple([seat for seat in range(self.players) if self.may_call(seat)])
        return (self.seat,)

    def chances(self) -> tuple[int, ...]:
        if self.is_closing or not self.is_open_to_call():
            return ()
        return tuple([seat for seat in self.others_in_play(self.seat) if self.may_call(seat)])

    def invites_pause(self) -> bool:
        return self.is_open_to_call()

    def lapse_move(self) -> Move | None:
        return PASS() if self.is_closing else None

    def is_secret(self, seat: int, move: Move) -> bool:
        return move.form is PUT and self.is_putting

    def moves(self, seat: int) -> list[Move]:
        if self.is_closing:
            return [CALL(), PASS()] if self.may_call(seat) else []
        moves = [CALL()] if self.may_call(seat) else []
        if seat == self.seat:
            put = len(self.latest[seat])
            if put < self.limits.most_put:
                moves += [PUT(card) for card in self.hands[seat].distinct_cards()]
            for count in self.limits.claimable(put):
                moves += [self.claim_move(count, rank) for rank in self.open_ranks()]
        return moves

    def refusal(self, seat: int, move: Move) -> Phrase | None:
        if move.form is PASS and not self.is_closing:
            return Phrase("You may pass only when a claim has emptied someone's hand.")
        if move.form is CALL or move.form is PASS:
            return self._answer_refusal(seat)
        if self.is_closing:
            line = template("{who} [have|has] no cards left, so that claim must be settled first.")
            return Phrase(line, seat=self.claimer())
        if seat != self.seat:
            return self.not_your_turn()
        if move.form is PUT:
            return self.not_in_hand(self.hands[seat], move.cards) or self._put_refusal(len(move.cards))
        return self._claim_refusal(move)

    def _put_refusal(self, more: int) -> Phrase | None:
        put, most = len(self.latest[self.seat]) + more, self.limits.most_put
        if put > most:
            return Phrase("At most {most} cards go down in a turn; that would be {put}.", most=most, put=put)
        return None

    def _claim_refusal(self, move: Move) -> Phrase | None:
        put = len(self.latest[self.seat])
        allowed, most = self.limits.claimable(put), self.limits.most_claimed
        if not put:
            return Phrase("Put at least one card down before you claim.")
        if move.number > most:
            return Phrase("There are only {most} cards of a rank, so you cannot claim more.", most=most)
        if move.number not in allowed and not self.limits.leeway:
            return Phrase("The count must be true: for {put:# card|# cards}, claim {put}.", put=put)
        if move.number not in allowed:
            line = template("A count may be off by one at most: for {put:# card|# cards}, claim {counts:or}.")
            return Phrase(line, put=put, counts=allowed)
        if self.rank_of(move) not in self.open_ranks():
            return Phrase("This claim must be of {ranks:ranks or}.", ranks=self.open_ranks())
        return None

    def _answer_refusal(self, seat: int) -> Phrase | None:
        if self.is_putting:
            return Phrase("A claim can be called only until the next cards go down.")
        if self.shown:
            return Phrase("That claim has already been called.")
        if not self.claimed:
            return Phrase("Nobody has made a claim yet.")
        if seat == self.claimer():
            return Phrase("It is for the others to judge your claim.")
        return Phrase("You have already let this claim stand.") if seat in self.passed else None

    def apply(self, seat: int, move: Move) -> None:
        if move.form is PUT:
            self._put(seat, move.cards)
        elif move.form is CALL:
            self._call(seat)
        elif move.form is PASS:
            self._pass(seat)
        else:
            self._claim(seat, self.rank_of(move), move.number)

    def _put(self, seat: int, cards: tuple[Card, ...]) -> None:
        if not self.is_putting:
            self.latest[self.claimer()].move_all(self.earlier[self.claimer()])
            self.is_putting = True
            self.shown = []
        self.hands[seat].move_each(cards, self.latest[seat])

    def _claim(self, seat: int, rank: int, size: int) -> None:
        self.announce(events.Claimed(seat, rank, size))
        self.move_on_from(rank)
        self.claimed.append(size)
        self.is_putting = False
        self.pass_turn()
        if not self.hands[seat].cards:
            self.is_closing = True
            self.announce(events.EmptiedHand(seat))

    def _call(self, caller: int) -> None:
        claim = Claim(self.claimer(), self.rank_claimed(1), self.claimed[-1])
        self.shown, self.shown_claim = self.latest[claim.seat].cards.copy(), claim.size
        self.announce(events.Called(caller, tuple(self.shown), claim.seat, claim.rank, claim.size))
        was_true = is_true(claim, self.shown)
        self.taker = caller if was_true else claim.seat
        verdict = events.CalledWrongly if was_true else events.CaughtLying
        pile_size = len(self.shown) + sum([len(share) for share in self.earlier])
        self.announce(verdict(self.taker, pile_size))
        self._take_pile(self.hands[self.taker])
        has_won = self.is_closing and was_true
        self.claimed, self.passed, self.is_closing = [], [], False
        if has_won:
            label = Phrase("Claimed {size:# {rank:rank}|# {rank:ranks}}", size=claim.size, rank=claim.rank)
            proof = Tally((claim.seat,), [Line(label, None, tuple(self.shown))])
            self.report(Phrase("{whose} last claim was true.", seat=claim.seat), [proof])
            self.finish([claim.seat])

    def _take_pile(self, hand: Zone) -> None:
        self.latest[self.claimer()].move_all(self.turned)
        for share in self.earlier:
            share.move_all(hand)
        self.turned.move_all(hand)

    def _pass(self, seat: int) -> None:
        self.passed.append(seat)
        self.announce(events.LetStand(seat))
        if not self.turn():
            self.report(Phrase("Nobody called {whose} last claim.", seat=self.claimer()))
            self.finish([self.claimer()])

    def imagine(self, viewer: int, random: Random) -> None:
        for seat in self.others_in_play(viewer):
            hand, claims = self.hands[seat], [claim for claim in self.claims() if claim.seat == seat]
            counts = guess_counts(claims, self.limits, len(hand), not self.apparent_hand(seat), random)
            for at, claim in enumerate(claims):
                is_latest = at == 0 and seat == self.claimer() and self.is_open_to_call()
                share = self.latest[seat] if is_latest else self.earlier[seat]
                put_guessed_cards(hand, share, claim.rank, counts[at], random)
            if self.is_putting and seat == self.seat:
                count = 1 + random.below(min(len(hand), self.limits.most_put))
                put_guessed_cards(hand, self.latest[seat], self.due, count, random)
