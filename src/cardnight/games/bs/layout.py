from typing import ClassVar, Final

from cardnight.engine.cards.cards import Card
from cardnight.engine.journal.events import Event
from cardnight.engine.journal.trail import SPECTATOR
from cardnight.engine.scene.layout import Layout, Pick, Tip
from cardnight.engine.scene.scene import Face, Group, Item, Offer, Prop, Spot
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, Words, sentences
from cardnight.games.bs.events import Called, CalledWrongly, CaughtLying
from cardnight.games.bs.rules import BS, CALL, PASS, PUT

_MOST_BACKS_IN_THE_HEAP: Final = 5


class BSLayout(Layout[BS]):
    PICKING: ClassVar[str] = "many"
    SHOWS_DEALER: ClassVar[bool] = False

    def middle(self) -> list[Item]:
        table = self.table
        if table.shown and self.moment is not None:
            return [Group("row", [self._pile(), self._called()])]
        due = [] if table.is_closing or table.is_over else [self._due()]
        if table.shown and (table.is_over or not self.sees_moments):
            return [
                Prop("claim", "banner", self._verdict()),
                Group("row", [self._pile(), self._called()]),
                *due,
            ]
        return [Group("row", [self._pile(), *due])]

    def _due(self) -> Item:
        ranks = self.table.open_ranks()
        if len(ranks) == 1:
            return Prop("due", "number", Phrase("{rank:corner}", rank=ranks[0]), Phrase("Next claim"))
        props = [self._open_rank(rank) for rank in ranks]
        return Group("row", props, Phrase("Next claim"), id="due", picking="one")

    def _open_rank(self, rank: int) -> Item:
        prop = Prop(f"rank{rank}", "number", Phrase("{rank:corner}", rank=rank))
        if self.is_me(self.table.seat):
            prop.pick = self.pick_id(prop.id, Pick(None, number=rank))
        return prop

    def _verdict(self) -> Phrase:
        table = self.table
        line = template("{who} claimed {size:# {rank:rank}|# {rank:ranks}}.")
        claim = Phrase(line, seat=table.claimer(), size=table.shown_claim, rank=table.rank_claimed(1))
        verdict = Phrase("A lie!") if table.taker == table.claimer() else Phrase("True!")
        return sentences(claim, verdict, Phrase("{who} took the pile.", seat=table.taker))

    def _pile(self) -> Spot:
        """Its size is the sum of the claims. Its id is the viewer's share of it, so cards animate to it."""
        table = self.table
        count = sum(table.claimed[:-1] if table.shown else table.claimed)
        name = "pile" if self.me == SPECTATOR else table.latest[self.me].name
        backs = [Face(None) for _ in range(min(count, _MOST_BACKS_IN_THE_HEAP))]
        return Spot(name, "heap", backs, count, "", Phrase("Pile"), shows_count=True)

    def _called(self) -> Spot:
        """Once the verdict is in, the cards that gave a lie away stand out."""
        table = self.table
        is_judged, rank = isinstance(self.moment, CaughtLying), table.rank_claimed(1)
        faces = [Face(card.text, highlighted=is_judged and card.rank != rank) for card in table.shown]
        return Spot(table.turned.name, "meld", faces, len(faces), "", Phrase("Turned up"))

    def seat_items(self, seat: int) -> list[Item]:
        hand = self.hand(self.table.hands[seat], seat)
        if not self.is_me(seat) and not any(face.card for face in hand.faces):
            hand.count = self.table.apparent_hand(seat)
            hand.faces = [Face(None) for _ in range(hand.count)]
        return [hand]

    def seat_says(self, seat: int) -> Words:
        table, moment = self.table, self.moment
        if isinstance(moment, Called) and seat == moment.seat:
            return Phrase("I don't believe you!")
        if seat == table.claimer() and table.claimed:
            size, rank = table.claimed[-1], table.rank_claimed(1)
            return Phrase("{size:# {rank:rank}|# {rank:ranks}}", size=size, rank=rank)
        return Phrase("spoken::Pass") if seat in table.passed else ""

    def caption(self, moment: Event) -> Words:
        if isinstance(moment, CaughtLying):
            return Phrase("A lie! {who} take[s] the pile.", seat=moment.seat)
        if isinstance(moment, CalledWrongly):
            return Phrase("True! {who} take[s] the pile.", seat=moment.seat)
        return Phrase("{who} call[s]!", seat=moment.seat) if isinstance(moment, Called) else moment.line()

    def instruction(self) -> Phrase:
        table, ranks = self.table, self.table.open_ranks()
        if table.is_closing:
            return Phrase("{who} will win unless that was a lie.", seat=table.claimer())
        if table.is_putting:
            return Phrase("Say how many {ranks:ranks or}, or add cards.", ranks=ranks)
        if table.may_call(self.me):
            return Phrase("Your turn: put cards down as {ranks:ranks or}, or call.", ranks=ranks)
        return Phrase("Your turn: put cards down as {ranks:ranks or}.", ranks=ranks)

    def waiting(self) -> Words:
        if self.me != SPECTATOR and self.table.may_call(self.me):
            return Phrase("Do you believe {who}?", seat=self.table.claimer())
        return super().waiting()

    def progress(self) -> Words:
        put = self.table.latest[self.me].cards
        return Phrase("Face down so far: {cards}", cards=put) if put else ""

    def offers(self, picked: list[Pick]) -> list[Offer]:
        table = self.table
        cards = [pick.card for pick in picked if pick.zone is not None]
        ranks = [pick.number for pick in picked if pick.zone is None] or table.open_ranks()
        if cards or (table.is_putting and self.is_me(table.seat)):
            return self._claims(cards, ranks)
        call = self.offer(Phrase("Call"), CALL())
        call.stays = True
        return [] if picked else [call, self.offer(Phrase("Pass"), PASS())]

    def _claims(self, cards: list[Card], ranks: list[int]) -> list[Offer]:
        """Putting and claiming go as one batch. Dropping cards on the pile claims their true number.

        False counts are offered only once the rank is settled, or there would be nine buttons.
        """
        table = self.table
        put = len(table.latest[self.me]) + len(cards)
        nearest = min(put, table.limits.most_claimed)
        counts = table.limits.claimable(put) if len(ranks) == 1 else []
        offers: list[Offer] = []
        for rank in ranks:
            for count in counts or [nearest]:
                claim = table.claim_move(count, rank)
                target = self._pile().id if count == nearest else None
                label = Phrase("{size:# {rank:rank}|# {rank:ranks}}", size=count, rank=rank)
                if len(ranks) == 1 and len(counts) < 2:
                    label = Phrase("Claim {count:# {rank:rank}|# {rank:ranks}}", count=count, rank=rank)
                offer = self.offer(label, PUT.of(cards) if cards else claim, target)
                if cards:
                    offer.move = f"{offer.move}; {claim}"
                offers.append(offer)
        return offers

    def tip(self) -> Tip | None:
        table, pile = self.table, self._pile().id
        if not self.is_me(table.seat) or table.is_closing:
            calling = Phrase("Call if you think it was a lie. If it was true, the pile is yours.")
            return Tip(CALL(), calling) if table.may_call(self.me) else None
        if not table.limits.leeway:
            return Tip(pile, Phrase("Any cards will do, but a lie that is called costs you the pile."))
        if len(table.open_ranks()) > 1:
            return Tip("due", Phrase("To claim one more or fewer than you put down, also pick a rank."))
        return Tip(pile, Phrase("Any cards will do, and your count may be one off."))
