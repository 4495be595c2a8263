"""Why a move is good: what it wins, or how few cards could spoil it."""

from math import fsum
from typing import Final, NamedTuple

from cardnight.engine.ai.coaching import in_tenths
from cardnight.engine.cards.cards import Card, CardSet, card_set, of_rank, size_of, without
from cardnight.engine.cards.sums import can_make
from cardnight.engine.notation.moves import Move
from cardnight.engine.rules.results import total
from cardnight.engine.view import SeatView
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, sentences
from cardnight.games.casino.bot.captures import ALL_SPADES, captures_from, points_in, worth_of
from cardnight.games.casino.bot.last_deal import after_best_play, is_last_deal_of_two
from cardnight.games.casino.bot.opponent_model import odds_of_each_rank, unseen_by
from cardnight.games.casino.rules import Casino
from cardnight.games.casino.scoring import points, winnings_of
from cardnight.games.casino.verbs import TAKE, TRAIL, pile_value

_LIKELY: Final = 0.5


class _Haul(NamedTuple):
    points: int
    prizes: list[Phrase | Card]


def reason(view: SeatView[Casino], move: Move | None) -> Phrase:
    assert move is not None, "Casino has no moves out of turn"
    table, seat = view.position, view.viewer
    if move.form is TAKE:
        return sentences(_winnings(move), _besides(table, seat, move))
    return _trail(table, seat, move.card) if move.form is TRAIL else _pile(table, seat, move)


def gain_over(view: SeatView[Casino], better: Move, played: Move) -> Phrase | None:
    """In the last deal between two no card is hidden, so both moves can be played out and scored."""
    if not is_last_deal_of_two(view.position):
        return None
    (mine, theirs), (mine_as_played, theirs_as_played) = _played_out(view, better), _played_out(view, played)
    if mine.points - theirs.points <= mine_as_played.points - theirs_as_played.points:
        return None
    won = [prize for prize in mine.prizes if prize not in mine_as_played.prizes]
    denied = [prize for prize in theirs_as_played.prizes if prize not in theirs.prizes]
    gain = None
    if won:
        gain = Phrase("Unlike your move, it wins you {prizes:and}.", prizes=won)
    elif denied:
        gain = Phrase("Unlike your move, it denies your rival {prizes:and}.", prizes=denied)
    scores = Phrase(
        "With best play, the round then gives you {mine} and your rival {theirs}, "
        "instead of {less} and {more}.",
        mine=mine.points,
        theirs=theirs.points,
        less=mine_as_played.points,
        more=theirs_as_played.points,
    )
    return sentences(gain, scores)


def fault_in(view: SeatView[Casino], better: Move, played: Move) -> Phrase | None:
    card = played.cards[0]
    if card is better.cards[0]:
        return None
    if played.form is TRAIL and points(card):
        line = template(
            "Your move left {card}, which is worth {points:# point|# points}, for anyone to take."
        )
        return Phrase(line, card=card, points=points(card))
    if played.form is TAKE and better.form is TAKE and len(played.cards) > len(better.cards):
        return Phrase("Your move took more at once, but it used up {card}, which this one keeps.", card=card)
    return None


def _played_out(view: SeatView[Casino], move: Move) -> tuple[_Haul, _Haul]:
    """What the seat and its rival end the round with, if both play on as well as they can."""
    table = after_best_play(view.position, view.viewer, move)
    table.clear_table()
    winnings = [winnings_of(table.taken[seat].cards, table.sweeps[seat]) for seat in (0, 1)]

    def haul(seat: int) -> _Haul:
        own, rival = winnings[seat], winnings[1 - seat]
        most = [Phrase("most cards")] * (own.cards > rival.cards)
        most += [Phrase("most spades")] * (own.spades > rival.spades)
        return _Haul(total(table.scoring.round_lines(seat, winnings)), [*most, *own.prizes])

    return haul(view.viewer), haul(1 - view.viewer)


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
    if leaves_loose and _may_take_last(table, seat, move):
        return Phrase("Whoever takes last gets what is left on the table.")
    return None


def _may_take_last(table: Casino, seat: int, move: Move) -> bool:
    if is_last_deal_of_two(table):
        return after_best_play(table, seat, move).last_taker == seat
    return not table.stock.cards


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
    left = size_of(unseen & of_rank(value))
    if not left:
        return sentences(plan, Phrase("Nobody else can have one of the {value:ranks}.", value=value))
    risk = _odds_by_counting(table, seat)[value]
    if risk >= _LIKELY:
        line = template("A rival may well have {value:a_rank} too, but any other play gives away more.")
    else:
        line = template(
            "With {left:word} more unseen, it is safe from {value:ranks} about {tenths} times in 10."
        )
    return sentences(plan, Phrase(line, left=left, value=value, tenths=in_tenths(1 - risk)))


def _trail(table: Casino, seat: int, card: Card) -> Phrase:
    hand = table.hands[seat]
    takes = [move for move in table.moves(seat) if move.form is TAKE]
    if len(hand) == 1 and not takes:
        return Phrase("It is your last card, and it takes nothing.")
    own = hand.those_of(_takers(table, card, table.loose.cards) & ~card.bit)
    plan = Phrase("If the cards stay, your {card} can take it next turn.", card=own[-1]) if own else None
    if takes:
        take = max(takes, key=lambda move: worth_of(card_set(move.cards)))
        return sentences(_why_not_take(table, seat, card, take), plan)
    why = plan or _why_a_prize_now(table, seat, card) or _why_this_card(table, seat, card)
    return sentences(Phrase("None of your cards takes anything."), why)


def _why_not_take(table: Casino, seat: int, trailed: Card, take: Move) -> Phrase:
    taker, won = take.card, card_set(take.cards[1:])
    if taker is trailed or len(table.hands[seat]) == 1:
        return Phrase("Taking with it would leave the table easier for the others to take from.")
    if _may_take_last(table, seat, TRAIL(trailed)):
        return Phrase("Save {card} for later: whoever takes last gets what is left on the table.", card=taker)
    if not unseen_by(table, seat) & of_rank(taker.rank):
        return Phrase(
            "Nobody else can have {rank:a_rank}, so your take with {card} can wait.",
            rank=taker.rank,
            card=taker,
        )
    loose = table.loose.bits
    if _exposure(table, seat, loose & ~won) > _exposure(table, seat, loose | trailed.bit):
        return Phrase("Taking with {card} would leave the others more to win than this does.", card=taker)
    line = template("{card} would win {count} cards now, and by waiting it may win more.")
    return Phrase(line, card=taker, count=len(take.cards))


def _why_a_prize_now(table: Casino, seat: int, card: Card) -> Phrase | None:
    """Why a card that is worth points is not kept back, while a plain one is trailed."""
    plain = [other for other in table.hands[seat].cards if not points(other)]
    if not points(card) or not plain:
        return None
    unseen, loose = unseen_by(table, seat), table.loose.cards
    few = size_of(unseen & _takers(table, card, loose))
    later = [size_of(unseen & _takers(table, card, [*loose, other])) for other in plain]
    if not few:
        line = template("{card} must be played in this deal, and no unseen card can take it now.")
    elif seat == table.dealer and table.stock.cards:
        line = template(
            "{card} must be played in this deal. Now it faces only what is left of the old hands, but as "
            "your last card it would face new ones."
        )
    elif few < max(later):
        line = template(
            "{card} must be played in this deal. Now {few:# unseen card|# unseen cards} could take it, and "
            "with {other} on the table {many} could."
        )
    else:
        return None
    return Phrase(line, card=card, few=few, many=max(later), other=plain[later.index(max(later))])


def _why_this_card(table: Casino, seat: int, card: Card) -> Phrase:
    others = without(table.hands[seat].cards, [card])
    dearest = max(others, key=lambda other: worth_of(other.bit))
    if points(dearest) > points(card):
        return Phrase(
            "Trailing this keeps {card}, which is worth a point or more, off the table.", card=dearest
        )
    unseen = unseen_by(table, seat)
    risks = [size_of(unseen & _takers(table, each, table.loose.cards)) for each in [card, *others]]
    if risks[0] < max(risks):
        line = template(
            "Of the cards that you have not seen, {few} could take it, and {many} could take {other}."
        )
        other = others[risks.index(max(risks)) - 1]
        return Phrase(line, few=risks[0] or Phrase("none"), many=max(risks), other=other)
    if dearest.bit & ALL_SPADES and not card.bit & ALL_SPADES:
        return Phrase("Trailing this keeps {card}, which counts towards the most spades.", card=dearest)
    likeliest = max(others, key=lambda other: other.rank if table.has_number(other) else 0)
    if table.has_number(likeliest) and (likeliest.rank > card.rank or not table.has_number(card)):
        return Phrase("Keep {card}, which can take more ways than this one.", card=likeliest)
    return Phrase("Your cards are about as safe as one another, so any will do.")


def _takers(table: Casino, card: Card, loose: list[Card]) -> CardSet:
    """The cards that could take this one, if it were trailed among these."""
    takers = of_rank(card.rank)
    for value in range(card.rank + 1, table.highest + 1):
        if can_make(value - card.rank, loose):
            takers |= of_rank(value)
    return takers


def _exposure(table: Casino, seat: int, loose: CardSet) -> float:
    """What the rivals can expect to win of these loose cards."""
    odds, left = _odds_by_counting(table, seat), captures_from(loose, table.highest)
    return fsum([odds[value] * left.worths[value] for value in left.values])


def _odds_by_counting(table: Casino, seat: int) -> list[float]:
    """That a rival holds each rank, with nothing read into what it has passed over."""
    return odds_of_each_rank(table, seat, [0] * table.players, 1.0)
