"""What a play leaves for the next player, and what it keeps for you."""

from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.engine.words.phrases import show_all
from cardnight.games.ninety_nine.bot.policy import SAFE
from cardnight.games.ninety_nine.counting import LIMIT
from cardnight.games.ninety_nine.rules import NinetyNine


def reason(view: SeatView[NinetyNine], move: Move | None) -> str:
    table = view.position
    if move is None or not move.cards:
        return "Unless you draw before the next card is played, you are a card short for the round."
    if len(view.legal_moves) == 1:
        return f"It is your only play on {table.total}."
    total = table.total_after(move)
    return f"{_pressure(table, view.viewer, total)} {_what_is_kept(table, view.viewer, move)}"


def _pressure(table: NinetyNine, seat: int, total: int) -> str:
    leaves = f"It {'leaves the total at' if total == table.total else 'makes the total'} {total}"
    fitting, seen = table.counting.playable_on(total), [table.pile, table.hands[seat]]
    unseen = len(table.deck) - sum(len(zone) for zone in seen)
    fit = sum(bool(card.bit & fitting) for card in table.deck) - sum(zone.count_of(fitting) for zone in seen)
    if fit == unseen:
        return f"{leaves}."
    return f"{leaves}, where {fit} of the {unseen} cards out of sight can play."


def _what_is_kept(table: NinetyNine, seat: int, move: Move) -> str:
    kept = table.hands[seat].cards.copy()
    kept.remove(move.card)
    if safe := [card for card in kept if card.bit & SAFE]:
        return f"You keep {show_all(safe)}, which play{'s' * (len(safe) == 1)} even on {LIMIT}."
    if not move.card.bit & SAFE:
        return f"You have nothing that plays on {LIMIT}, so shed this while it fits."
    if any(card.bit & table.counting.playable_on(table.total) for card in kept):
        return f"It is your last card that plays on {LIMIT}, so you will be relying on the draw."
    return "No other card of yours fits."
