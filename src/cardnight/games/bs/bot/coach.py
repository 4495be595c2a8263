"""Why to call or to believe, and what a claim risks."""

from cardnight.engine.cards.cards import RANK_PLURALS, Card, of_rank
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.engine.words.phrases import counted, show_all, who
from cardnight.games.bs.bot.going_out import coming_ranks
from cardnight.games.bs.bot.odds import chance_true, is_impossible, placed_elsewhere
from cardnight.games.bs.bot.opponent_model import Habits
from cardnight.games.bs.claims import Claim, is_true
from cardnight.games.bs.rules import BS, CALL, PUT


def reason(view: SeatView[BS], move: Move | None) -> str:
    table, seat = view.position, view.viewer
    if table.is_closing:
        return f"{who(table.claimer())} win[s] if this claim stands, so there is nothing to lose."
    if move is None or move.form is CALL:
        return _for_judging(table, seat, move is not None)
    if move.form is PUT:
        return _for_putting(table, move.card)
    rank = move.numbers[1] if table.RANKS_ARE_CHOSEN else table.due
    return _for_claiming(table, Claim(seat, rank, move.number))


def _for_judging(table: BS, seat: int, calls: bool) -> str:
    claim = table.claims()[0]
    placed, copies = placed_elsewhere(table, claim), table.limits.most_claimed
    claimer, plural = who(claim.seat), RANK_PLURALS[claim.rank]
    if placed == copies:
        return f"You know where all {copies} {plural} are, so {claimer} cannot have had any."
    where = f"You know where {placed} of the {copies} {plural} {'is' if placed == 1 else 'are'}"
    if is_impossible(table, claim):
        return f"{where}, so {claimer} cannot have had {claim.size}."
    lie = 1 - chance_true(table, seat, Habits(table).padding(claim.seat))
    known = where if placed else "Nothing that you have seen rules it out"
    odds = f"{known}, and the chance of a lie is about {min(max(round(lie * 10), 1), 9)} in 10."
    if not calls:
        return f"{odds} A wrong call would hand you {_pile(table, seat)}."
    left = counted(table.apparent_hand(claim.seat), "card")
    return f"{odds} With {claimer} showing {left}, that is worth the risk of picking up {_pile(table, seat)}."


def _for_putting(table: BS, card: Card) -> str:
    if card.rank in table.open_ranks():
        return f"You can claim {RANK_PLURALS[card.rank]} this turn."
    return f"It is a card to bluff with, as you cannot claim {RANK_PLURALS[card.rank]} this turn."


def _for_claiming(table: BS, claim: Claim) -> str:
    seat, plural = claim.seat, RANK_PLURALS[claim.rank]
    put, hand = table.latest[seat].cards, table.hands[seat]
    if is_true(claim, put):
        if not hand.cards:
            return "It is true and it empties your hand, so you win even if it is called."
        return f"It is true, so anyone who calls picks up {_pile(table, seat)}."
    false = [card for card in put if card.rank != claim.rank]
    if not hand.cards:
        return "It is not true, but your hand is empty, so you win if nobody calls."
    if len(false) < len(put):
        why = f"It is a bluff that sheds {show_all(false)} too"
    elif hand.count_of(of_rank(claim.rank)):
        why = "It is a pure bluff"
    else:
        why = f"You have no {plural}, so this has to be a bluff"
    return f"{why}; if it is called you pick up {_pile(table, seat)}. {_when_due(table, seat, false)}."


def _when_due(table: BS, seat: int, cards: list[Card]) -> str:
    if table.RANKS_ARE_CHOSEN:
        return f"That leaves {counted(len(table.hands[seat]), 'card')} in your hand"
    turns = min(coming_ranks(table, seat).index(card.rank) for card in cards)
    when = "your next turn" if turns == 1 else f"{turns} turns from now"
    return f"You could not play {show_all(cards)} honestly until {when}"


def _pile(table: BS, seat: int) -> str:
    """The others' counts may be lies."""
    claims = [claim.size for claim in table.claims() if claim.seat != seat]
    size = sum(claims) + len(table.latest[seat]) + len(table.earlier[seat])
    return f"{'about ' * bool(claims and table.limits.leeway)}{counted(size, 'card')}"
