"""Why a move is good: what it wins, or how few cards could spoil it."""

from cardnight.engine.cards.cards import card_set, of_rank, size_of
from cardnight.engine.cards.sums import can_make
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, sentences
from cardnight.games.casino.bot.captures import ALL_SPADES, points_in
from cardnight.games.casino.bot.opponent_model import unseen_by
from cardnight.games.casino.rules import Casino
from cardnight.games.casino.scoring import points
from cardnight.games.casino.verbs import TAKE, TRAIL, pile_value


def reason(view: SeatView[Casino], move: Move | None) -> Phrase:
    assert move is not None, "Casino has no moves out of turn"
    table, seat = view.position, view.viewer
    if move.form is TAKE:
        return sentences(_winnings(move), _besides(table, seat, move))
    return _trail(table, seat, move) if move.form is TRAIL else _pile(table, seat, move)


def _winnings(move: Move) -> Phrase:
    won, prizes = card_set(move.cards), [card for card in move.cards if points(card)]
    spades = size_of(won & ALL_SPADES)
    line = template("That wins {count} cards.")
    if spades and prizes:
        line = template(
            "That wins {count} cards, with {spades:# spade|# spades}, and {points:# point|# points} for "
            "{prizes:and}."
        )
    elif spades:
        line = template("That wins {count} cards, with {spades:# spade|# spades}.")
    elif prizes:
        line = template("That wins {count} cards, and {points:# point|# points} for {prizes:and}.")
    return Phrase(line, count=len(move.cards), spades=spades, points=points_in(won), prizes=prizes)


def _besides(table: Casino, seat: int, move: Move) -> Phrase | None:
    leaves_loose = any(card not in move.cards for card in table.loose.cards)
    leaves_piles = table.places_among(move.cards) != table.filled_places()
    if table.scoring.counts_sweeps and not leaves_loose and not leaves_piles:
        return Phrase("It is a sweep too, for 1 more.")
    if rivals := _rival_owners(table, seat, move):
        return Phrase("It also takes away {whose} pile.", seat=rivals[0])
    if leaves_loose and not table.stock.cards:
        return Phrase("Whoever takes last gets what is left on the table.")
    return None


def _rival_owners(table: Casino, seat: int, move: Move) -> list[int]:
    owners = [table.owner_of(place) for place in table.places_among(move.cards)]
    return [owner for owner in owners if owner not in table.partners(seat)]


def _pile(table: Casino, seat: int, move: Move) -> Phrase:
    value, unseen, rivals = pile_value(move), unseen_by(table, seat), _rival_owners(table, seat, move)
    taker = table.hands[seat].those_of(of_rank(value) & ~move.card.bit)[-1]
    line = template("You hold {card} to take these {count} cards with.")
    if rivals:
        line = template(
            "That makes {whose} pile yours, and you hold {card} to take these {count} cards with."
        )
    plan = Phrase(line, seat=rivals[:1], card=taker, count=len(move.cards))
    line = template("Nobody else can have one of the {value:ranks}.")
    if left := size_of(unseen & of_rank(value)):
        line = template(
            "{left:# {value:rank} is|# {value:ranks} are} among the {unseen:# card|# cards} that you have "
            "not seen."
        )
    return sentences(plan, Phrase(line, left=left, value=value, unseen=size_of(unseen)))


def _trail(table: Casino, seat: int, move: Move) -> Phrase:
    card, hand, unseen = move.card, table.hands[seat], unseen_by(table, seat)
    can_take = any(other.form is TAKE for other in table.moves(seat))
    if len(hand) == 1 and not can_take:
        return Phrase("It is your last card, and it takes nothing.")
    takers = of_rank(card.rank)
    for value in range(card.rank + 1, table.highest + 1):
        if can_make(value - card.rank, table.loose.cards):
            takers |= of_rank(value)
    if own := hand.those_of(takers & ~card.bit):
        why = Phrase("If the cards stay, your {card} can take it next turn.", card=own[-1])
    elif can_take and len(hand) > 1 and not table.stock.cards:
        why = Phrase("Whoever takes last gets what is left on the table, so a take can be worth saving.")
    elif can_take:
        why = Phrase("You could take now, but what that leaves looks worse for you.")
    else:
        why = Phrase("None of your cards takes anything.")
    line = template("Of the {unseen} cards that you have not seen, none could take {card}.")
    if count := size_of(unseen & takers):
        line = template("Of the {unseen} cards that you have not seen, {count} could take {card}.")
    risk = Phrase(line, unseen=size_of(unseen), count=count, card=card)
    return sentences(why, risk) if size_of(unseen) > 1 else why
