from typing import ClassVar

from cardnight.engine.cards.cards import RANK_LABELS, Card
from cardnight.engine.journal.trail import SPECTATOR
from cardnight.engine.scene.layout import Layout, Pick
from cardnight.engine.scene.scene import Face, Group, Item, Offer, Prop, Spot
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, Words, sentences
from cardnight.games.bs.rules import BS, CALL, PASS, PUT


class BSLayout(Layout[BS]):
    PICKING: ClassVar[str] = "many"

    def middle(self) -> list[Item]:
        table = self.table
        rows: list[Item] = [Group("row", [self._pile(), self._called()] if table.shown else [self._pile()])]
        if table.claimed or table.shown:
            rows.insert(0, Prop("claim", "banner", self._last_claim()))
        return rows if table.is_closing or table.is_over else [*rows, self._due()]

    def _due(self) -> Item:
        ranks = self.table.open_ranks()
        if len(ranks) == 1:
            return Prop("due", "banner", Phrase("{rank:ranks} are next", rank=ranks[0]))
        return Group("row", [self._open_rank(rank) for rank in ranks], Phrase("Next claim"))

    def _open_rank(self, rank: int) -> Item:
        prop = Prop(f"rank{rank}", "number", RANK_LABELS[rank])
        if self.table.seat == self.me:
            prop.pick = self.pick_id(prop.id, Pick(None, number=rank))
        return prop

    def _last_claim(self) -> Phrase:
        table = self.table
        size = table.shown_claim if table.shown else table.claimed[-1]
        line = template("{who} claimed {size:# {rank:rank}|# {rank:ranks}}.")
        claim = Phrase(line, seat=table.claimer(), size=size, rank=table.rank_claimed(1))
        if not table.shown:
            return claim
        verdict = Phrase("A lie!") if table.taker == table.claimer() else Phrase("True!")
        return sentences(claim, verdict, Phrase("{who} took the pile.", seat=table.taker))

    def _pile(self) -> Spot:
        """Its size is the sum of the claims. Its id is the viewer's share of it, so cards animate to it."""
        count = sum(self.table.claimed)
        name = "pile" if self.me == SPECTATOR else self.table.latest[self.me].name
        label = Phrase("Pile")
        return Spot(name, "pile", [Face(None)] if count else [], count, label, label, shows_count=True)

    def _called(self) -> Spot:
        faces = [Face(card.text) for card in self.table.shown]
        label, name = Phrase("Turned up"), Phrase("The cards that were called")
        return Spot(self.table.turned.name, "fan", faces, len(faces), label, name)

    def seat_items(self, seat: int) -> list[Item]:
        hand = self.hand(self.table.hands[seat], seat)
        if seat != self.me and not any(face.card for face in hand.faces):
            hand.count = self.table.apparent_hand(seat)
            hand.faces = [Face(None) for _ in range(hand.count)]
        return [hand]

    def seat_note(self, seat: int) -> Words:
        return Phrase("Passed") if seat in self.table.passed else ""

    def instruction(self) -> Phrase:
        table, ranks = self.table, self.table.open_ranks()
        if table.is_closing:
            return Phrase("{who} will win unless that was a lie: call it, or pass.", seat=table.claimer())
        if table.is_putting:
            return Phrase("Say how many {ranks:ranks or} you have put down, or add more cards.", ranks=ranks)
        if table.may_call(self.me):
            return Phrase("Your turn: choose cards to put down as {ranks:ranks or}, or call.", ranks=ranks)
        return Phrase("Your turn: choose cards to put down as {ranks:ranks or}.", ranks=ranks)

    def waiting(self) -> Words:
        table = self.table
        if self.me != SPECTATOR and table.may_call(self.me):
            line = template("Do you believe {claimer:who}? You can call until {who} play[s].")
            return Phrase(line, claimer=table.claimer(), seat=table.seat)
        return super().waiting()

    def progress(self) -> Words:
        put = self.table.latest[self.me].cards
        return Phrase("Face down so far: {cards}", cards=put) if put else ""

    def offers(self, picked: list[Pick]) -> list[Offer]:
        table = self.table
        cards = [pick.card for pick in picked if pick.zone is not None]
        ranks = [pick.number for pick in picked if pick.zone is None] or table.open_ranks()
        if cards or (table.is_putting and table.seat == self.me):
            return self._claims(cards, ranks)
        return [] if picked else [self.offer(Phrase("Call"), CALL()), self.offer(Phrase("Pass"), PASS())]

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
                label = Phrase("Claim {count:# {rank:rank}|# {rank:ranks}}", count=count, rank=rank)
                offer = self.offer(label, PUT.of(cards) if cards else claim, target)
                if cards:
                    offer.move = f"{offer.move}; {claim}"
                offers.append(offer)
        return offers

    def tip(self) -> Words:
        table = self.table
        if table.seat != self.me or table.is_closing:
            calling = Phrase("Call if you think that it was a lie. If it was true, the pile is yours.")
            return calling if table.may_call(self.me) else ""
        if not table.limits.leeway:
            return Phrase("Any cards will do, but your count must be true. A called lie costs you the pile.")
        if len(table.open_ranks()) > 1:
            return Phrase("To claim one more or fewer than you put down, also pick a rank under the pile.")
        return Phrase("Any cards will do, and your count may be one off. A called lie costs you the pile.")
