"""Why a move is good: what it wins, or how few cards could spoil it."""

from cardnight.engine.cards.cards import RANK_PLURALS, card_set, of_rank, rank_word, size_of
from cardnight.engine.errors import listing
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.engine.words.phrases import counted, show, whose
from cardnight.games.casino.bot.captures import ALL_SPADES, points_in
from cardnight.games.casino.bot.opponent_model import unseen_by
from cardnight.games.casino.groups import groups_for
from cardnight.games.casino.rules import Casino
from cardnight.games.casino.scoring import points
from cardnight.games.casino.verbs import TAKE, TRAIL, pile_value


def reason(view: SeatView[Casino], move: Move | None) -> str:
    table, seat = view.position, view.viewer
    assert isinstance(table, Casino)
    assert move is not None
    if move.form is TAKE:
        return _take(table, seat, move)
    return _trail(table, seat, move) if move.form is TRAIL else _pile(table, seat, move)


def _take(table: Casino, seat: int, move: Move) -> str:
    won = card_set(move.cards)
    spades, prizes = size_of(won & ALL_SPADES), [show(card) for card in move.cards if points(card)]
    text = f"That wins {size_of(won)} cards" + (f", with {counted(spades, 'spade')}" if spades else "")
    if prizes:
        text += f", and {counted(points_in(won), 'point')} for {listing(prizes, 'and')}"
    places = table.places_among(move.cards)
    if table.scoring.counts_sweeps and not table.loose.bits & ~won and places == table.filled_places():
        return f"{text}. It is a sweep too, for 1 more."
    if rivals := _rival_owners(table, seat, move):
        return f"{text}. It also takes away {whose(rivals[0])} pile."
    if not table.stock.cards and table.loose.bits & ~won:
        return f"{text}. Whoever takes last gets what is left on the table."
    return f"{text}."


def _rival_owners(table: Casino, seat: int, move: Move) -> list[int]:
    owners = [table.owner_of(place) for place in table.places_among(move.cards)]
    return [owner for owner in owners if owner not in table.partners(seat)]


def _pile(table: Casino, seat: int, move: Move) -> str:
    value, unseen = pile_value(move), unseen_by(table, seat)
    taker = table.hands[seat].those_of(of_rank(value) & ~move.card.bit)[-1]
    rivals = _rival_owners(table, seat, move)
    text = f"That makes {whose(rivals[0])} pile yours, and you" if rivals else "You"
    text += f" hold {show(taker)} to take these {len(move.cards)} cards with."
    left = size_of(unseen & of_rank(value))
    if not left:
        return f"{text} Nobody else can have one of the {RANK_PLURALS[value]}."
    ranks = f"{left} {rank_word(value, left)} {'is' if left == 1 else 'are'}"
    return f"{text} {ranks} among the {counted(size_of(unseen), 'card')} that you have not seen."


def _trail(table: Casino, seat: int, move: Move) -> str:
    card, hand, unseen = move.card, table.hands[seat], unseen_by(table, seat)
    can_take = any(other.form is TAKE for other in table.moves(seat))
    if len(hand) == 1 and not can_take:
        return "It is your last card, and it takes nothing."
    takers = of_rank(card.rank)
    for value in range(card.rank + 1, table.highest + 1):
        if groups_for(value - card.rank, table.loose.cards):
            takers |= of_rank(value)
    count = size_of(unseen & takers) or "none"
    risk = f" Of the {size_of(unseen)} cards that you have not seen, {count} could take {show(card)}."
    risk = risk if size_of(unseen) > 1 else ""
    if own := hand.those_of(takers & ~card.bit):
        return f"If the cards stay, your {show(own[-1])} can take it next turn.{risk}"
    if can_take and len(hand) > 1 and not table.stock.cards:
        return f"Whoever takes last gets what is left on the table, so a take can be worth saving.{risk}"
    if can_take:
        return f"You could take now, but what that leaves looks worse for you.{risk}"
    return f"None of your cards takes anything.{risk}"
