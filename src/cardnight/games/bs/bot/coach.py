"""Why to call or to believe, and what a claim gains over the obvious other one."""

from typing import Final

from cardnight.engine.ai.coaching import in_tenths
from cardnight.engine.cards.cards import Card, of_rank
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, sentences
from cardnight.games.bs.bot.going_out import coming_ranks
from cardnight.games.bs.bot.memory import Tendencies
from cardnight.games.bs.bot.odds import chance_true, is_impossible, placed_elsewhere
from cardnight.games.bs.bot.outlook import Outlook
from cardnight.games.bs.claims import Claim, is_true
from cardnight.games.bs.near_ranks import NearRanks
from cardnight.games.bs.rules import BS, CALL, PUT

#: A lie is likely from this chance up, and so is a habit.
_LIKELY: Final = 0.55
_SMALL_RISK: Final = 0.35
_FEW_CARDS: Final = 5
#: A card that is due within this many turns is no burden in itself.
_SOON: Final = 2


def reason(view: SeatView[BS], move: Move | None) -> Phrase:
    table, seat = view.position, view.viewer
    if table.is_closing:
        return Phrase("{who} win[s] if this claim stands, so there is nothing to lose.", seat=table.claimer())
    if move is None or move.form is CALL:
        lie = 1 - chance_true(table, seat)
        stakes = _for_believing(table, seat, lie) if move is None else _for_calling(table, seat, lie)
        return sentences(_evidence(table, lie), stakes)
    if move.form is not PUT:
        return _for_claiming(table, Claim(seat, table.rank_of(move), move.number))
    rank = move.card.rank
    if rank in table.open_ranks():
        return Phrase("You can claim {rank:ranks} this turn.", rank=rank)
    return Phrase("It is a card to bluff with, as you cannot claim {rank:ranks} this turn.", rank=rank)


def _evidence(table: BS, lie: float) -> Phrase:
    claim = table.claims()[0]
    placed, copies = placed_elsewhere(table, claim), table.limits.most_claimed
    lying = table.recall(Tendencies).lying(table, claim.seat)
    if placed == copies:
        line = template("You know where all {copies} {rank:ranks} are, so {who} cannot have had any.")
    elif is_impossible(table, claim):
        line = template(
            "You know where {placed} of the {copies} {rank:ranks} {placed:is|are}, so {who} cannot have had "
            "{size}."
        )
    elif lie >= _LIKELY and max(lying.padding, lying.stretching) >= _LIKELY:
        line = template(
            "{who} [have|has] been slipping in extra cards, so the chance of a lie is about {tenths} in 10."
        )
    elif placed:
        line = template(
            "You know where {placed} of the {copies} {rank:ranks} {placed:is|are}, and the chance of a lie "
            "is about {tenths} in 10."
        )
    elif lie >= _LIKELY:
        line = template("The cards do not disprove it, but the chance of a lie is about {tenths} in 10.")
    else:
        line = template(
            "Nothing that you have seen rules it out, and the chance of a lie is about {tenths} in 10."
        )
    return Phrase(line, **claim._asdict(), placed=placed, copies=copies, tenths=in_tenths(lie))


def _for_calling(table: BS, seat: int, lie: float) -> Phrase | None:
    claimer, left = table.claimer(), table.apparent_hand(table.claimer())
    if is_impossible(table, table.claims()[0]):
        return None
    if left <= _FEW_CARDS:
        line = template("With {who} down to {left:# card|# cards}, it is time to try to hand over the pile.")
    elif lie >= _LIKELY:
        line = template("A right call hands {who} {pile}.")
    else:
        line = template("A call is cheap, as picking up {pile} would hardly delay your going out.")
    return Phrase(line, seat=claimer, left=left, pile=_pile(table, seat))


def _for_believing(table: BS, seat: int, lie: float) -> Phrase:
    claimer, left = table.claimer(), table.apparent_hand(table.claimer())
    if lie < _LIKELY:
        line = template("A wrong call would hand you {pile}.")
    elif sum(table.claimed) <= _FEW_CARDS < left:
        line = template(
            "But a right call would hand {who} only {pile}, and a wrong one could spoil your plan."
        )
    elif left > 2 * _FEW_CARDS and len(table.hands[seat]) > _FEW_CARDS:
        line = template(
            "But with {left} cards {who} [are|is] no threat yet, so there is too little to gain for the risk "
            "of picking up {pile}."
        )
    else:
        line = template("But picking up {pile} would spoil your own way out, which matters more.")
    return Phrase(line, seat=claimer, left=left, pile=_pile(table, seat))


def _for_claiming(table: BS, claim: Claim) -> Phrase:
    put, hand = table.latest[claim.seat].cards, table.hands[claim.seat]
    if not hand.cards and is_true(claim, put):
        return Phrase("It is true and it empties your hand, so you win even if it is called.")
    if not hand.cards:
        return Phrase("It is not true, but your hand is empty, so you win if nobody calls.")
    if is_true(claim, put):
        line = template(
            "It is true, so anyone who calls picks up {pile}. A bluff would put you at that risk instead."
        )
        return Phrase(line, pile=_pile(table, claim.seat))
    false = [card for card in put if card.rank != claim.rank]
    if not false:
        return Phrase("The others go by your count, so it misleads them about what you hold.")
    if len(false) == len(put) and not hand.holds_any(of_rank(claim.rank)):
        forced = Phrase("You have no {rank:ranks}, so you must bluff.", rank=claim.rank)
        return sentences(forced, _why_these(table, claim.seat, false))
    bluff = Phrase("It is a bluff that sheds {cards}.", cards=false)
    return sentences(bluff, _why_these(table, claim.seat, false), _worth_the_risk(table, claim))


def _why_these(table: BS, seat: int, cards: list[Card]) -> Phrase:
    if isinstance(table, NearRanks):
        return Phrase("Losing {cards} leaves you the least to get rid of.", cards=cards)
    turns = min(coming_ranks(table, seat).index(card.rank) for card in cards)
    if turns <= _SOON:
        return Phrase("Losing {cards} leaves the hand that best fits your coming turns.", cards=cards)
    return Phrase("You could not play {cards} honestly until {n} turns from now.", cards=cards, n=turns)


def _worth_the_risk(table: BS, claim: Claim) -> Phrase:
    seat = claim.seat
    risk = Outlook(table, seat).chance_caught(claim, table.latest[seat].cards, len(table.hands[seat]))
    if risk < _SMALL_RISK:
        return Phrase("The chance of a call is only about {tenths} in 10.", tenths=in_tenths(risk))
    return Phrase("It may be called, but your hand has no quick way out without a bluff.")


def _pile(table: BS, seat: int) -> Phrase:
    """The pile's size in words, which is uncertain if the others' counts may be lies."""
    claims = [claim.size for claim in table.claims() if claim.seat != seat]
    size = sum(claims) + len(table.latest[seat]) + len(table.earlier[seat])
    if claims and table.limits.leeway:
        return Phrase("about {size:# card|# cards}", size=size)
    return Phrase("{size:# card|# cards}", size=size)
