"""Get points onto the table, dig into the pile when it pays, and discard what helps nobody."""

from typing import Final

from cardnight.engine.cards import ACE, HIDDEN, Card, CardSet, card_set, of_rank
from cardnight.engine.moves import Move
from cardnight.engine.randomness import Random
from cardnight.engine.results import total
from cardnight.games.rummy_500.melds import cards_of, extensions, trios_among, trios_with
from cardnight.games.rummy_500.rules import Rummy500
from cardnight.games.rummy_500.scoring import Scoring
from cardnight.games.rummy_500.verbs import DIG, DISCARD, DRAW, LAY, MELD, PASS, RUMMY, RUMMY_ON, TAKE

#: What a card from the stock is worth on average, against the sure points of a take.
_DRAW: Final = 2.0
#: A guess at the points of a card in someone else's hand.
_HELD_CARD: Final = 6
#: How often a seat that has nothing to gain from the pile passes, rather than keep the hand going.
_GIVES_UP: Final = 0.05


def choose(table: Rummy500, seat: int, moves: list[Move], random: Random) -> Move | None:
    if not table.has_drawn:
        return _start(table, seat, moves, random)
    plays = [move for move in moves if move.form is MELD or move.form is LAY]
    if plays:
        return random.best(plays, [_play_worth(table, seat, move) for move in plays])
    discards = [move for move in moves if move.form is DISCARD]
    return random.best(discards, [-_keep_worth(table, seat, move.card) for move in discards])


def _start(table: Rummy500, seat: int, moves: list[Move], random: Random) -> Move:
    calls = [move for move in moves if move.form is RUMMY or move.form is RUMMY_ON]
    takes = calls or [move for move in moves if move.form is TAKE or move.form is DIG]
    if takes:
        worths = [_take_worth(table, seat, move) for move in takes]
        if calls or max(worths) > (_DRAW if table.stock.cards else 0):
            return random.best(takes, worths)
    if table.stock.cards:
        return DRAW()
    if takes and takes[-1] == TAKE(table.pile.top) and not _is_content(table, seat):
        # With many seats the stock is gone before much is melded, and only trading cards gets points down.
        return PASS() if random.happens(_GIVES_UP) else takes[-1]
    return PASS()


def _is_content(table: Rummy500, seat: int) -> bool:
    """Whether this hand has made the seat some points, and probably more than anyone else."""
    points = table.scoring.points
    mine = points(table.laid_by(seat)) - points(table.hands[seat].cards)
    return mine > 0 and all(
        mine > points(table.laid_by(other)) - _HELD_CARD * len(table.hands[other])
        for other in table.round_from(seat)[1:]
    )


def without(cards: list[Card], played: CardSet) -> list[Card]:
    left: list[Card] = []
    for card in cards:
        if card.bit & played:
            played ^= card.bit
        else:
            left.append(card)
    return left


def _meld_points(meld: CardSet, scoring: Scoring) -> int:
    cards = cards_of(meld)
    if scoring.has_low_aces and cards[0].rank == ACE and cards[1].rank != ACE:
        return total(scoring.laid_lines(cards, cards[:1]))
    return scoring.points(cards)


def _played_out(cards: list[Card], melds: list[CardSet], scoring: Scoring) -> list[Card]:
    """The cards that are left after laying off all that fit and making the richest melds."""
    melds = melds.copy()
    while True:
        trios = trios_among(cards, card_set(cards))
        if trios:
            played = max(trios, key=lambda trio: _meld_points(trio, scoring))
            melds.append(played)
        else:
            held = card_set(cards)
            fitting = [at for at, meld in enumerate(melds) if held & extensions(meld)]
            if not fitting:
                return cards
            ends = held & extensions(melds[fitting[0]])
            played = ends & -ends
            melds[fitting[0]] |= played
        cards = without(cards, played)


def _take_worth(table: Rummy500, seat: int, move: Move) -> float:
    hand, melds = table.hands[seat].cards, table.meld_sets()
    scoring, taken = table.scoring, table.pile.cards[table.depth_of(move) :]
    stuck, stuck_before = _played_out(hand + taken, melds, scoring), _played_out(hand, melds, scoring)
    burden = scoring.points(stuck) - scoring.points(stuck_before)
    fewest_held = min([len(other) for other in table.hands if other is not table.hands[seat]])
    risk = 0.9 if fewest_held <= 2 or len(table.stock) < table.players else 0.3
    return scoring.points(taken) - burden - risk * burden


def _play_worth(table: Rummy500, seat: int, move: Move) -> float:
    played, melds = card_set(move.cards), table.melds_after(move)
    scoring = table.scoring
    stuck = _played_out(without(table.hands[seat].cards, played), melds, scoring)
    grown = melds[-1 if move.form is MELD else move.number - 1]
    low_ace_cost = (
        scoring.points(cards_of(grown)) - _meld_points(grown, scoring) if played & of_rank(ACE) else 0
    )
    urgency = 0.5 if table.owed in move.cards else 0.0
    return urgency + 0.1 * len(move.cards) - low_ace_cost - scoring.points(stuck)


def _all_melded(table: Rummy500) -> CardSet:
    """The cards of which no copy is still in play."""
    melded = [card for meld in table.melds for card in meld.cards]
    copies = table.deck.count(table.deck[0])
    return card_set([card for card in melded if melded.count(card) == copies])


def _keep_worth(table: Rummy500, seat: int, card: Card) -> float:
    """What this card may yet make, and what it would give away, less what it costs to be caught with."""
    held, pile = card_set(table.hands[seat].cards), card_set(table.pile.cards)
    gone = _all_melded(table)
    next_hand = card_set([each for each in table.hands[table.left_of(seat)].cards if each is not HIDDEN])
    worth = -0.3 * table.scoring.points((card,))
    for trio in trios_with(card):
        others = trio & ~card.bit
        if others & gone:
            continue
        prize = _meld_points(trio, table.scoring)
        if not others & ~(pile | next_hand):
            worth += prize
        elif others & held:
            worth += prize * (0.6 if others & pile else 0.1) + 2
        elif others & (pile | next_hand):
            worth += 0.03 * prize
    return worth
