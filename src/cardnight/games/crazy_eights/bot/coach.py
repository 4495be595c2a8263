"""What a play leaves for you, and for the next player."""

from cardnight.engine.cards.cards import ACE, HIDDEN, QUEEN, CardSet, of_rank, of_suit, size_of
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.engine.words.phrases import Phrase, sentences
from cardnight.games.crazy_eights.bot.policy import followers, suit_after
from cardnight.games.crazy_eights.rules import DRAW, EIGHT, EIGHTS, TWO, CrazyEights


def reason(view: SeatView[CrazyEights], move: Move | None) -> Phrase:
    table, seat = view.position, view.viewer
    if move is None or not move.cards:
        stuck = Phrase("You need {wanted}, and have none.", wanted=table.wanted())
        return stuck if move == DRAW() else sentences(stuck, Phrase("You cannot draw either."))
    if len(table.hands[seat]) == 1:
        return Phrase("It is your last card.")
    if len(view.legal_moves) == 1:
        return Phrase("It is your only card that plays.")
    return sentences(_for_you(table, seat, move), _for_the_next(view, move))


def _for_you(table: CrazyEights, seat: int, move: Move) -> Phrase:
    hand, kept, suit = table.hands[seat], followers(table, seat, move), suit_after(move)
    left, eights = _cards_of(suit, kept), hand.count_of(EIGHTS)
    if move.card.rank == EIGHT:
        return _for_an_eight(hand.holds_any(table.playable() & ~EIGHTS), left if kept else None)
    if eights and kept:
        return Phrase(
            "It saves your {n:eight|eights}, and leaves you {left} to follow with.", n=eights, left=left
        )
    if eights:
        return Phrase("It saves your {n:eight|eights} for when you are stuck.", n=eights)
    if kept:
        return Phrase("It leaves you {left} to follow with.", left=left)
    return Phrase("It gets rid of your last {suit:suit}.", suit=suit)


def _for_an_eight(had_a_choice: bool, left: Phrase | None) -> Phrase:
    if left is None:
        return (
            Phrase("It is worth an eight to choose the suit.")
            if had_a_choice
            else Phrase("Only an eight plays.")
        )
    if had_a_choice:
        return Phrase(
            "It is worth an eight to choose the suit, and you have {left} to follow with.", left=left
        )
    return Phrase("Only an eight plays, and you have {left} to follow with.", left=left)


def _for_the_next(view: SeatView[CrazyEights], move: Move) -> Phrase:
    table, rank, suit = view.position, move.card.rank, suit_after(move)
    after = table.next_in_play(table.seat, table.is_clockwise)
    if rank == TWO and table.setup.flag("twos_draw"):
        return Phrase("{who} must draw {count} or play another two.", seat=after, count=table.owed + 2)
    if rank == QUEEN and table.setup.flag("queens_skip"):
        return Phrase("{who} miss[es] a turn.", seat=after)
    if rank == ACE and table.aces_reverse:
        return Phrase("Play turns away from {who}.", seat=after)
    plain_suit = of_suit(suit) & ~EIGHTS
    most = len([cards for cards in _could_be_in(view, after) if cards & plain_suit])
    if not most:
        return Phrase("Eights apart, {who} can have no {suit:suits}.", seat=after, suit=suit)
    if most < len(table.hands[after]):
        return Phrase(
            "Eights apart, {who} can have at most {cards}.", seat=after, cards=_cards_of(suit, most)
        )
    unseen = ~table.discards.bits & ~table.hands[view.viewer].bits
    loose, alike = [_cards_of(suit, size_of(plain_suit & unseen))], size_of(of_rank(rank) & unseen)
    if rank != EIGHT:
        some = Phrase("{n:# {rank:rank}|# {rank:ranks}}", n=alike, rank=rank)
        loose.append(some if alike else Phrase("no {rank:ranks}", rank=rank))
    return Phrase("Eights apart, the others have at most {cards:and}.", cards=loose)


def _cards_of(suit: int, count: int) -> Phrase:
    return Phrase("{n:# {suit:suit}|# {suit:suits}}", n=count, suit=suit)


def _could_be_in(view: SeatView[CrazyEights], seat: int) -> list[CardSet]:
    """What each card in the seat's hand could be, as far as the viewer knows."""
    unplaced, slots = view.knowledge.unplaced, view.knowledge.slots[view.position.hands[seat].index]
    return [slot.admits & unplaced if slot.card is HIDDEN else slot.card.bit for slot in slots]
