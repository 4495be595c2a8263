"""Why a move is good, in points saved and odds."""

from cardnight.engine.cards.cards import HIDDEN, Card
from cardnight.engine.cards.pack import pack_of
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, sentences
from cardnight.games.golf.bot.evaluation import count_of
from cardnight.games.golf.bot.memory import SeenCards
from cardnight.games.golf.rules import DISCARD, DRAW, KNOCK, PEEK, Golf
from cardnight.games.golf.six_cards import FLIP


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
        return coach.draw()
    if move.form is DISCARD:
        return coach.discard()
    return sentences(coach.exchange(move.number - 1), coach.turning_up(move.number - 1))


class _Coach:
    def __init__(self, view: SeatView[Golf]) -> None:
        table = self._table = view.position
        self._seat = view.viewer
        self._scoring = table.scoring
        self._cards = table.cards_of(self._seat)
        #: The card that was drawn, or else the top discard.
        self._offered = (table.drawn[self._seat].cards or table.discards.cards)[-1]
        self._points = table.scoring.points(self._offered)
        pack = enumerate(pack_of(table.deck).cards)
        self._unseen = [card for copy, card in pack if view.knowledge.unplaced >> copy & 1]
        self._average = sum(map(table.scoring.points, self._unseen)) / max(len(self._unseen), 1)
        self._rival = table.recall(SeenCards).lowest_rival(self._seat)

    def knock(self) -> Phrase:
        table, seat = self._table, self._seat
        line = template("Your cards count {own:.0f}, and the play so far puts {whose} at about {theirs:.0f}.")
        if HIDDEN in self._cards:
            line = template(
                "Your cards count about {own:.0f}, and the play so far puts {whose} at about {theirs:.0f}."
            )
        own, theirs = count_of(self._scoring, self._cards), table.recall(SeenCards).guess_total(self._rival)
        counts = Phrase(line, own=own, theirs=theirs, seat=self._rival)
        lead = min(score for at, score in enumerate(table.scores) if at != seat) - table.scores[seat]
        if table.hole == self._scoring.holes and lead > 0:
            return sentences(counts, Phrase("This is the last hole, and you lead by {lead}.", lead=lead))
        return counts

    def draw(self) -> Phrase:
        card, savings = self._offered, self._savings(self._offered)
        saving, held = max(savings), self._cards[savings.index(max(savings))]
        better = [other for other in self._unseen if max(self._savings(other)) > max(saving, 0)]
        if better:
            share = len(better) / len(self._unseen)
            odds = Phrase("Of the cards you have not seen, {share:.0%} would do better.", share=share)
            if saving < 1:
                return sentences(Phrase("{card} would save you little or nothing.", card=card), odds)
            return sentences(
                Phrase("{card} would save you {points}.", card=card, points=_in_points(saving)), odds
            )
        if saving < 1:
            line = template(
                "{card} would save you little or nothing, and after a draw you may keep your cards as "
                "they are."
            )
        elif held is not HIDDEN:
            line = template(
                "{card} would save you {points}, but would put your {held} on the discards for the "
                "next player."
            )
        elif not self._scoring.has_knock and self._cards.count(HIDDEN) == 1:
            line = template("{card} would save you {points}, but would end the hole.")
        else:
            line = template(
                "{card} would save you {points}, but would throw away a card that you have not seen."
            )
        return Phrase(line, card=card, points=_in_points(saving), held=held)

    def discard(self) -> Phrase:
        savings = self._savings(self._offered)
        saving = max([0.0, *[savings[at] for at, held in enumerate(self._cards) if held is not HIDDEN]])
        if saving > 0:
            line = template(
                "{card} counts {count}. Keeping it would save {points}, but show the others a card that they "
                "may want."
            )
        elif HIDDEN in self._cards:
            line = template(
                "{card} counts {count}. It improves on none of the cards you know, and a card that you have "
                "not seen counts {mean:.1f} on average."
            )
        else:
            line = template("{card} counts {count}, so it would not lower your total in any place.")
        return Phrase(
            line, card=self._offered, count=self._points, points=_in_points(saving), mean=self._average
        )

    def exchange(self, at: int) -> Phrase:
        card, held, partner = self._offered, self._cards[at], self._cards[self._scoring.partner(at)]
        if self._scoring.cancel(card, partner):
            return Phrase(
                "{card} pairs with {other} in that column, so both count nothing.", card=card, other=partner
            )
        if held is HIDDEN:
            line = template(
                "{card} counts {count}, and a card that you have not seen counts {mean:.1f} on average."
            )
            return Phrase(line, card=card, count=self._points, mean=self._average)
        saving = self._savings(card)[at]
        if saving > 0:
            line = template("{card} in place of {held} saves {points}.")
        elif saving < 0:
            line = template("It costs you {points}, and the next player is offered {held} and not {card}.")
        else:
            line = template("It costs you nothing, and the next player is offered {held} and not {card}.")
        return Phrase(line, card=card, held=held, points=_in_points(abs(saving)))

    def turning_up(self, at: int) -> Phrase | None:
        """How near replacing a face-down card brings the end of a six-card hole."""
        if self._scoring.has_knock or self._cards[at] is not HIDDEN:
            return None
        if left := self._cards.count(HIDDEN) - 1:
            return Phrase("That leaves you {left:# card|# cards} to turn up.", left=left)
        return Phrase(
            "The hole ends with you on {own:.0f}, and {who} on about {theirs:.0f}.",
            own=self._count_with(self._offered, at),
            theirs=count_of(self._scoring, self._table.cards_of(self._rival)),
            seat=self._rival,
        )

    def _count_with(self, card: Card, at: int) -> float:
        return count_of(self._scoring, [*self._cards[:at], card, *self._cards[at + 1 :]])

    def _savings(self, card: Card) -> list[float]:
        """What the card would save in each place."""
        count = count_of(self._scoring, self._cards)
        return [round(count - self._count_with(card, at), 2) for at in range(len(self._cards))]


def _in_points(saving: float) -> Phrase:
    if saving == round(saving):
        return Phrase("{count:# point|# points}", count=round(saving))
    return Phrase("about {count:# point|# points}", count=round(saving))
