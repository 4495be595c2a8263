from typing import Final

from cardnight.engine.cards.cards import JOKER, Card
from cardnight.engine.info import Help
from cardnight.engine.notation.moves import Move
from cardnight.engine.rules.zones import Zone
from cardnight.engine.scene.layout import Layout, Pick, Tip
from cardnight.engine.scene.scene import Face, Group, Item, Offer, Spot
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, Words
from cardnight.games.spite_malice.centre import WILD, is_wild
from cardnight.games.spite_malice.events import FinishedPile
from cardnight.games.spite_malice.rules import ONLY_HAND_CARDS_ARE_DISCARDED, SpiteAndMalice
from cardnight.games.spite_malice.verbs import DISCARD, DISCARD_PILES, GOAL, NEW, PASS, PLAY, PLAY_TOP

GOAL_REMINDER: Final = Help("goal_reminder", "Remind me when my goal card plays", is_on_at_first=True)

_DISCARDS_SHOWN: Final = 6
_DISCARDS_COUNTED_FROM: Final = 4
_PILES_IN_A_ROW: Final = 6
_MOST_BUTTONS: Final = 4


class SpiteAndMaliceLayout(Layout[SpiteAndMalice]):
    def middle(self) -> list[Item]:
        table = self.table
        supply: list[Item] = [self.stock_pile()]
        if table.finished.cards:
            finished = self.counted_heap(table.finished, Phrase("Done"))
            finished.faces = [Face(None) for _ in finished.faces]
            supply.append(finished)
        piles: list[Item] = [self._centre_pile(number) for number in table.open_piles()]
        free = table.free_pile()
        if free is not None:
            new = self.spot(free, "pile", Phrase("New centre pile"), Phrase("New"))
            new.mark = "A"
            piles.append(new)
        return [Group("row" if len(supply) + len(piles) <= _PILES_IN_A_ROW else "shelf", supply + piles)]

    def _centre_pile(self, number: int) -> Spot:
        table = self.table
        pile = table.centre[number - 1]
        height, wilds = table.standing(number)
        line = template("Centre pile {number}, up to the {top:rank}, with {wilds:# wild card|# wild cards}")
        if table.free_wilds:
            line = template("Centre pile {number}, up to the {top:rank}")
        label = Phrase("Pile {number}{stars}", number=number, stars="★" * wilds)
        spot = self.spot(pile, "pile", Phrase(line, number=number, top=height, wilds=wilds), label)
        if is_wild(pile.top):
            spot.faces[-1].badge = Phrase("={rank:corner}", rank=height)
        spot.faces[-1].highlighted = isinstance(self.moment, FinishedPile) and self.moment.pile == number
        return spot

    def seat_items(self, seat: int) -> list[Item]:
        table = self.table
        mine = self.is_me(seat)
        goal = self.counted_pile(table.goals[seat], Phrase("Goal"), pickable=mine)
        goal.accent = "gold"
        if not mine:
            goal.label = ""
        if mine and self.moment is None and self._should_remind():
            goal.faces[-1].highlighted = True
        row = Group("row", [goal, *[self._discard_pile(seat, number) for number in DISCARD_PILES]])
        if mine or self._hands_open:
            return [row, self.hand(table.hands[seat], seat)]
        return [row]

    def _discard_pile(self, seat: int, number: int) -> Spot:
        pile, name = self.table.own_pile(seat, number), Phrase("Discard pile {number}", number=number)
        if not self.is_me(seat):
            return self.spot(pile, "pile", name)
        label = Phrase("D{number}", number=number)
        spot = self.spot(pile, "cascade", name, label, pickable=True, last=_DISCARDS_SHOWN)
        spot.shows_count = len(pile) >= _DISCARDS_COUNTED_FROM
        return spot

    def seat_note(self, seat: int) -> Words:
        return "" if self.is_me(seat) else Phrase("{count} in hand", count=len(self.table.hands[seat]))

    def _should_remind(self) -> bool:
        return GOAL_REMINDER.name in self.helps and any(
            move.form is PLAY_TOP and move.number == GOAL for move in self.table.legal_moves(self.me)
        )

    def instruction(self) -> Phrase:
        table = self.table
        if self._should_remind():
            return Phrase("Your goal card, {card}, can be played.", card=table.goals[self.me].top)
        if ace := table.ace_due(self.me):
            return Phrase("Start a pile with {ace} before you end your turn.", ace=ace)
        has_cards = bool(table.hands[self.me].cards)
        if any(move.form is PLAY or move.form is PLAY_TOP for move in table.moves(self.me)):
            if has_cards:
                return Phrase("Play to the centre, or discard to end your turn.")
            return Phrase("Play to the centre, or pass.")
        return (
            Phrase("Nothing plays, so discard to end your turn.")
            if has_cards
            else Phrase("Nothing plays, so pass.")
        )

    def offers(self, picked: list[Pick]) -> list[Offer]:
        table = self.table
        if not picked:
            return [self.offer(Phrase("Pass"), PASS())]
        zone, card = picked[0].zone, picked[0].card
        free = table.free_pile()
        targets = {number: table.centre[number - 1] for number in table.open_piles()}
        if free is not None:
            targets[NEW] = free
        plays = {self._play(zone, card, number): pile for number, pile in targets.items()}
        choices = table.distinct(self.me, [move for move in plays if table.why_not(self.me, move) is None])
        buttons = choices if len(choices) <= _MOST_BUTTONS else []
        offers = [self.offer(_label(move), move, pile, move in buttons) for move, pile in plays.items()]
        for offer in offers:
            offer.unmarked = zone is table.goals[self.me] and GOAL_REMINDER.name not in self.helps
        return offers + [self._discard(zone, card, number) for number in DISCARD_PILES]

    def _play(self, zone: Zone | None, card: Card, number: int) -> Move:
        for source in (GOAL, *DISCARD_PILES):
            if zone is self.table.own_pile(self.me, source):
                return PLAY_TOP.pair(source, number)
        return PLAY(card, number)

    def _discard(self, zone: Zone | None, card: Card, number: int) -> Offer:
        label = Phrase("Discard {card} on D{number}", card=card, number=number)
        offer = self.offer(label, DISCARD(card, number), self.table.own_pile(self.me, number), button=False)
        if zone is not self.table.hands[self.me]:
            # The move names only a card, and the hand may hold this one's twin.
            offer.refusal = ONLY_HAND_CARDS_ARE_DISCARDED
        return offer

    def tip(self) -> Tip | None:
        table = self.table
        if not self.is_me(table.seat):
            return None
        if not table.open_piles():
            line = template("Empty your goal pile to win. Centre piles climb from the ace to the queen.")
            return Tip(table.goals[self.me], Phrase(line))
        if table.pile_limit and table.free_pile() is None:
            line = template("There can be only {most} centre piles: finish one to make room for another.")
            return Tip(table.centre[0], Phrase(line, most=table.pile_limit))
        if not table.free_wilds and (starred := [pile for pile in table.centre if pile.holds_any(WILD)]):
            return Tip(starred[0], Phrase("Each star is a wild card in the pile. It takes two at most."))
        if wilds := table.hands[self.me].those_of(WILD):
            which = Phrase("Kings and jokers") if JOKER in table.deck else Phrase("Kings")
            if table.free_wilds:
                return Tip(wilds[0], Phrase("{which} are wild, and can stand for any card.", which=which))
            return Tip(wilds[0], Phrase("{which} are wild, but never an ace, a two or a seven.", which=which))
        line = template("The top card of each discard pile can still be played, so bury cards with care.")
        return Tip(table.own_pile(self.me, DISCARD_PILES[0]), Phrase(line))


def _label(move: Move) -> Phrase:
    number = move.last_number
    return Phrase("Start a pile") if number == NEW else Phrase("Play on pile {number}", number=number)
