"""Why a move is better than the obvious other one, in points saved and odds."""

from typing import Final

from cardnight.engine.ai.coaching import in_tenths
from cardnight.engine.ai.strategy import lead
from cardnight.engine.cards.cards import HIDDEN, Card
from cardnight.engine.cards.pack import pack_of
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, sentences
from cardnight.games.golf.bot.evaluation import count_of
from cardnight.games.golf.bot.memory import SeenCards
from cardnight.games.golf.bot.showdown import Showdown
from cardnight.games.golf.bot.weights import USUAL
from cardnight.games.golf.rules import DISCARD, DRAW, KNOCK, PEEK, Golf
from cardnight.games.golf.six_cards import FLIP

#: A player who holds this little is wondering whether to knock.
_TEMPTING_COUNT: Final = 6
#: A risk of being beaten that is reason enough not to knock, and one that is too large to call small.
_REAL_RISK: Final = 0.07
_LARGE_RISK: Final = 0.35


def reason(view: SeatView[Golf], move: Move | None) -> Phrase:
    assert move is not None, "Golf has no moves out of turn"
    if move.form is PEEK:
        return Phrase("Your first turn starts with your one look at your bottom two cards.")
    if move.form is FLIP:
        return Phrase(
            "Two cards must be turned up, and any face-down card is as likely to be low as another."
        )
    coach = _Coach(view)
    if move.form is KNOCK:
        return coach.knock()
    if move.form is DRAW:
        return sentences(coach.playing_on(), coach.draw())
    if move.form is DISCARD:
        return coach.discard()
    return coach.exchange(move.number - 1)


def fault_in(view: SeatView[Golf], better: Move, played: Move) -> Phrase | None:
    if played.form is not KNOCK:
        return _card_given_up(view, played)
    if unseen := view.position.cards_of(view.viewer).count(HIDDEN):
        return Phrase("You knocked with {count:# card|# cards} that you had never seen.", count=unseen)
    table, ahead = view.position, lead(view.position, view.viewer)
    if table.hole == table.scoring.holes and ahead > 0:
        return Phrase("You led the game by {lead}, so you had no need to risk a knock.", lead=ahead)
    return Phrase("Your knock ended the hole while you could still be beaten.")


def _card_given_up(view: SeatView[Golf], played: Move) -> Phrase | None:
    """For a card that was put in place of a known one, where that gained nothing."""
    table, seat = view.position, view.viewer
    if played.form not in (table.swap, table.take):
        return None
    held, new = table.cards_of(seat)[played.number - 1], (table.drawn[seat].cards or table.discards.cards)[-1]
    if held is HIDDEN or table.scoring.points(held) > table.scoring.points(new):
        return None
    line = template("Your move gave up {held}, which counts {points}, for {new}, which is no lower.")
    return Phrase(line, held=held, points=table.scoring.points(held), new=new)


class _Coach:
    def __init__(self, view: SeatView[Golf]) -> None:
        table = self._table = view.position
        self._seat = view.viewer
        self._scoring = table.scoring
        self._cards = table.cards_of(self._seat)
        self._count = count_of(self._scoring, self._cards)
        #: The card that was drawn, or else the top discard.
        self._offered = (table.drawn[self._seat].cards or table.discards.cards)[-1]
        self._points = table.scoring.points(self._offered)
        pack = enumerate(pack_of(table.deck).cards)
        self._unseen = [card for copy, card in pack if view.knowledge.unplaced >> copy & 1]
        self._average = sum(map(table.scoring.points, self._unseen)) / max(len(self._unseen), 1)
        memory = table.recall(SeenCards)
        self._rival = memory.lowest_rival(self._seat)
        self._theirs = memory.guess_total(self._rival)
        self._showdown = Showdown(table, memory, self._seat, self._count, USUAL)
        self._has_one_to_turn = not self._scoring.has_knock and self._cards.count(HIDDEN) == 1

    def knock(self) -> Phrase:
        line = template("Your cards count {own:.0f}, and the play so far puts {whose} at about {theirs:.0f}.")
        if HIDDEN in self._cards:
            line = template(
                "Your cards count about {own:.0f}, and the play so far puts {whose} at about {theirs:.0f}."
            )
        counts = Phrase(line, own=self._count, theirs=self._theirs, seat=self._rival)
        return sentences(counts, self._last_hole() or self._why_now())

    def _last_hole(self) -> Phrase | None:
        ahead = lead(self._table, self._seat)
        if self._table.hole < self._scoring.holes or ahead <= 0:
            return None
        return Phrase("You lead the game by {lead}, so end the last hole before that can change.", lead=ahead)

    def _why_now(self) -> Phrase:
        if self._showdown.risk < _LARGE_RISK:
            return Phrase("You are likely to be lowest, and more turns would let the others catch up.")
        if not self._showdown.penalty:
            return Phrase("Being beaten costs nothing extra, and more turns would help the others most.")
        return Phrase("It is a gamble, but the others have more to gain from further turns than you do.")

    def playing_on(self) -> Phrase | None:
        """Why not to knock, if that is the question."""
        risk, penalty = self._showdown.risk, self._showdown.penalty
        if not self._table.may_knock() or self._count > _TEMPTING_COUNT or risk < _REAL_RISK or not penalty:
            return None
        line = template(
            "A knock on {own:.0f} would be beaten about {tenths:# time|# times} in 10, at a cost of {cost}."
        )
        danger = Phrase(line, own=self._count, tenths=in_tenths(risk), cost=penalty)
        gain = round(self._showdown.lead)
        if gain < 1:
            return sentences(danger, Phrase("You are not clearly ahead, so let someone else take that risk."))
        line = template(
            "You are only about {gain:# point|# points} ahead, and by waiting you may widen that, or leave "
            "the risk to someone else."
        )
        return sentences(danger, Phrase(line, gain=gain))

    def draw(self) -> Phrase:
        card, savings = self._offered, self._savings(self._offered)
        saving, held = max(savings), self._cards[savings.index(max(savings))]
        better = [other for other in self._unseen if max(self._savings(other)) > max(saving, 0)]
        if saving <= 0 and better:
            line = template("{card} would not lower your count, and {share:.0%} of the unseen cards would.")
        elif saving <= 0:
            line = template("{card} would not lower your count, and a drawn card can be thrown away.")
        elif self._gain_from_a_draw() >= saving:
            line = template(
                "A draw saves {mean:.1f} points on average, and {card} would save only {saving:.1f}."
            )
        elif held is HIDDEN and self._has_one_to_turn:
            line = template("Taking {card} would end the hole, and a draw lets you lower your count first.")
        elif held is not HIDDEN and self._scoring.points(held) < self._average:
            line = template(
                "{card} would save only {points}, and would offer your {held} to the next player."
            )
        elif better:
            line = template(
                "There is time to do better than {card}, as {share:.0%} of the unseen cards would."
            )
        else:
            line = template(
                "A draw keeps your cards as they are, and gives the next player nothing of yours."
            )
        share = len(better) / max(len(self._unseen), 1)
        figures = {"saving": saving, "mean": self._gain_from_a_draw(), "share": share}
        return Phrase(line, card=card, held=held, points=_in_points(saving), **figures)

    def discard(self) -> Phrase:
        savings = self._savings(self._offered)
        saving, held = max(savings), self._cards[savings.index(max(savings))]
        if saving <= 0 and HIDDEN in self._cards:
            line = template(
                "{card} counts {count}. It improves on none of the cards you know, and a card that you have "
                "not seen counts {mean:.1f} on average."
            )
        elif saving <= 0:
            line = template("{card} counts {count}, so it would not lower your total in any place.")
        elif held is not HIDDEN:
            line = template(
                "Keeping {card} would save only {points}, and would offer your {held} to the next player."
            )
        elif self._has_one_to_turn:
            line = template("Keeping {card} would end the hole, and you can still lower your count.")
        else:
            line = template("There is time to find a lower card than {card} for a place you have not seen.")
        points = _in_points(saving)
        return Phrase(
            line, card=self._offered, count=self._points, points=points, held=held, mean=self._average
        )

    def exchange(self, at: int) -> Phrase:
        if self._has_one_to_turn and self._cards[at] is HIDDEN:
            return self._ending(at)
        return sentences(self._saving(at), self._over_other_places(at) or self._over_drawing(at))

    def _ending(self, at: int) -> Phrase:
        own, theirs = self._count_with(self._offered, at), self._theirs
        line = template(
            "That ends the hole with you on {own:.0f}, before {who} can better about {theirs:.0f}."
        )
        return sentences(Phrase(line, own=own, theirs=theirs, seat=self._rival), self._last_hole())

    def _saving(self, at: int) -> Phrase:
        card, held, partner = self._offered, self._cards[at], self._cards[self._scoring.partner(at)]
        saving = self._savings(card)[at]
        if self._scoring.cancel(card, partner):
            line = template("{card} pairs with {other} in that column, so both count nothing.")
        elif held is HIDDEN and self._points < self._average:
            line = template(
                "{card} counts {count}, and a card that you have not seen counts {mean:.1f} on average."
            )
        elif held is HIDDEN and self._scoring.has_knock:
            line = template("With {card} there you know what that place counts, and so when to knock.")
        elif held is HIDDEN:
            line = template("{card} turns up another place, which brings you nearer to ending the hole.")
        elif saving > 0:
            line = template("{card} in place of {held} saves {points}.")
        elif saving < 0:
            line = template("Keeping {card} from the next player is worth the {points} that it costs you.")
        else:
            line = template("It costs you nothing, and the next player is offered {held} and not {card}.")
        points = _in_points(abs(saving))
        return Phrase(
            line, card=card, held=held, other=partner, count=self._points, mean=self._average, points=points
        )

    def _over_other_places(self, at: int) -> Phrase | None:
        """Why not where the card would save more."""
        savings = self._savings(self._offered)
        if max(savings) < savings[at] + 1:
            return None
        held = self._cards[savings.index(max(savings))]
        if held is HIDDEN:
            return Phrase("That is a sure gain, and the place you have not seen can wait.")
        return Phrase("Your {held} can wait, as most cards will better it.", held=held)

    def _over_drawing(self, at: int) -> Phrase | None:
        gain = self._gain_from_a_draw()
        if self._table.drawn[self._seat].cards or gain >= self._savings(self._offered)[at]:
            return None
        return Phrase("A draw would save only {gain:.1f} on average.", gain=gain)

    def _gain_from_a_draw(self) -> float:
        gains = [max(*self._savings(card), 0.0) for card in self._unseen]
        return sum(gains) / max(len(gains), 1)

    def _count_with(self, card: Card, at: int) -> float:
        return count_of(self._scoring, [*self._cards[:at], card, *self._cards[at + 1 :]])

    def _savings(self, card: Card) -> list[float]:
        """What the card would save in each place."""
        return [round(self._count - self._count_with(card, at), 2) for at in range(len(self._cards))]


def _in_points(saving: float) -> Phrase:
    if saving == round(saving):
        return Phrase("{count:# point|# points}", count=round(saving))
    return Phrase("about {count:# point|# points}", count=max(round(saving), 1))
