"""I Don't Believe You: put cards face down, say what they are, and hope not to be called.

Only its owner knows how many cards a seat has put down. So the pile is not one zone: each seat's share
of it is a secret part of that seat's hand, and all that is public is the list of claims.
"""

from typing import ClassVar, Final

from cardnight.engine.cards.cards import ACE, DECK, SUITS, Card
from cardnight.engine.cards.randomness import Random
from cardnight.engine.errors import listing
from cardnight.engine.notation.grammar import CARDS, Number
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.results import Line, Tally
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.setup import Setup
from cardnight.engine.words.phrases import Words, counted, who, whose
from cardnight.games.bs.claims import MOST_DECKS, Claim, is_true, limits_for, rank_after, worded
from cardnight.games.bs.guessing import guess_counts, put_guessed_cards

COUNT: Final = Number("count", 1, MOST_DECKS * len(SUITS))

PUT: Final = Verb("put", CARDS, does="put cards face down", aliases=("play",))
CLAIM: Final = Verb("claim", COUNT, does="say how many you put", aliases=("say",))
CALL: Final = Verb(
    "call", does="challenge the last claim", reveals=True, aliases=("bs", "cheat", "doubt", "challenge")
)
PASS: Final = Verb("pass", does="let a winning claim stand", aside=True, aliases=("believe",))

#: The lines of the log that the bots read back.
CLAIMS: Final = "{who} claim[s] {0}."
CALLS: Final = "{who} call[s], and turn[s] up {0}."


class BS(Rules):
    VERBS: ClassVar[tuple[Verb, ...]] = (PUT, CLAIM, CALL, PASS)
    PUBLIC: ClassVar[tuple[str, ...]] = (
        *("due", "claimed", "is_putting", "is_closing", "passed"),
        *("shown", "shown_claim", "taker"),
    )
    RANKS_ARE_CHOSEN: ClassVar[bool] = False

    def __init__(self, setup: Setup) -> None:
        decks = setup.number("decks")
        super().__init__(setup, DECK * decks)
        self.has_twins = decks > 1
        self.limits = limits_for(decks, 0 if setup.flag("true_count") else 1)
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
        self.say("{who} deal[s] out {0}.", self.dealer, "both decks" if self.has_twins else "the whole deck")

    def claimer(self) -> int:
        return (self.seat - 1) % self.players

    def open_ranks(self) -> list[int]:
        """The ranks that the next claim may be of."""
        return [self.due]

    def rank_claimed(self, ago: int) -> int:
        """The latest claim was 1 ago."""
        return rank_after(self.due, -ago)

    def claim_move(self, count: int, rank: int) -> Move:
        return CLAIM(number=count)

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

    def apparent_hand(self, seat: int) -> int:
        """The size of a hand if every claim in the pile were true."""
        if self.is_closing and seat == self.claimer():
            return 0
        held = len(self.hands[seat]) + len(self.latest[seat]) + len(self.earlier[seat])
        return max(held - sum([claim.size for claim in self.claims() if claim.seat == seat]), min(held, 1))

    def turn(self) -> tuple[int, ...]:
        if self.is_closing:
            return tuple([seat for seat in range(self.players) if self.may_call(seat)])
        return (self.seat,)

    def chances(self) -> tuple[int, ...]:
        if self.is_closing or not self.is_open_to_call():
            return ()
        return tuple([seat for seat in range(self.players) if seat != self.seat and self.may_call(seat)])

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
            hand, put = self.hands[seat], len(self.latest[seat])
            if put < self.limits.most_put:
                moves += [PUT(card) for card in (hand.distinct_cards() if self.has_twins else hand.cards)]
            for count in self.limits.claimable(put):
                for rank in self.open_ranks():
                    moves.append(self.claim_move(count, rank))
        return moves

    def refusal(self, seat: int, move: Move) -> Words | None:
        if move.form is PASS and not self.is_closing:
            return "You may pass only when a claim has emptied someone's hand."
        if move.form is CALL or move.form is PASS:
            return self._answer_refusal(seat)
        if self.is_closing:
            return f"{who(self.claimer())} [have|has] no cards left, so that claim must be settled first."
        if seat != self.seat:
            return self.not_your_turn()
        if move.form is PUT:
            return self.not_in_hand(self.hands[seat], move.cards) or self._put_refusal(len(move.cards))
        return self._claim_refusal(move)

    def _put_refusal(self, more: int) -> str | None:
        put, most = len(self.latest[self.seat]) + more, self.limits.most_put
        return f"At most {most} cards go down in a turn; that would be {put}." if put > most else None

    def _claim_refusal(self, move: Move) -> str | None:
        put = len(self.latest[self.seat])
        allowed = self.limits.claimable(put)
        if move.number in allowed:
            return None
        if not put:
            return "Put at least one card down before you claim."
        if move.number > self.limits.most_claimed:
            return f"There are only {self.limits.most_claimed} cards of a rank, so you cannot claim more."
        rule = "A count may be off by one at most" if self.limits.leeway else "The count must be true"
        return f"{rule}: for {counted(put, 'card')}, claim {listing(allowed)}."

    def _answer_refusal(self, seat: int) -> str | None:
        if self.is_putting:
            return "A claim can be called only until the next cards go down."
        if not self.claimed:
            return "That claim has already been called." if self.shown else "Nobody has made a claim yet."
        if seat == self.claimer():
            return "It is for the others to judge your claim."
        return "You have already let this claim stand." if seat in self.passed else None

    def apply(self, seat: int, move: Move) -> None:
        if move.form is PUT:
            self._put(seat, move.cards)
        elif move.numbers:
            self._claim(seat, move)
        elif move.form is CALL:
            self._call(seat)
        else:
            self._pass(seat)

    def _put(self, seat: int, cards: tuple[Card, ...]) -> None:
        if not self.is_putting:
            self.latest[self.claimer()].move_all(self.earlier[self.claimer()])
            self.is_putting = True
            self.shown = []
        self.hands[seat].move_each(cards, self.latest[seat])

    def _claim(self, seat: int, move: Move) -> None:
        self.say(CLAIMS, seat, worded(move.number, self._use_rank(move)))
        self.claimed.append(move.number)
        self.is_putting = False
        self.pass_turn()
        if not self.hands[seat].cards:
            self.is_closing = True
            self.say("{who} [have|has] no cards left!", seat)

    def _use_rank(self, claim: Move) -> int:
        """Give the claim's rank, and move on from it."""
        rank, self.due = self.due, rank_after(self.due, 1)
        return rank

    def _call(self, caller: int) -> None:
        claim = Claim(self.claimer(), self.rank_claimed(1), self.claimed[-1])
        self.shown, self.shown_claim = self.latest[claim.seat].cards.copy(), claim.size
        self.say(CALLS, caller, tuple(self.shown))
        was_true = is_true(claim, self.shown)
        self.taker = caller if was_true else claim.seat
        self._take_pile()
        self.say("It was {0}, so {who} take[s] the pile.", self.taker, "true" if was_true else "a lie")
        if self.is_closing and was_true:
            proof = Line(f"Claimed {worded(claim.size, claim.rank)}", None, tuple(self.shown))
            self.report(f"{whose(claim.seat)} last claim was true.", [Tally((claim.seat,), [proof])])
            self.finish([claim.seat])
        self.claimed = []
        self.is_closing = False
        self.passed = []

    def _take_pile(self) -> None:
        hand = self.hands[self.taker]
        self.latest[self.claimer()].move_all(self.turned)
        for share in self.earlier:
            share.move_all(hand)
        self.turned.move_all(hand)

    def _pass(self, seat: int) -> None:
        self.passed.append(seat)
        self.say("{who} let[s] it stand.", seat)
        if not self.turn():
            self.report(f"Nobody called {whose(self.claimer())} last claim.")
            self.finish([self.claimer()])

    def imagine(self, viewer: int, random: Random) -> None:
        for seat in range(self.players):
            if seat != viewer:
                self._imagine_share(seat, random)

    def _imagine_share(self, seat: int, random: Random) -> None:
        hand = self.hands[seat]
        claims = [claim for claim in self.claims() if claim.seat == seat]
        if self.apparent_hand(seat):
            counts = guess_counts(claims, self.limits, 0, len(hand) - 1, random)
        else:
            counts = guess_counts(claims, self.limits, len(hand), len(hand), random)
        for at, claim in enumerate(claims):
            is_latest = at == 0 and seat == self.claimer() and self.is_open_to_call()
            share = self.latest[seat] if is_latest else self.earlier[seat]
            put_guessed_cards(hand, share, claim.rank, counts[at], random)
        if self.is_putting and seat == self.seat:
            count = 1 + random.below(min(len(hand), self.limits.most_put))
            put_guessed_cards(hand, self.latest[seat], self.due, count, random)
