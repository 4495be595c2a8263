"""A turn of Canasta: draw or pick up the pile, meld, and discard."""

from collections.abc import Sequence
from itertools import combinations
from typing import ClassVar, Final

from cardnight.engine.cards import Card, of_rank
from cardnight.engine.grammar import CARD, CARDS, CARDS_IF_ANY, RANK
from cardnight.engine.moves import Move, Verb
from cardnight.engine.phrases import counted, who
from cardnight.engine.setup import Setup
from cardnight.engine.zones import Zone
from cardnight.games.canasta.black_threes import black_threes_refusal
from cardnight.games.canasta.lookahead import Lookahead
from cardnight.games.canasta.melds import CARDS_TO_KEEP, MELD_RANKS, RED_THREES, WILD, meld_refusal
from cardnight.games.canasta.pickup import is_frozen, pickup_refusal
from cardnight.games.canasta.sides import Sides

DRAW: Final = Verb("draw", does="draw from the stock", reveals=True)
PICKUP: Final = Verb("pickup", CARDS_IF_ANY, does="take the pile, melding its top card", aliases=("take",))
MELD: Final = Verb("meld", RANK, CARDS, does="start a meld or add to one", aliases=("add", "lay"))
DISCARD: Final = Verb("discard", CARD, does="end your turn")
PASS: Final = Verb("pass", does="end the hand once the stock is empty")


class Canasta(Sides):
    VERBS: ClassVar[tuple[Verb, ...]] = (DRAW, PICKUP, DISCARD, MELD, PASS)
    PUBLIC: ClassVar[tuple[str, ...]] = (
        *("side_of", "has_opened", "has_picked_up"),
        *("has_drawn", "is_owed_pile", "began_turn_open"),
    )

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.cards_drawn = setup.number("draw")
        self.pile = self.face_up("pile")
        self.has_drawn = False
        #: The seat has melded the pile's top card, and gets the rest when its side has opened.
        self.is_owed_pile = False
        self.began_turn_open = False

    def start(self) -> None:
        self.reset_sides()
        self.gather_and_shuffle()
        self.deal_hands(self.hands, self._cards_dealt())
        while self.stock.move_top(self.pile).bit & (WILD | RED_THREES):
            pass
        self.say("{who} deal[s], and turn[s] up {0}.", self.dealer, tuple(self.pile.cards))
        for seat in self.round_from(self.seat):
            self._draw(seat, self._lay_out_red_threes(seat))
        self._begin_turn()

    def _cards_dealt(self) -> int:
        if self.scoring.canastas_to_go_out == 2:
            return 15
        return 11 if self.cards_drawn == 2 else 13

    def is_frozen(self) -> bool:
        return is_frozen(self.pile)

    # Listing moves

    def moves(self, seat: int) -> list[Move]:
        if seat != self.seat:
            return []
        hand = self.hands[seat]
        if not self.has_drawn:
            pairs = combinations(hand.those_of(of_rank(self.pile.top.rank) | WILD), 2)
            tries = [DRAW(), PASS(), PICKUP(), *[PICKUP.of(pair) for pair in dict.fromkeys(pairs)]]
            return [move for move in tries if self.refusal(seat, move) is None]
        tries = [move for rank in MELD_RANKS for move in self._smallest_melds(seat, rank)]
        moves = [move for move in tries if self._meld_refusal(seat, move.number, move.cards) is None]
        if self._discard_refusal(seat) is None:
            moves += [DISCARD(card) for card in hand.distinct_cards()]
        return moves

    def _smallest_melds(self, seat: int, rank: int) -> list[Move]:
        naturals = self.hands[seat].those_of(of_rank(rank))
        wilds = self.hands[seat].those_of(WILD)
        if self.meld(seat, rank).cards:
            return [MELD(card, rank) for card in dict.fromkeys(naturals + wilds)]
        melds: list[tuple[Card, ...]] = [
            *combinations(naturals, 3),
            *[(*pair, wild) for pair in combinations(naturals, 2) for wild in wilds],
        ]
        if rank == self.stop_rank and len(naturals) == 4:
            melds.append(tuple(naturals))
        return [MELD.of(cards, (rank,)) for cards in dict.fromkeys(melds)]

    # Judging a move

    def refusal(self, seat: int, move: Move) -> str | None:
        if seat != self.seat:
            return self.not_your_turn()
        if self.has_drawn != (move.form is MELD or move.form is DISCARD):
            if self.has_drawn:
                return "You have had your draw: now meld, or discard."
            return "A turn starts with a draw, or with picking up the pile."
        if move.form is DRAW:
            return None if self.stock.cards else "The stock is empty: pick up the pile, or pass."
        if move.form is PASS:
            return "You may pass only when the stock is empty." if self.stock.cards else None
        if missing := self.not_in_hand(self.hands[seat], move.cards):
            return missing
        if move.form is PICKUP:
            refusal = pickup_refusal(self, self.pile, seat, move.cards)
            return refusal or self._dead_end(seat, self.pile.top.rank, move.cards)
        if move.form is MELD:
            return self._meld_refusal(seat, move.number, move.cards)
        return self._discard_refusal(seat)

    def _meld_refusal(self, seat: int, rank: int, cards: Sequence[Card]) -> str | None:
        meld = self.meld(seat, rank).cards if rank in MELD_RANKS else []
        if refusal := meld_refusal(rank, meld, cards):
            return refusal
        if rank == self.stop_rank:
            left = len(self.hands[seat]) - len(cards) + len(self._coming())
            return black_threes_refusal(self, seat, cards, left)
        return self._dead_end(seat, rank, cards)

    def _discard_refusal(self, seat: int) -> str | None:
        if self.is_opening(seat):
            return f"Your opening needs {self.minimum(seat)} points; these make {self.laid(seat)}."
        if len(self.hands[seat]) < CARDS_TO_KEEP and not self.may_go_out(seat):
            return f"You cannot go out without {self.canastas_in_words()}."
        return None

    def _dead_end(self, seat: int, rank: int, cards: Sequence[Card]) -> str | None:
        """Why the turn could not be finished after melding these cards (and, in a pickup, the top one)."""
        if self.is_open(seat) and len(self.hands[seat]) - len(cards) >= CARDS_TO_KEEP:
            return None
        laying = [*cards] if self.has_drawn else [*cards, self.pile.top]
        needed = self.still_needed(seat) - self.scoring.points(laying)
        lookahead = self._lookahead(seat, rank, cards, laying)
        if not lookahead.shortfall(needed):
            return None
        if lookahead.most_points() >= needed:
            lacking = self.canastas_in_words()
            return f"Without {lacking} you cannot go out, so you must keep a card to discard and one more."
        made = self.minimum(seat) - needed
        more = (
            f", and the rest of your hand adds {lookahead.most_points()}" if lookahead.most_points() else ""
        )
        return f"Your opening needs {self.minimum(seat)} points; these make {made}{more}."

    def _lookahead(self, seat: int, rank: int, from_hand: Sequence[Card], laying: list[Card]) -> Lookahead:
        hand = self.hands[seat].cards.copy()
        for card in from_hand:
            hand.remove(card)
        melds = self.melds_by_rank(seat)
        melds[rank] = melds[rank] + laying
        return Lookahead(self.scoring, self.stop_rank, hand, melds, self._coming())

    def _coming(self) -> list[Card]:
        """What a pickup, made or about to be, has yet to bring to the hand."""
        owed = self.pile.cards if self.is_owed_pile else [] if self.has_drawn else self.pile.cards[:-1]
        return [card for card in owed if not card.bit & RED_THREES]

    def misfit(self, hand: Zone) -> int:
        """A seat in mid-turn holds cards with which it can finish it."""
        seat = self.seat
        if self.is_over or hand is not self.hands[seat] or not self.has_drawn or not self.melds(seat):
            return 0
        return self._lookahead(seat, 0, (), []).shortfall(self.still_needed(seat))

    # Making a move

    def apply(self, seat: int, move: Move) -> None:
        hand = self.hands[seat]
        if move.form is PASS:
            self.end_hand(f"The stock is empty, and {who(seat)} pass[es].")
        elif move.form is DRAW:
            self._start_by_drawing(seat)
        else:
            if move.form is DISCARD:
                hand.move(move.card, self.pile)
                self.say("{who} discard[s] {0}.", seat, move.card)
            elif move.form is PICKUP:
                self._pick_up(seat, move.cards)
            else:
                self.say("{who} meld[s] {0}.", seat, move.cards)
                self._lay(seat, move.number, move.cards)
            if not hand.cards:
                self.end_hand(f"{who(seat)} went out.", seat, not self.began_turn_open)
            elif move.form is DISCARD:
                self.pass_turn()
                self._begin_turn()

    def _begin_turn(self) -> None:
        self.has_drawn = False
        self.began_turn_open = self.is_open(self.seat)

    def _start_by_drawing(self, seat: int) -> None:
        held = len(self.hands[seat])
        self.has_drawn = True
        self.say("{who} draw[s].", seat)
        self._draw(seat, self.cards_drawn)
        if len(self.hands[seat]) == held:
            self.end_hand("The stock ran out on a red three.")

    def _draw(self, seat: int, count: int) -> None:
        while count and self.stock.cards:
            self.stock.move_top(self.hands[seat])
            count += self._lay_out_red_threes(seat) - 1

    def _lay_out_red_threes(self, seat: int) -> int:
        hand = self.hands[seat]
        threes = hand.those_of(RED_THREES)
        for three in threes:
            hand.move(three, self.threes_of(seat))
            self.say("{who} lay[s] out {0}.", seat, three)
        hand.is_known_to_lack(RED_THREES)
        return len(threes)

    def _pick_up(self, seat: int, cards: Sequence[Card]) -> None:
        top = self.pile.top
        self.say(
            "{who} pick[s] up the pile ({0}), melding {1}.",
            seat,
            counted(len(self.pile), "card"),
            (top, *cards),
        )
        if self.sides_are_unsettled():
            self.join_against(seat)
        self.has_picked_up[self.side_of[seat]] = self.has_drawn = self.is_owed_pile = True
        self.pile.move_top(self.meld(seat, top.rank))
        self._lay(seat, top.rank, cards)

    def _lay(self, seat: int, rank: int, cards: Sequence[Card]) -> None:
        self.hands[seat].move_each(cards, self.meld(seat, rank))
        if self.still_needed(seat) > 0:
            return
        self.has_opened[self.side_of[seat]] = True
        if self.is_owed_pile:
            self.is_owed_pile = False
            self.pile.move_all(self.hands[seat])
            self._lay_out_red_threes(seat)
