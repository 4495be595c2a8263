from typing import ClassVar, Final

from cardnight.engine.cards.cards import Card, of_rank
from cardnight.engine.notation.moves import Move
from cardnight.engine.scene.layout import Layout, Pick
from cardnight.engine.scene.scene import Face, Group, Item, Offer, Spot
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, Words
from cardnight.games.canasta.melds import BLACK_THREE, CANASTA, MELD_RANKS, WILD, count_wilds, is_wild
from cardnight.games.canasta.rules import Canasta
from cardnight.games.canasta.verbs import DISCARD, DRAW, MELD, PASS, PICKUP

_MY_MELDS: Final = "my-melds"


class CanastaLayout(Layout[Canasta]):
    PICKING: ClassVar[str] = "many"
    SHOWS_SCORES: ClassVar[bool] = True

    def middle(self) -> list[Item]:
        table = self.table
        mine = table.side_of[self.me if self.me < table.players else 0]
        rivals: list[Item] = [self._shelf(side) for side in sorted(set(table.side_of) - {mine})]
        return [
            *rivals,
            Group("row", [self.counted_pile(table.stock, Phrase("Stock")), self._pile()]),
            self._shelf(mine),
        ]

    def _pile(self) -> Spot:
        """The wild card that froze the pile sticks out sideways."""
        pile = self.table.pile
        spot = self.counted_pile(pile, Phrase("Frozen pile") if self.table.is_frozen() else Phrase("Pile"))
        if self.table.is_frozen():
            wild = Face(pile.those_of(WILD)[-1].text, sideways=True)
            spot.faces = [wild] if is_wild(pile.top) else [wild, *spot.faces]
        return spot

    def _shelf(self, side: int) -> Group:
        table = self.table
        seats = table.partners(side)
        items: list[Item] = [self._meld(side, rank) for rank in MELD_RANKS if table.meld(side, rank).cards]
        for owner in seats if table.is_nasty else seats[:1]:
            if table.threes_of(owner).cards:
                threes = self.spot(table.threes_of(owner), "pile", Phrase("Red threes"))
                threes.shows_count = True
                if table.is_nasty and len(seats) > 1:
                    self.credit(threes.faces[-1], owner)
                items.append(threes)
        if not table.is_open(side):
            minimums = list(dict.fromkeys([table.minimum(seat) for seat in seats]))
            label = Phrase("{who} need[s] {minimums:or} to open", seat=seats, minimums=minimums)
        elif self.me in seats and len(seats) > 1:
            label = Phrase("Your side's melds")
        else:
            label = Phrase("{whose} melds", seat=seats)
        return Group("shelf", items, label, id=_MY_MELDS if self.me in seats else "")

    def _meld(self, side: int, rank: int) -> Spot:
        """A canasta is topped with a red card if it is natural, and a black one if it is mixed."""
        meld = self.table.meld(side, rank)
        wilds = count_wilds(meld.cards)
        naturals = [card for card in meld.cards if not is_wild(card)]
        if len(meld) < CANASTA:
            name = template("Meld of {rank:ranks}, {wilds:# wild card|# wild cards}")
        elif wilds:
            name = template("Mixed canasta of {rank:ranks}, {wilds:# wild card|# wild cards}")
        else:
            name = template("Natural canasta of {rank:ranks}, {wilds:# wild card|# wild cards}")
        spot = self.spot(meld, "pile", Phrase(name, rank=rank, wilds=wilds))
        spot.shows_count = True
        top = naturals[-1]
        if len(meld) >= CANASTA:
            top = next((card for card in naturals if card.is_red != bool(wilds)), top)
            spot.accent = "black" if wilds else "red"
        spot.faces = [Face(top.text, badge="★" * wilds)]
        return spot

    def seat_items(self, seat: int) -> list[Item]:
        return [self.hand(self.table.hands[seat], seat)]

    def seat_note(self, seat: int) -> Words:
        return Phrase("Partner") if self.me != seat and self.me in self.table.partners(seat) else ""

    def instruction(self) -> Phrase:
        table = self.table
        if not table.has_drawn:
            can_pick_up = any(move.form is PICKUP for move in table.moves(self.me))
            if table.stock.cards:
                return (
                    Phrase("Your turn: draw, or pick up the pile.")
                    if can_pick_up
                    else Phrase("Your turn: draw.")
                )
            if can_pick_up:
                return Phrase("Your turn: the stock is empty, so pass, or pick up the pile.")
            return Phrase("Your turn: the stock is empty, so pass.")
        if table.is_opening(self.me):
            return Phrase("Meld {points} more points to open.", points=table.still_needed(self.me))
        return Phrase("Choose cards to meld, or one to discard.")

    def progress(self) -> Words:
        table = self.table
        if not table.is_opening(self.me):
            return ""
        laid, minimum = table.laid(self.me), table.minimum(self.me)
        return Phrase("Opening: {laid} of {minimum:# point|# points}", laid=laid, minimum=minimum)

    def offers(self, picked: list[Pick]) -> list[Offer]:
        table = self.table
        cards = [pick.card for pick in picked]
        if not table.has_drawn:
            if cards:
                return [self._pickup(cards)]
            draw = self.offer(Phrase("Draw"), DRAW(), table.stock)
            return [draw, self._pickup([]), self.offer(Phrase("Pass"), PASS())]
        if not cards:
            return []
        naturals = [card.rank for card in cards if not is_wild(card)]
        ranks = naturals[:1] or [rank for rank in MELD_RANKS if table.meld(self.me, rank).cards]
        offers = [self._melding(rank, cards, len(ranks) < 3) for rank in ranks]
        if len(cards) == 1:
            offers.append(self.offer(Phrase("Discard {card}", card=cards[0]), DISCARD(cards[0]), table.pile))
        return offers or [self.offer(Phrase("Meld"), MELD.of(cards, (cards[0].rank or 2,)), _MY_MELDS)]

    def _pickup(self, cards: list[Card]) -> Offer:
        pile = self.table.pile
        return self._laying(Phrase("Pick up the pile"), PICKUP.of(cards), pile.name, [*cards, pile.top])

    def _melding(self, rank: int, cards: list[Card], button: bool) -> Offer:
        meld = self.table.meld(self.me, rank)
        label = template("Add to {rank:ranks}") if meld.cards else template("Meld {rank:ranks}")
        target = meld.name if meld.cards else _MY_MELDS
        offer = self._laying(Phrase(label, rank=rank), MELD.of(cards, (rank,)), target, cards)
        offer.button = button
        return offer

    def _laying(self, label: Phrase, move: Move, target: str, cards: list[Card]) -> Offer:
        offer = self.offer(label, move, target)
        offer.waits = self.table.scoring.points(cards) < self.table.still_needed(self.me)
        return offer

    def tip(self) -> Words:
        table = self.table
        if table.seat != self.me:
            return ""
        if not table.has_drawn:
            if table.is_frozen():
                return Phrase("A sideways wild card freezes the pile: only a natural pair can pick it up.")
            if any(move.form is PICKUP and move.cards for move in table.moves(self.me)):
                return Phrase("To pick up the pile, first choose the two cards that meld with its top card.")
            return ""
        if not table.is_open(self.me):
            return Phrase(
                "Twos and jokers are wild. Your first melds wait, unseen, until they add up to the minimum."
            )
        if table.hands[self.me].count_of(of_rank(BLACK_THREE)) and table.stop_rank == BLACK_THREE:
            return Phrase("A black three is a safe discard: nobody can pick up the pile while it is on top.")
        if table.may_go_out(self.me):
            return ""
        return Phrase(
            "You need {canastas} to go out. A canasta is a meld of seven; each star is a wild card.",
            canastas=table.scoring.canastas_needed(),
        )
