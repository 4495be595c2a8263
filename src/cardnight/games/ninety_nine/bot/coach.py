"""What a play leaves for the next player, and what it keeps for you."""

from cardnight.engine.cards.cards import Card, without
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, sentences
from cardnight.games.ninety_nine.bot.policy import SAFE
from cardnight.games.ninety_nine.rules import LIMIT, NinetyNine


def reason(view: SeatView[NinetyNine], move: Move | None) -> Phrase:
    table, seat = view.position, view.viewer
    if move is None or not move.cards:
        return Phrase("Unless you draw before the next card is played, you are a card short for the round.")
    if len(view.legal_moves) == 1:
        return Phrase("It is your only play on {total}.", total=table.total)
    return sentences(_pressure(table, seat, table.total_after(move)), _what_is_kept(table, seat, move))


def _pressure(table: NinetyNine, seat: int, total: int) -> Phrase:
    seen, is_unchanged = table.pile.cards + table.hands[seat].cards, total == table.total
    unseen = len(table.deck) - len(seen)
    fit = _count_fitting(table, list(table.deck), total) - _count_fitting(table, seen, total)
    if fit == unseen and is_unchanged:
        words = template("It leaves the total at {total}.")
    elif fit == unseen:
        words = template("It makes the total {total}.")
    elif is_unchanged:
        words = template(
            "It leaves the total at {total}, where {fit} of the {n} cards out of sight can play."
        )
    else:
        words = template("It makes the total {total}, where {fit} of the {n} cards out of sight can play.")
    return Phrase(words, total=total, fit=fit, n=unseen)


def _what_is_kept(table: NinetyNine, seat: int, move: Move) -> Phrase:
    kept = without(table.hands[seat].cards, move.cards)
    if safe := [card for card in kept if card.is_among(SAFE)]:
        return Phrase("You keep {cards}, which {n:plays|play} even on 99.", cards=safe, n=len(safe))
    if not move.card.is_among(SAFE):
        return Phrase("You have nothing that plays on 99, so shed this while it fits.")
    if _count_fitting(table, kept, table.total):
        return Phrase("It is your last card that plays on 99, so you will be relying on the draw.")
    return Phrase("No other card of yours fits.")


def _count_fitting(table: NinetyNine, cards: list[Card], total: int) -> int:
    return sum(table.count_on(total, card) <= LIMIT for card in cards)
