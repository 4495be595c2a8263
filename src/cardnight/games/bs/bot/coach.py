"""Why to call or to believe, and what a claim risks."""

from cardnight.engine.cards.cards import Card, of_rank
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, sentences
from cardnight.games.bs.bot.going_out import coming_ranks
from cardnight.games.bs.bot.memory import Tendencies
from cardnight.games.bs.bot.odds import chance_true, is_impossible, placed_elsewhere
from cardnight.games.bs.claims import Claim, is_true
from cardnight.games.bs.near_ranks import NearRanks
from cardnight.games.bs.rules import BS, CALL, PUT


def reason(view: SeatView[BS], move: Move | None) -> Phrase:
    table, seat = view.position, view.viewer
    if table.is_closing:
        return Phrase("{who} win[s] if this claim stands, so there is nothing to lose.", seat=table.claimer())
    if move is None or move.form is CALL:
        return sentences(_evidence(table, seat), _stakes(table, seat, move is not None))
    if move.form is not PUT:
        return _for_claiming(table, Claim(seat, table.rank_of(move), move.number))
    rank = move.card.rank
    if rank in table.open_ranks():
        return Phrase("You can claim {rank:ranks} this turn.", rank=rank)
    return Phrase("It is a card to bluff with, as you cannot claim {rank:ranks} this turn.", rank=rank)


def _evidence(table: BS, seat: int) -> Phrase:
    claim = table.claims()[0]
    placed, copies = placed_elsewhere(table, claim), table.limits.most_claimed
    if placed == copies:
        line = template("You know where all {copies} {rank:ranks} are, so {who} cannot have had any.")
    elif is_impossible(table, claim):
        line = template(
            "You know where {placed} of the {copies} {rank:ranks} {placed:is|are}, so {who} cannot have had "
            "{size}."
        )
    elif placed:
        line = template(
            "You know where {placed} of the {copies} {rank:ranks} {placed:is|are}, and the chance of a lie "
            "is about {tenths} in 10."
        )
    else:
        line = template(
            "Nothing that you have seen rules it out, and the chance of a lie is about {tenths} in 10."
        )
    lie = 1 - chance_true(table, seat, table.recall(Tendencies).padding(claim.seat))
    tenths = min(max(round(lie * 10), 1), 9)
    return Phrase(line, **claim._asdict(), placed=placed, copies=copies, tenths=tenths)


def _stakes(table: BS, seat: int, calls: bool) -> Phrase | None:
    claim, pile = table.claims()[0], _pile(table, seat)
    if is_impossible(table, claim):
        return None
    if not calls:
        return Phrase("A wrong call would hand you {pile}.", pile=pile)
    line = template("With {who} showing {left:# card|# cards}, that is worth the risk of picking up {pile}.")
    return Phrase(line, seat=claim.seat, left=table.apparent_hand(claim.seat), pile=pile)


def _for_claiming(table: BS, claim: Claim) -> Phrase:
    put, hand, pile = table.latest[claim.seat].cards, table.hands[claim.seat], _pile(table, claim.seat)
    if is_true(claim, put):
        if not hand.cards:
            return Phrase("It is true and it empties your hand, so you win even if it is called.")
        return Phrase("It is true, so anyone who calls picks up {pile}.", pile=pile)
    if not hand.cards:
        return Phrase("It is not true, but your hand is empty, so you win if nobody calls.")
    false = [card for card in put if card.rank != claim.rank]
    if len(false) < len(put):
        line = template("It is a bluff that sheds {cards} too; if it is called you pick up {pile}.")
    elif hand.holds_any(of_rank(claim.rank)):
        line = template("It is a pure bluff; if it is called you pick up {pile}.")
    else:
        line = template(
            "You have no {rank:ranks}, so this has to be a bluff; if it is called you pick up {pile}."
        )
    bluff = Phrase(line, cards=false, rank=claim.rank, pile=pile)
    return sentences(bluff, _when_due(table, claim.seat, false))


def _when_due(table: BS, seat: int, cards: list[Card]) -> Phrase:
    if isinstance(table, NearRanks):
        return Phrase("That leaves {count:# card|# cards} in your hand.", count=len(table.hands[seat]))
    turns = min(coming_ranks(table, seat).index(card.rank) for card in cards)
    if turns == 1:
        return Phrase("You could not play {cards} honestly until your next turn.", cards=cards)
    return Phrase("You could not play {cards} honestly until {n} turns from now.", cards=cards, n=turns)


def _pile(table: BS, seat: int) -> Phrase:
    """The pile's size in words, which is uncertain if the others' counts may be lies."""
    claims = [claim.size for claim in table.claims() if claim.seat != seat]
    size = sum(claims) + len(table.latest[seat]) + len(table.earlier[seat])
    if claims and table.limits.leeway:
        return Phrase("about {size:# card|# cards}", size=size)
    return Phrase("{size:# card|# cards}", size=size)
