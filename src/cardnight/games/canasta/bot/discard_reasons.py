"""Why one discard is better than the card that a player would first think of, and than melding."""

from math import comb
from typing import Final

from cardnight.engine.cards.cards import HIDDEN, Card, of_rank
from cardnight.engine.journal.events import Discarded
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, sentences
from cardnight.games.canasta.bot.going_out import can_go_out, totals_on_going_out
from cardnight.games.canasta.bot.situation import Situation, unseen_among
from cardnight.games.canasta.melds import (
    CANASTA,
    FEWEST_NATURALS,
    MELD_RANKS,
    RED_THREES,
    count_wilds,
    is_wild,
)
from cardnight.games.canasta.verbs import MELD

_SMALL_PILE: Final = 5
#: Chances that are closer than this are not worth telling apart.
_NOTICEABLE: Final = 0.03
_UNLIKELY: Final = 0.25


def why_discard(now: Situation, card: Card) -> Phrase:
    if now.cards == 1:
        return Phrase("It is your last card, so you go out and collect the bonus.")
    return _wild(now) if is_wild(card) else sentences(_natural(now, card), _not_melding(now, card.rank))


def _natural(now: Situation, card: Card) -> Phrase:
    taker = now.table.left_of(now.seat)
    if card.rank == now.table.stop_rank and taker != now.partner:
        return Phrase("A black three stops {who} from taking the pile.", seat=taker)
    if taker != now.partner:
        return _to_a_rival(now, card.rank)
    if _risk(now, card.rank) == 1:
        text = template(
            "{who} [are|is] your partner, and can take the pile of {size:# card|# cards} with it."
        )
    elif now.held[card.rank] == 1:
        text = template("It is your only {rank:rank}, and your partner {who} play[s] next, so it is safe.")
    else:
        text = template(
            "Your partner {who} play[s] next, and with a pair of {rank:ranks} could take the pile."
        )
    return Phrase(text, seat=taker, size=len(now.table.pile) + 1, rank=card.rank)


def _wild(now: Situation) -> Phrase:
    table, taker = now.table, now.table.left_of(now.seat)
    safest = min([_risk(now, rank) for rank in _ranks_held(now)], default=1.0)
    if not table.is_frozen() and table.melds(now.rival):
        text = template(
            "It freezes the pile of {size:# card|# cards}, so that {rival:who} cannot take it onto a meld."
        )
    elif safest == 1:
        text = template("Only a wild card keeps the pile of {size:# card|# cards} from {who}.")
    elif safest > _NOTICEABLE:
        text = template(
            "A wild card on top keeps the pile of {size:# card|# cards} from {who}, which is worth the card. "
            "Your safest other discard has about a {chance:.0%} chance of giving it away."
        )
    else:
        text = template(
            "A wild card on top keeps the pile of {size:# card|# cards} from {who}, "
            "and saves your safe discards for later."
        )
    return Phrase(text, seat=taker, rival=now.rival, size=len(table.pile) + 1, chance=safest)


def _to_a_rival(now: Situation, rank: int) -> Phrase:
    """The obvious discard is the safest of the ranks that the hand has fewest of."""
    other = min(_ranks_held(now), key=lambda each: (now.held[each], _risk(now, each)))
    held, risk = now.held[rank], _risk(now, rank)
    if held == 1 and now.size(rank) and _is_safest(now, rank):
        text = template("It could go on your meld of {rank:ranks}, but it is your safest discard.")
        return Phrase(text, rank=rank)
    if held == 1:
        return sentences(Phrase("It is your only {rank:rank}.", rank=rank), _stakes(now, rank))
    safer = _instead(now, rank, other) if _risk(now, other) > risk + _NOTICEABLE else None
    if held > FEWEST_NATURALS:
        kept = Phrase("You still have {left} {rank:ranks} to take the pile with.", left=held - 1, rank=rank)
        return sentences(safer, kept, None if safer else _stakes(now, rank))
    if safer:
        return sentences(safer, Phrase("That is worth breaking up a pair."))
    if now.held[other] > 1:
        return sentences(Phrase("You have no odd card to throw."), _stakes(now, rank))
    follows = Phrase("If it gets by, your other {rank:rank} should be safe to throw next turn.", rank=rank)
    return sentences(_stakes(now, rank), None if risk == 1 else follows)


def _is_safest(now: Situation, rank: int) -> bool:
    risk = _risk(now, rank)
    return risk <= _UNLIKELY and all(risk <= _risk(now, each) for each in _ranks_held(now))


def _instead(now: Situation, rank: int, other: int) -> Phrase:
    if _risk(now, other) == 1:
        text = template(
            "Throwing your {other:rank} instead would offer {who} the pile of {size:# card|# cards}."
        )
    else:
        text = template(
            "It is safer than your {other:rank}: the chance that {who} [have|has] a pair to take the pile "
            "is about {chance:.0%}, against {others_chance:.0%}."
        )
    return Phrase(
        text,
        other=other,
        seat=now.table.left_of(now.seat),
        size=len(now.table.pile) + 1,
        chance=_risk(now, rank),
        others_chance=_risk(now, other),
    )


def _stakes(now: Situation, rank: int) -> Phrase:
    """Why the chance of giving the pile away is one to take."""
    risk, size = _risk(now, rank), len(now.table.pile) + 1
    if _NOTICEABLE <= risk < 1 and (sign := _sign_of_no_pair(now, rank)):
        return sign
    safer = [each for each in _ranks_held(now) if _risk(now, each) < risk - _NOTICEABLE]
    are_safer_longer = all(now.held[each] > now.held[rank] for each in safer)
    if not risk:
        text = template("By your count, {who} cannot have a pair of them to take the pile.")
    elif risk < _NOTICEABLE:
        text = template("By your count, {who} can hardly have a pair of them to take the pile.")
    elif risk == 1 and not safer:
        text = template("{who} can take the pile whichever natural card you throw.")
    elif risk == 1 and size <= now.table.cards_drawn:
        text = template(
            "{who} can take it, but would get no more cards than from a draw, so this is the cheapest time "
            "to throw it."
        )
    elif risk == 1 and size <= _SMALL_PILE and are_safer_longer:
        text = template(
            "{who} can take it, but the pile has only {size:# card|# cards}, and anything safer would break "
            "up cards that you can meld."
        )
    elif risk == 1 and size <= _SMALL_PILE:
        text = template(
            "{who} can take it, but the pile has only {size:# card|# cards}, and you keep your safer "
            "{safer:rank} for a bigger one."
        )
    elif size <= _SMALL_PILE and (safer or risk > _UNLIKELY):
        text = template("The pile has only {size:# card|# cards}, so this is the time to get rid of it.")
    elif risk <= _UNLIKELY and safer:
        text = template(
            "The chance that {who} [have|has] a pair of them to take the pile is only about {chance:.0%}."
        )
    elif not safer:
        text = template("It is about as safe from {who} as any natural card that you hold.")
    elif are_safer_longer:
        text = template("Anything safer would break up cards that could win you the pile yourself.")
    else:
        text = template(
            "It will have to go, and the pile will only grow. Save your safer {safer:rank} for when there is "
            "more to lose."
        )
    return Phrase(
        text,
        seat=now.table.left_of(now.seat),
        size=size,
        chance=risk,
        safer=min(safer, key=lambda each: now.held[each], default=rank),
    )


def _sign_of_no_pair(now: Situation, rank: int) -> Phrase | None:
    """What the next seat did about this rank while the present pile grew."""
    table, taker = now.table, now.table.left_of(now.seat)
    discards = [event for event in table.events() if isinstance(event, Discarded)]
    for size, event in zip(range(len(table.pile), 0, -1), reversed(discards), strict=False):
        if event.card.rank == rank and event.seat == taker:
            text = template("{who} threw away {rank:a_rank}, and so probably [have|has] no pair of them.")
            return Phrase(text, seat=taker, rank=rank)
        if event.card.rank == rank and event.seat == now.seat and size > _SMALL_PILE:
            text = template("{who} let {rank:a_rank} go by, and so probably [have|has] no pair of them.")
            return Phrase(text, seat=taker, rank=rank)
    return None


def _not_melding(now: Situation, thrown: int) -> Phrase | None:
    table = now.table
    melds = [move for move in table.moves(now.seat) if move.form is MELD]
    natural = [move.number for move in melds if not count_wilds(move.cards)]
    if melds and can_go_out(now):
        mine, theirs = totals_on_going_out(now)
        if theirs >= max(mine, table.scoring.winning_total):
            return Phrase("Do not go out: that looks like losing the game.")
        return Phrase("Playing on, rather than going out, gives you time for more canastas.")
    if melds and not table.is_open(now.seat):
        if not natural:
            return Phrase("Waiting to open saves a wild card for a canasta.")
        return Phrase("Waiting to open keeps your hand a secret, so nobody can tell which discards are safe.")
    for rank in [move.number for move in melds if count_wilds(move.cards)]:
        is_waiting = now.size(rank) == CANASTA - 1 and not now.held[rank]
        if is_waiting and unseen_among(table, of_rank(rank) & ~RED_THREES):
            text = template("The canasta can wait: you may yet draw {rank:a_rank}, and save your wild card.")
            return Phrase(text, rank=rank)
    if pairs := [rank for rank in natural if now.held[rank] >= FEWEST_NATURALS and rank != thrown]:
        return Phrase("Kept in hand, your {rank:ranks} can take even a frozen pile.", rank=pairs[0])
    if singles := [rank for rank in natural if rank != thrown]:
        text = template(
            "Your {rank:rank} can be melded later. Until then it is one more discard to choose from."
        )
        return Phrase(text, rank=singles[0])
    return None


def _ranks_held(now: Situation) -> list[int]:
    return [rank for rank in MELD_RANKS if now.held[rank]]


def _risk(now: Situation, rank: int) -> float:
    """That the next seat has a meld or a pair to take this rank with, if all deals are as likely."""
    table, taker = now.table, now.table.left_of(now.seat)
    lacking = FEWEST_NATURALS - now.known(taker, rank)
    if rank == table.stop_rank:
        return 0.0
    if lacking <= 0 or (table.meld(taker, rank).cards and not table.is_frozen()):
        return 1.0
    pool = unseen_among(table, ~RED_THREES & ~HIDDEN.bit)
    wanted = unseen_among(table, of_rank(rank) & ~RED_THREES)
    unknown = table.hands[taker].cards.count(HIDDEN)
    ways = sum(
        [comb(wanted, held) * comb(pool - wanted, unknown - held) for held in range(lacking, unknown + 1)]
    )
    return ways / comb(pool, unknown)
