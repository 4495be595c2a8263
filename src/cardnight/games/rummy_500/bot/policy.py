"""Get points onto the table, dig into the pile when it pays, and discard what helps nobody."""

from typing import Final

from cardnight.engine.cards.cards import ACE, HIDDEN, CardSet, card_set, of_rank, size_of
from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.rummy_500.bot.discarding import cheapest_discard
from cardnight.games.rummy_500.bot.rules_of_thumb import USUAL, Habits
from cardnight.games.rummy_500.bot.situation import Outlook, shown_in
from cardnight.games.rummy_500.melds import cards_of, extensions, is_set
from cardnight.games.rummy_500.rules import Rummy500
from cardnight.games.rummy_500.shapes import completing
from cardnight.games.rummy_500.verbs import DISCARD, DRAW, MELD, PASS

#: A guess at the points of a card in someone else's hand.
_HELD_CARD: Final = 6
#: However the habits add up, melds go down when the hand is this near its end.
_MOST_PATIENCE: Final = 0.75
#: How often a seat that has nothing to gain from the pile passes, rather than keep the hand going.
_GIVES_UP: Final = 0.05


def choose(table: Rummy500, seat: int, moves: list[Move], random: Random) -> Move | None:
    return usual_move(Outlook(table, seat, shown_in(table)), USUAL, random)


def usual_move(look: Outlook, habits: Habits, random: Random) -> Move:
    """For a seat that has a move. It does not need the list of them, which makes playouts quick."""
    if not look.table.has_drawn:
        return _start(look, habits, random)
    play = None if _holds_back(look, habits) else best_play(look)
    return DISCARD(cheapest_discard(look, habits)) if play is None else play


def _holds_back(look: Outlook, habits: Habits) -> bool:
    """A meld in the hand takes no lay-offs and gives no warning. A card just taken is no secret."""
    table = look.table
    if (
        table.owed is not HIDDEN
        or table.barred is not HIDDEN
        or not look.held & (completing(look.held) | look.ends)
    ):
        return False
    down = look.playable(look.held)
    stuck = size_of(look.held & ~down)
    patience = habits.patience + habits.patience_per_stuck_card * (stuck - 4)
    patience += habits.patience_per_ten_points * (look.scoring.points_of(down) - 30) / 10
    patience += habits.patience_per_turn_left * (len(table.stock.cards) / table.players - 10)
    return stuck > 1 and look.hurry < min(patience, _MOST_PATIENCE)


def _start(look: Outlook, habits: Habits, random: Random) -> Move:
    table = look.table
    best: Move | None = None
    most = 0.0
    for call in table.calls():
        worth = take_worth(look, habits, table.depth_of(call)) + len(call.cards) / 100
        if best is None or worth > most:
            best, most = call, worth
    if best is not None and (table.undecided or look.seat != table.seat):
        return best
    depths = table.depths_to_take(look.seat)
    for depth in depths:
        worth = take_worth(look, habits, depth)
        if worth > max(most, 0.0) and scores_a_card(look, depth):
            best, most = table.take_at(depth), worth
    if best is not None:
        return best
    if table.stock.cards:
        return DRAW()
    top = len(table.pile.cards) - 1
    if top in depths and not _is_content(table, look.seat) and not random.happens(_GIVES_UP):
        # With many seats the stock is gone before much is melded, and only trading cards gets points down.
        return table.take_at(top)
    return PASS()


def scores_a_card(look: Outlook, depth: int) -> bool:
    """Only a take that puts a card on the table brings the hand nearer its end."""
    return (
        look.table.pile.cards[depth].bit & (completing(look.held) | look.ends) != 0
        or depth < len(look.table.pile.cards) - 1
    )


def take_worth(look: Outlook, habits: Habits, depth: int) -> float:
    """Against a draw, which is worth 0."""
    pile, scoring = look.table.pile.cards, look.scoring
    after = look.held
    for at in range(depth, len(pile)):
        after |= pile[at].bit
    down, down_before = look.playable(after), look.playable(look.held)
    stuck, stuck_before = after & ~down, look.held & ~down_before
    worth = float(scoring.points_of(down) - scoring.points_of(down_before))
    per_point = habits.take_per_stuck_point + habits.take_per_stuck_point_in_hurry * look.hurry
    worth += per_point * (scoring.points_of(stuck) - scoring.points_of(stuck_before))
    promise = habits.take_per_stuck_card * (size_of(stuck) - size_of(stuck_before))
    promise += habits.take_per_out * (size_of(look.outs(stuck)) - size_of(look.outs(stuck_before)))
    worth += promise * (1 - look.hurry)
    if size_of(stuck) == 1:
        worth += habits.take_to_go_out
    if look.table.stock.cards:
        worth += habits.take + habits.take_in_hurry * look.hurry
        worth += habits.take_per_pile_card_left * depth
        worth += habits.take_lay_off if pile[depth].bit & look.ends else 0.0
        worth += habits.take_top_only if depth == len(pile) - 1 else 0.0
    return worth


def _is_content(table: Rummy500, seat: int) -> bool:
    """Whether this hand has made the seat some points, and probably more than anyone else."""
    scoring = table.scoring
    mine = scoring.points(table.laid_by(seat)) - scoring.points(table.hands[seat].cards)
    for other in table.round_from(seat)[1:]:
        if mine <= scoring.points(table.laid_by(other)) - _HELD_CARD * len(table.hands[other].cards):
            return False
    return mine > 0


def best_play(look: Outlook) -> Move | None:
    """The meld or lay-off after which the fewest points are stuck in the hand."""
    if not look.held & (completing(look.held) | look.ends):
        return None
    plays = look.table.ways_to_score(look.seat)
    if len(plays) < 2:
        return plays[0] if plays else None
    worths = [play_worth(look, play) for play in plays]
    return plays[worths.index(max(worths))]


def play_worth(look: Outlook, play: Move) -> float:
    table, played = look.table, card_set(play.cards)
    meld = played if play.form is MELD else table.melds[play.number - 1].bits | played
    cards, ends = cards_of(meld), extensions(meld)
    left = table.held_after(look.seat, played)
    stuck = left & ~look.playable(left, ends, 0 if is_set(cards) else ends)
    worth = 0.1 * len(play.cards) - 0.2 * size_of(ends & ~left & (look.unseen | look.with_rivals))
    if played & (table.owed.bit | table.barred.bit):
        worth += 0.9
    if look.scoring.has_low_aces and played & of_rank(ACE) and cards[0].rank == ACE and not is_set(cards):
        worth -= look.scoring.points_of(cards[0].bit) / 2
    return worth - look.scoring.points_of(stuck)


def play_on(table: Rummy500, habits: list[Habits], shown: list[CardSet], turns: int, random: Random) -> None:
    """Play, with each seat's habits, until so many turns have ended or the hand has."""
    result = table.result
    while table.result is result and (turns > 0 or table.undecided):
        seat = table.seat
        if table.undecided or (table.players > 2 and table.chances()):
            seat = random.choice([*table.turn(), *table.chances()])
        make(table, seat, usual_move(Outlook(table, seat, shown), habits[seat], random), shown)
        if not table.has_drawn:
            turns -= 1


def make(table: Rummy500, seat: int, move: Move, shown: list[CardSet]) -> None:
    """Make a move in a playout, and keep track of what the others have seen."""
    pile = table.pile.bits
    table.apply(seat, move)
    shown[seat] |= pile & ~table.pile.bits
