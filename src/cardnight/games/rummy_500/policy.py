"""Get points onto the table, dig into the pile when it pays, and discard what helps nobody."""

from typing import Final

from cardnight.engine.cards import HIDDEN, Card, CardSet, card_set
from cardnight.engine.moves import Move
from cardnight.engine.randomness import Random
from cardnight.games.rummy_500.melds import cards_of, extensions, trios_among, trios_with
from cardnight.games.rummy_500.rules import DISCARD, DRAW, LAY, MELD, PASS, RUMMY, TAKE, Rummy500
from cardnight.games.rummy_500.scoring import points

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
    calls = [move for move in moves if move.form is RUMMY]
    takes = calls or [move for move in moves if move.form is TAKE]
    if takes:
        worths = [_take_worth(table, seat, move) for move in takes]
        if calls or max(worths) > (_DRAW if table.stock.cards else 0):
            return random.best(takes, worths)
    if table.stock.cards:
        return DRAW()
    if takes and takes[-1].card is table.pile.top and not _is_content(table, seat):
        # With many seats the stock is gone before much is melded, and only trading cards gets points down.
        return PASS() if random.happens(_GIVES_UP) else takes[-1]
    return PASS()


def _is_content(table: Rummy500, seat: int) -> bool:
    """Whether this hand has made the seat some points, and probably more than anyone else."""
    mine = points(table.laid[seat]) - points(table.hands[seat].cards)
    return mine > 0 and all(
        mine > points(table.laid[other]) - _HELD_CARD * len(table.hands[other])
        for other in table.round_from(seat)[1:]
    )


def _played_out(cards: list[Card], melds: list[CardSet]) -> list[Card]:
    """The cards that are left after laying off all that fit and making the richest melds."""
    melds = melds.copy()
    while True:
        trios = trios_among(cards)
        if trios:
            played = max(trios, key=lambda trio: points(cards_of(trio)))
            melds.append(played)
        else:
            held = card_set(cards)
            fitting = [at for at, meld in enumerate(melds) if held & extensions(meld)]
            if not fitting:
                return cards
            ends = held & extensions(melds[fitting[0]])
            played = ends & -ends
            melds[fitting[0]] |= played
        cards = [card for card in cards if not card.bit & played]


def _take_worth(table: Rummy500, seat: int, move: Move) -> float:
    hand, melds = table.hands[seat].cards, table.meld_sets()
    taken = table.taken_with(next(card for card in table.pile.cards if card in move.cards))
    stuck, stuck_before = _played_out(hand + taken, melds), _played_out(hand, melds)
    burden = points(stuck) - points(stuck_before)
    fewest_held = min([len(other) for other in table.hands if other is not table.hands[seat]])
    risk = 0.9 if fewest_held <= 2 or len(table.stock) < table.players else 0.3
    return points(taken) - burden - risk * burden


def _play_worth(table: Rummy500, seat: int, move: Move) -> float:
    played, melds = card_set(move.cards), table.melds_after(move)
    stuck = _played_out(table.hands[seat].those_of(~played), melds)
    return (0.5 if table.owed in move.cards else 0.0) + 0.1 * len(move.cards) - points(stuck)


def _keep_worth(table: Rummy500, seat: int, card: Card) -> float:
    """What this card may yet make, and what it would give away, less what it costs to be caught with."""
    held, pile = card_set(table.hands[seat].cards), card_set(table.pile.cards)
    melded = card_set([each for laid in table.laid for each in laid])
    next_hand = card_set([each for each in table.hands[table.left_of(seat)].cards if each is not HIDDEN])
    worth = -0.3 * points((card,))
    for trio in trios_with(card):
        others = trio & ~card.bit
        if others & melded:
            continue
        prize = points(cards_of(trio))
        if not others & ~(pile | next_hand):
            worth += prize
        elif others & held:
            worth += prize * (0.6 if others & pile else 0.1) + 2
        elif others & (pile | next_hand):
            worth += 0.03 * prize
    return worth
