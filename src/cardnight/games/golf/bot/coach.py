"""Why a move is good, in points saved and odds."""

from cardnight.engine.cards.cards import HIDDEN, Card
from cardnight.engine.cards.pack import pack_of
from cardnight.engine.notation.moves import Move
from cardnight.engine.rules.rules import Rules
from cardnight.engine.view import SeatView
from cardnight.engine.words.phrases import counted, show, who, whose
from cardnight.games.golf.bot.evaluation import count_of
from cardnight.games.golf.bot.memory import recalled
from cardnight.games.golf.course import DISCARD, DRAW, Course
from cardnight.games.golf.rules import KNOCK, PEEK
from cardnight.games.golf.six_cards import FLIP


def reason(view: SeatView[Rules], move: Move | None) -> str:
    assert move is not None
    if move.form is PEEK:
        return "Your first turn starts with your one look at your bottom two cards."
    if move.form is FLIP:
        return "Two cards must be turned up, and any face-down card is as likely to be low as another."
    coach = _Coach(view)
    if move.form is KNOCK:
        return coach.knock()
    if move.form is DRAW:
        return coach.draw()
    return coach.discard() if move.form is DISCARD else coach.exchange(move.number - 1)


class _Coach:
    def __init__(self, view: SeatView[Rules]) -> None:
        assert isinstance(view.position, Course)
        table = self._table = view.position
        self._seat = view.viewer
        self._points = table.scoring.points
        self._cards = table.cards_of(self._seat)
        self._offered = (table.drawn[self._seat].cards or table.discards.cards)[-1]
        pack = enumerate(pack_of(table.deck).cards)
        self._unseen = [card for copy, card in pack if view.knowledge.unplaced >> copy & 1]
        self._average = sum(map(self._points, self._unseen)) / max(len(self._unseen), 1)

    def knock(self) -> str:
        table, seat = self._table, self._seat
        about = "about " if HIDDEN in self._cards else ""
        own = f"Your cards count {about}{count_of(table.scoring, self._cards):.0f}"
        memory = recalled(table, seat)
        rival = memory.lowest_rival(seat)
        text = f"{own}, and the play so far puts {whose(rival)} at about {memory.guess_total(rival):.0f}."
        lead = min(score for at, score in enumerate(table.scores) if at != seat) - table.scores[seat]
        if table.hole == table.scoring.holes and lead > 0:
            return f"{text} This is the last hole, and you lead by {lead}."
        return text

    def draw(self) -> str:
        saving = self._best_saving(self._offered)
        helps = (
            f"would save you {self._in_points(saving)}" if saving >= 1 else "would save you little or nothing"
        )
        better = [card for card in self._unseen if self._best_saving(card) > max(saving, 0)]
        if not better and saving >= 1:
            return f"{show(self._offered)} {helps}, but {self._price_of_taking()}."
        if not better:
            return f"{show(self._offered)} {helps}, and after a draw you may keep your cards as they are."
        share = len(better) / len(self._unseen)
        return f"{show(self._offered)} {helps}. Of the cards you have not seen, {share:.0%} would do better."

    def discard(self) -> str:
        card = self._offered
        counts = f"{show(card)} counts {self._points(card)}"
        known = [at for at, held in enumerate(self._cards) if held is not HIDDEN]
        if any(self._saving(card, at) > 0 for at in known):
            saving = self._in_points(max(self._saving(card, at) for at in known))
            return f"{counts}. Keeping it would save {saving}, but show the others a card that they may want."
        if HIDDEN not in self._cards:
            return f"{counts}, so it would not lower your total in any place."
        return f"{counts}. It improves on none of the cards you know, and {self._an_unseen_card()}."

    def exchange(self, at: int) -> str:
        scoring, card, held = self._table.scoring, self._offered, self._cards[at]
        partner, saving = self._cards[scoring.partner(at)], self._saving(card, at)
        if scoring.cancel(card, partner):
            text = f"{show(card)} pairs with {show(partner)} in that column, so both count nothing."
        elif held is HIDDEN:
            text = f"{show(card)} counts {self._points(card)}, and {self._an_unseen_card()}."
        elif saving > 0:
            text = f"{show(card)} in place of {show(held)} saves {self._in_points(saving)}."
        else:
            cost = self._in_points(-saving) if saving else "nothing"
            text = f"It costs you {cost}, and the next player is offered {show(held)} and not {show(card)}."
        if scoring.has_knock or held is not HIDDEN:
            return text
        if left := self._cards.count(HIDDEN) - 1:
            return f"{text} That leaves you {counted(left, 'card')} to turn up."
        rival = recalled(self._table, self._seat).lowest_rival(self._seat)
        own, theirs = count_of(scoring, self._with(card, at)), count_of(scoring, self._table.cards_of(rival))
        return f"{text} The hole ends with you on {own:.0f}, and {who(rival)} on about {theirs:.0f}."

    def _price_of_taking(self) -> str:
        held = self._cards[max(range(len(self._cards)), key=lambda at: self._saving(self._offered, at))]
        if held is not HIDDEN:
            return f"would put your {show(held)} on the discards for the next player"
        if not self._table.scoring.has_knock and self._cards.count(HIDDEN) == 1:
            return "would end the hole"
        return "would throw away a card that you have not seen"

    def _an_unseen_card(self) -> str:
        return f"a card that you have not seen counts {self._average:.1f} on average"

    def _in_points(self, saving: float) -> str:
        return ("" if saving == round(saving) else "about ") + counted(round(saving), "point")

    def _with(self, card: Card, at: int) -> list[Card]:
        return [*self._cards[:at], card, *self._cards[at + 1 :]]

    def _saving(self, card: Card, at: int) -> float:
        scoring = self._table.scoring
        return round(count_of(scoring, self._cards) - count_of(scoring, self._with(card, at)), 2)

    def _best_saving(self, card: Card) -> float:
        return max(self._saving(card, at) for at in range(len(self._cards)))
