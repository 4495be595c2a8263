"""A turn of Canasta: draw or pick up the pile, meld, and discard."""

from collections.abc import Sequence
from typing import ClassVar, final

from cardnight.engine.cards.cards import JOKER, Card, CardSet, count_by_rank, of_rank
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.words.phrases import Words, counted, who
from cardnight.games.canasta.choices import WILD_CARDS, list_additions, list_discards, new_melds
from cardnight.games.canasta.melding import Melding
from cardnight.games.canasta.melds import (
    FEWEST_NATURALS,
    MELD_RANKS,
    RED_THREES,
    SMALLEST_MELD,
    TWOS,
    WILD,
    is_wild,
)
from cardnight.games.canasta.pickup import pickup_refusal
from cardnight.games.canasta.verbs import DISCARD, DRAW, MELD, PASS, PICKUP


@final
class Canasta(Melding):
    VERBS: ClassVar[tuple[Verb, ...]] = (DRAW, PICKUP, DISCARD, MELD, PASS)
    PUBLIC: ClassVar[tuple[str, ...]] = (
        *("side_of", "has_opened", "has_picked_up"),
        *("has_drawn", "is_owed_pile", "began_turn_open"),
    )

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

    # Listing moves

    def moves(self, seat: int) -> list[Move]:
        if seat != self.seat:
            return []
        if not self.has_drawn:
            return self._starts(seat)
        hand = self.hands[seat]
        held, places = count_by_rank(hand.cards), self.meld_places(seat)
        has_wild = hand.bits & WILD != 0
        moves: list[Move] = []
        for at in range(len(places)):
            rank = MELD_RANKS[at]
            if places[at].bits:
                cards = self._wilds_to_meld(seat, rank, 0) if has_wild else 0
                if held[rank] and self.may_meld(seat, rank, 1):
                    cards |= hand.bits & of_rank(rank)
                if cards:
                    list_additions(rank, cards, moves)
            elif held[rank] >= (FEWEST_NATURALS if has_wild else SMALLEST_MELD):
                self._list_new_melds(seat, rank, held[rank], moves)
        if self.may_discard(seat):
            list_discards(hand.cards, moves)
        return moves

    def _starts(self, seat: int) -> list[Move]:
        moves = [DRAW() if self.stock.cards else PASS()]
        hand, rank = self.hands[seat], self.pile.top.rank
        if self.may_pick_up(seat, 0):
            moves.append(PICKUP())
        if hand.bits & of_rank(rank) & ~WILD:
            cards = hand.those_of(of_rank(rank) | WILD)
            for at, first in enumerate(cards):
                for second in cards[at + 1 :]:
                    if (
                        self._may_pick_up_with(seat, first, second)
                        and (move := PICKUP.of((first, second))) not in moves
                    ):
                        moves.append(move)
        return moves

    def _may_pick_up_with(self, seat: int, first: Card, second: Card) -> bool:
        if is_wild(first):
            return not is_wild(second) and self.may_pick_up(seat, 1, first)
        return self.may_pick_up(seat, 1, second) if is_wild(second) else self.may_pick_up(seat, 2)

    def _wilds_to_meld(self, seat: int, rank: int, naturals: int) -> CardSet:
        """Those of the hand that may be melded with so many naturals."""
        held, wilds = self.hands[seat].bits, 0
        if held & of_rank(TWOS) and self.may_meld(seat, rank, naturals, WILD_CARDS[0]):
            wilds = held & of_rank(TWOS)
        if held & JOKER.bit and self.may_meld(seat, rank, naturals, JOKER):
            wilds |= JOKER.bit
        return wilds

    def _list_new_melds(self, seat: int, rank: int, count: int, moves: list[Move]) -> None:
        with_trios = count >= SMALLEST_MELD and self.may_meld(seat, rank, SMALLEST_MELD)
        wilds = self._wilds_to_meld(seat, rank, FEWEST_NATURALS)
        if with_trios or wilds:
            moves.extend(new_melds(self.hands[seat].cards, rank, with_trios, wilds))
        if rank == self.stop_rank and count == 4 and self.may_meld(seat, rank, 4):
            moves.append(MELD.of(self.hands[seat].those_of(of_rank(rank)), (rank,)))

    # Judging a move

    def refusal(self, seat: int, move: Move) -> Words | None:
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
            return refusal or self.dead_end(seat, self.pile.top.rank, move.cards)
        if move.form is MELD:
            return self.lay_refusal(seat, move.number, move.cards)
        return self.discard_refusal(seat)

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
        laid = 0
        while hand.bits & RED_THREES:
            three = hand.those_of(RED_THREES)[0]
            hand.move(three, self.threes_of(seat))
            self.say("{who} lay[s] out {0}.", seat, three)
            laid += 1
        hand.is_known_to_lack(RED_THREES)
        return laid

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
