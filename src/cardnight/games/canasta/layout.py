from typing import ClassVar, Final

from cardnight.engine.cards.cards import Card, of_rank
from cardnight.engine.journal.events import Event
from cardnight.engine.notation.moves import Move
from cardnight.engine.scene.layout import Layout, Pick, Tip
from cardnight.engine.scene.scene import Face, Group, Item, Offer, Spot
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, Words
from cardnight.games.canasta.asking import ASKED, TOLD_NO, TOLD_YES, AskingPartner, may_ask, question_at
from cardnight.games.canasta.events import MadeCanasta, PickedUpPile
from cardnight.games.canasta.melds import (
    BLACK_THREE,
    CANASTA,
    MELD_RANKS,
    WILD,
    count_wilds,
    is_wild,
)
from cardnight.games.canasta.rules import Canasta
from cardnight.games.canasta.selection import first_refusal, moves_of
from cardnight.games.canasta.verbs import ASK, DISCARD, DRAW, MELD, NO, PASS, PICKUP, YES

_MY_MELDS: Final = "my-melds"
#: For the melds that a wild card could join. The others are marked on the table.
_MOST_BUTTONS: Final = 2
_MOST_SEEN_IN_A_PICKUP: Final = 5
_MAY_I: Final = Phrase("May I go out?")
_YES: Final = Phrase("Yes, go out")
_NO: Final = Phrase("No, not yet")


class CanastaLayout(Layout[Canasta]):
    PICKING: ClassVar[str] = "many"
    SHOWS_SCORES: ClassVar[bool] = True

    def middle(self) -> list[Item]:
        table = self.table
        mine = table.side_of[self.me if self.me < table.players else 0]
        rivals: list[Item] = [self._shelf(side) for side in sorted(set(table.side_of) - {mine})]
        return [*rivals, Group("row", [self.stock_pile(), self._pile()]), self._shelf(mine)]

    def _pile(self) -> Spot:
        """The card that froze the pile sticks out sideways."""
        pile, is_frozen = self.table.pile, self.table.is_frozen()
        spot = self.spot(pile, "pile", Phrase("Frozen pile") if is_frozen else Phrase("Pile"))
        if isinstance(self.moment, PickedUpPile):
            spot = self.spot(pile, "heap", spot.name, last=_MOST_SEEN_IN_A_PICKUP)
            spot.faces[-1].highlighted = True
        elif is_frozen:
            freezer = Face(pile.those_of(self.table.pickups.freezers)[-1].text, sideways=True)
            spot.faces = [freezer] if is_wild(pile.top) else [freezer, *spot.faces]
        spot.shows_count = True
        return spot

    def _shelf(self, side: int) -> Group:
        table = self.table
        seats = table.partners(side)
        ranks = [rank for rank in MELD_RANKS if table.meld(side, rank).cards]
        finished = [rank for rank in ranks if len(table.meld(side, rank)) >= CANASTA]
        items: list[Item] = [self._meld(side, rank) for rank in ranks if rank not in finished]
        items += [self._canasta(side, rank) for rank in finished]
        if threes := self._red_threes(seats):
            items.append(Group("row", threes))
        if not table.is_open(side):
            minimums = list(dict.fromkeys([table.minimum(seat) for seat in seats]))
            label = Phrase("{who} need[s] {minimums:or} to open", seat=seats, minimums=minimums)
        elif self.me in seats and len(seats) > 1:
            label = Phrase("Your side's melds")
        else:
            label = Phrase("{whose} melds", seat=seats)
        return Group("shelf", items, label, id=_MY_MELDS if self.me in seats else "", seat=side)

    def _meld(self, side: int, rank: int) -> Spot:
        """Its wild cards are tucked inside, so that both ends show the rank."""
        meld = self.table.meld(side, rank)
        spot = self.spot(meld, "meld", Phrase("Meld of {rank:ranks}", rank=rank))
        naturals = [card for card in meld.cards if not is_wild(card)]
        spot.faces = [Face(card.text) for card in [*naturals[:-1], *meld.those_of(WILD), naturals[-1]]]
        return spot

    def _canasta(self, side: int, rank: int) -> Spot:
        """Squared up, and topped with a red card if it is natural, or a black one if it is mixed."""
        meld = self.table.meld(side, rank)
        is_mixed = meld.holds_any(WILD)
        name = (
            template("Mixed canasta, {rank:ranks}") if is_mixed else template("Natural canasta, {rank:ranks}")
        )
        spot = self.spot(meld, "pile", Phrase(name, rank=rank))
        naturals = [card for card in meld.cards if not is_wild(card)]
        spot.faces = [Face(next((card for card in naturals if card.is_red != is_mixed), naturals[-1]).text)]
        spot.shows_count = True
        spot.accent = "black" if is_mixed else "red"
        moment = self.moment
        spot.faces[0].highlighted = isinstance(moment, MadeCanasta) and meld is self.table.meld(
            moment.seat, moment.rank
        )
        return spot

    def _red_threes(self, seats: list[int]) -> list[Item]:
        table = self.table
        spots: list[Item] = []
        for owner in seats if table.is_nasty else seats[:1]:
            if table.threes_of(owner).cards:
                threes = self.spot(table.threes_of(owner), "fan", Phrase("Red threes"))
                if table.is_nasty and len(seats) > 1:
                    self.credit(threes.faces[-1], owner)
                spots.append(threes)
        return spots

    def seat_items(self, seat: int) -> list[Item]:
        return [self.hand(self.table.hands[seat], seat)]

    def seat_says(self, seat: int) -> Words:
        table = self.table
        if isinstance(self.moment, MadeCanasta) and self.moment.seat == seat:
            return Phrase("Canasta!")
        if question_at(table) == ASKED and seat == table.seat:
            return _MAY_I
        if (
            question_at(table) in (TOLD_YES, TOLD_NO)
            and seat == table.partner(table.seat)
            and not table.is_over
        ):
            return _YES if question_at(table) == TOLD_YES else _NO
        return ""

    def caption(self, moment: Event) -> Words:
        if isinstance(moment, PickedUpPile):
            return Phrase("{who} pick[s] up {size:# card|# cards}.", seat=moment.seat, size=moment.size)
        return moment.line()

    def instruction(self) -> Phrase:
        table = self.table
        if question_at(table) == ASKED:
            return Phrase("May {who} go out?", seat=table.seat)
        if not table.has_drawn:
            return self._how_to_start()
        if table.must_go_out(self.me):
            if table.may_discard(self.me):
                return Phrase("Play your last card to go out.")
            return Phrase("You must go out: meld your cards.")
        if table.is_opening(self.me):
            return Phrase("Meld {points} more points to open.", points=table.still_needed(self.me))
        return Phrase("Choose cards to meld, or one to discard.")

    def _how_to_start(self) -> Phrase:
        table = self.table
        can_pick_up = any(move.form is PICKUP for move in table.moves(self.me))
        if table.stock.cards:
            return (
                Phrase("Your turn: draw, or pick up the pile.") if can_pick_up else Phrase("Your turn: draw.")
            )
        if table.must_pick_up(self.me):
            return Phrase("The stock is empty: you must pick up the pile.")
        if can_pick_up:
            return Phrase("The stock is empty: pass, or pick up the pile.")
        return Phrase("The stock is empty, so pass.")

    def progress(self) -> Words:
        table = self.table
        if not table.is_opening(self.me) or table.must_go_out(self.me):
            return ""
        laid, minimum = table.laid(self.me), table.minimum(self.me)
        return Phrase("Opening: {laid} of {minimum:# point|# points}", laid=laid, minimum=minimum)

    def offers(self, picked: list[Pick]) -> list[Offer]:
        table = self.table
        cards = [pick.card for pick in picked]
        if question_at(table) == ASKED:
            return [] if cards else self._answers()
        if not table.has_drawn:
            if cards:
                return [self._pickup(cards)]
            draw = self.offer(Phrase("Draw"), DRAW(), table.stock)
            return [draw, self._pickup([]), self.offer(Phrase("Pass"), PASS())]
        if not cards:
            return [self.offer(_MAY_I, ASK())] if isinstance(table, AskingPartner) else []
        offers = self._adding_wilds(cards) if count_wilds(cards) == len(cards) else [self._melding(cards)]
        if len(cards) == 1:
            offers.append(self.offer(Phrase("Discard {card}", card=cards[0]), DISCARD(cards[0]), table.pile))
        return offers

    def _answers(self) -> list[Offer]:
        answers = [self.offer(_YES, YES()), self.offer(_NO, NO())]
        for answer in answers:
            answer.stays = True
        return answers

    def _pickup(self, cards: list[Card]) -> Offer:
        pile = self.table.pile
        return self._laying(
            Phrase("Pick up the pile"), moves_of(self.table, cards), pile.name, [*cards, pile.top]
        )

    def _melding(self, cards: list[Card]) -> Offer:
        ranks = [card.rank for card in cards if not is_wild(card)]
        if ranks.count(ranks[0]) == len(ranks):
            return self._on_rank(ranks[0], cards)
        return self._laying(Phrase("Meld all"), moves_of(self.table, cards), _MY_MELDS, cards)

    def _adding_wilds(self, wilds: list[Card]) -> list[Offer]:
        """The buttons go to the melds that are nearest to being canastas."""
        table = self.table
        ranks = [rank for rank in MELD_RANKS if table.meld(self.me, rank).cards]
        sizes = {rank: len(table.meld(self.me, rank)) for rank in ranks}
        ranks.sort(key=lambda rank: (sizes[rank] >= CANASTA, -sizes[rank]))
        offers = [self._on_rank(rank, wilds) for rank in ranks]
        for offer in [offer for offer in offers if offer.refusal is None][_MOST_BUTTONS:]:
            offer.button = False
        melds = [table.meld(self.me, rank).cards for rank in ranks]
        if not any(table.shape.wild_room(len(meld), count_wilds(meld)) for meld in melds):
            how = Phrase("To meld a wild card, choose two of a rank with it.")
            offers.append(Offer(Phrase("Meld"), "", _MY_MELDS, refusal=how))
        return offers

    def _on_rank(self, rank: int, cards: list[Card]) -> Offer:
        meld = self.table.meld(self.me, rank)
        label = template("Add to {rank:ranks}") if meld.cards else template("Meld {rank:ranks}")
        if len(meld) >= CANASTA and count_wilds(cards) and not meld.holds_any(WILD):
            label = template("Make {rank:ranks} mixed")
        target = meld.name if meld.cards else _MY_MELDS
        return self._laying(Phrase(label, rank=rank), [MELD.of(cards, (rank,))], target, cards)

    def _laying(self, label: Words, moves: list[Move], target: str, cards: list[Card]) -> Offer:
        table = self.table
        offer = Offer(label, "; ".join([move.text for move in moves]), target)
        offer.refusal = first_refusal(table, self.me, moves)
        goes_out = table.has_drawn and len(cards) == len(table.hands[self.me])
        offer.waits = not goes_out and table.scoring.points(cards) < table.still_needed(self.me)
        return offer

    def tip(self) -> Tip | None:
        table = self.table
        if question_at(table) == ASKED and self.me in table.turn():
            return Tip(YES(), Phrase("Your answer is binding. Cards left in your hand count against you."))
        if not self.is_me(table.seat) or question_at(table) in (ASKED, TOLD_YES):
            return None
        hand = table.hands[self.me]
        if not table.has_drawn:
            if table.pile.holds_any(WILD):
                return Tip(
                    table.pile, Phrase("A wild card has frozen the pile: only a natural pair takes it.")
                )
            if table.is_frozen():
                return Tip(
                    table.pile, Phrase("A red three has frozen the pile: only a natural pair takes it.")
                )
            if any(move.form is PICKUP and move.cards for move in table.moves(self.me)):
                return Tip(table.pile, Phrase("To pick it up, choose two cards that meld with its top card."))
            return None
        if may_ask(table, self.me):
            return Tip(ASK(), Phrase("You can go out. If you ask first, you must do as your partner says."))
        if not table.is_open(self.me):
            return Tip(_MY_MELDS, Phrase("To open, choose all your melds at once. Twos and jokers are wild."))
        if table.stop_rank == BLACK_THREE and (threes := hand.those_of(of_rank(BLACK_THREE))):
            return Tip(threes[0], Phrase("A black three is a safe discard: it stops the pile."))
        if table.may_go_out(self.me):
            return None
        line = template("You need {canastas} to go out. A canasta is a meld of seven.")
        return Tip(_MY_MELDS, Phrase(line, canastas=table.scoring.canastas_needed()))
