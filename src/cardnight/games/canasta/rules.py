"""A turn of Canasta: draw or pick up the pile, meld, and discard."""

from collections.abc import Sequence
from typing import ClassVar

from cardnight.engine.cards.cards import Card, count_by_rank, handfuls, of_rank
from cardnight.engine.journal.events import DealtAndTurnedUp, Discarded
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.setup import Setup
from cardnight.engine.words.phrases import Phrase
from cardnight.games.canasta import events
from cardnight.games.canasta.dealing import cards_dealt, cards_drawn
from cardnight.games.canasta.finishing import Finishing
from cardnight.games.canasta.melds import (
    FEWEST_NATURALS,
    MELD_RANKS,
    RED_THREES,
    SMALLEST_MELD,
    WILD,
    is_red_three,
    is_wild,
)
from cardnight.games.canasta.pickup import Pickups
from cardnight.games.canasta.verbs import DISCARD, DRAW, MELD, PASS, PICKUP


class Canasta(Finishing):
    VERBS: ClassVar[tuple[Verb, ...]] = (DRAW, PICKUP, DISCARD, MELD, PASS)
    PUBLIC: ClassVar[tuple[str, ...]] = (
        *("side_of", "has_opened", "has_picked_up"),
        *("has_drawn", "is_owed_pile", "began_turn_open"),
    )

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.cards_drawn = cards_drawn(setup)
        self.pickups = Pickups(setup)

    def start(self) -> None:
        self.reset_sides()
        self.gather_and_shuffle()
        self.deal_hands(self.hands, cards_dealt(self.setup))
        while not self.pile.cards or is_wild(self.pile.top) or is_red_three(self.pile.top):
            self.stock.move_top(self.pile)
        self.announce(DealtAndTurnedUp(self.dealer, tuple(self.pile.cards)))
        for seat in self.round_from(self.seat):
            self._draw(seat, self._lay_out_red_threes(seat))
        self._begin_turn()

    def is_frozen(self) -> bool:
        return self.pile.holds_any(self.pickups.freezers)

    def must_pick_up(self, seat: int) -> bool:
        return self.pickups.are_forced and not self.stock.cards and not self.pickup_refusal(seat, ())

    # Listing moves

    def moves(self, seat: int) -> list[Move]:
        if seat != self.seat:
            return []
        if not self.has_drawn:
            pickups = self._pickup_moves(seat)
            return pickups if self.must_pick_up(seat) else [DRAW() if self.stock.cards else PASS(), *pickups]
        moves = self._smallest_melds(seat)
        if self.may_discard(seat):
            moves += [DISCARD(card) for card in self.hands[seat].distinct_cards()]
        return moves

    def _pickup_moves(self, seat: int) -> list[Move]:
        hand, rank = self.hands[seat], self.pile.top.rank
        choices: list[tuple[Card, ...]] = [()]
        if hand.holds_any(of_rank(rank)):
            choices += handfuls([card for card in hand.cards if card.rank == rank or is_wild(card)], 2)
        return [PICKUP.of(cards) for cards in choices if not self.pickup_refusal(seat, cards)]

    def _smallest_melds(self, seat: int) -> list[Move]:
        """A card onto a meld, or three as a new one: any larger meld can be made in such steps."""
        hand = self.hands[seat]
        held, wilds = count_by_rank(hand.cards), handfuls(hand.those_of(WILD), 1)
        moves: list[Move] = []
        for rank, meld in self.meld_places(seat).items():
            if meld.cards:
                choices = handfuls(hand.those_of(of_rank(rank)), 1) + wilds if held[rank] else wilds
            elif held[rank] >= FEWEST_NATURALS:
                naturals = hand.those_of(of_rank(rank))
                choices = handfuls(naturals, SMALLEST_MELD)
                choices += [pair + wild for pair in handfuls(naturals, FEWEST_NATURALS) for wild in wilds]
                if rank == self.stop_rank:  # these may have to go down all at once
                    choices += handfuls(naturals, 4)
            else:
                continue
            for cards in choices:
                if not self.meld_refusal(seat, rank, cards):
                    moves.append(MELD.of(cards, (rank,)))
        return moves

    # Judging a move

    def refusal(self, seat: int, move: Move) -> Phrase | None:
        if seat != self.seat:
            return self.not_your_turn()
        starts_a_turn = move.form in (DRAW, PICKUP, PASS)
        if starts_a_turn and self.has_drawn:
            return Phrase("You have had your draw: now meld, or discard.")
        if not starts_a_turn and not self.has_drawn:
            return Phrase("A turn starts with a draw, or with picking up the pile.")
        if move.form is DRAW:
            return None if self.stock.cards else Phrase("The stock is empty: pick up the pile, or pass.")
        if move.form is PASS:
            return self._pass_refusal(seat)
        if missing := self.not_in_hand(self.hands[seat], move.cards):
            return missing
        if move.form is PICKUP:
            return self.pickup_refusal(seat, move.cards)
        if move.form is MELD:
            return self.meld_refusal(seat, move.number, move.cards)
        return self.discard_refusal(seat)

    def pickup_refusal(self, seat: int, cards: Sequence[Card]) -> Phrase | None:
        refusal = self.pickups.refusal(self, self.pile, seat, cards)
        return refusal or self.dead_end(seat, self.pile.top.rank, cards)

    def meld_refusal(self, seat: int, rank: int, cards: Sequence[Card]) -> Phrase | None:
        meld: list[Card] = self.meld(seat, rank).cards if rank in MELD_RANKS else []
        if refusal := self.shape.refusal(rank, meld, cards):
            return refusal
        if rank == self.stop_rank:
            return self.black_threes_refusal(seat, cards)
        return self.dead_end(seat, rank, cards)

    def _pass_refusal(self, seat: int) -> Phrase | None:
        if self.stock.cards:
            return Phrase("You may pass only when the stock is empty.")
        if self.must_pick_up(seat):
            return Phrase(
                "The stock is empty and {top} fits your meld, so you must take it.", top=self.pile.top
            )
        return None

    # Making a move

    def apply(self, seat: int, move: Move) -> None:
        if move.form is DRAW:
            self._start_by_drawing(seat)
        elif move.form is PICKUP:
            self._pick_up(seat, move.cards)
        elif move.form is MELD:
            self.announce(events.MeldedOnRank(seat, move.cards, move.number))
            self._lay(seat, move.number, move.cards)
        elif move.form is DISCARD:
            self._discard(seat, move.card)
        else:
            self.end_hand(Phrase("The stock is empty, and {who} pass[es].", seat=seat))

    def _begin_turn(self) -> None:
        self.has_drawn, self.began_turn_open = False, self.is_open(self.seat)

    def _start_by_drawing(self, seat: int) -> None:
        held = len(self.hands[seat])
        self.has_drawn = True
        self.announce(events.DrewFromStock(seat, min(self.cards_drawn, len(self.stock))))
        self._draw(seat, self.cards_drawn)
        if len(self.hands[seat]) == held:
            self.end_hand(Phrase("The stock ran out on a red three."))

    def _draw(self, seat: int, count: int) -> None:
        """A red three is laid out and replaced."""
        while count and self.stock.cards:
            self.stock.move_top(self.hands[seat])
            count += self._lay_out_red_threes(seat) - 1

    def _lay_out_red_threes(self, seat: int) -> int:
        hand = self.hands[seat]
        threes = hand.those_of(RED_THREES)
        for three in threes:
            hand.move(three, self.threes_of(seat))
            self.announce(events.LaidOutRedThree(seat, three))
        hand.is_known_to_lack(RED_THREES)
        return len(threes)

    def _pick_up(self, seat: int, cards: Sequence[Card]) -> None:
        top = self.pile.top
        self.announce(events.PickedUpPile(seat, len(self.pile), (top, *cards)))
        if self.sides_are_unsettled():
            self.join_against(seat)
        self.has_picked_up[self.side_of[seat]] = self.has_drawn = self.is_owed_pile = True
        self._lay(seat, top.rank, cards, with_top_of_pile=True)

    def _lay(self, seat: int, rank: int, cards: Sequence[Card], with_top_of_pile: bool = False) -> None:
        meld = self.meld(seat, rank)
        size = len(meld.cards)
        if with_top_of_pile:
            self.pile.move_top(meld)
        self.hands[seat].move_each(cards, meld)
        self.note_meld(seat, rank, size)
        if self.still_needed(seat) <= 0:
            self.has_opened[self.side_of[seat]] = True
            if self.is_owed_pile:
                self._take_rest_of_pile(seat)
        if not self.hands[seat].cards:
            self.go_out(seat)

    def _take_rest_of_pile(self, seat: int) -> None:
        self.is_owed_pile = False
        self.pile.move_all(self.hands[seat])
        self._lay_out_red_threes(seat)

    def _discard(self, seat: int, card: Card) -> None:
        self.hands[seat].move(card, self.pile)
        self.announce(Discarded(seat, card))
        if not self.hands[seat].cards:
            self.go_out(seat)
            return
        self.pass_turn()
        self._begin_turn()
