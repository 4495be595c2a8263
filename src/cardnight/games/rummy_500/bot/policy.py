"""Get points onto the table, dig into the pile when it pays, and discard what helps nobody."""

from typing import Final

from cardnight.engine.ai.playouts import Policy
from cardnight.engine.ai.short_playouts import known_in
from cardnight.engine.cards.cards import (
    ACE,
    EVERY_CARD,
    HIDDEN,
    JOKER,
    CardSet,
    card_set,
    of_rank,
    size_of,
    without,
)
from cardnight.engine.cards.meld_masks import completing
from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.rummy_500.bot import jokers
from cardnight.games.rummy_500.bot.discarding import cheapest_discard
from cardnight.games.rummy_500.bot.policy_weights import TUNED, PolicyWeights
from cardnight.games.rummy_500.bot.situation import Situation
from cardnight.games.rummy_500.melds import playable
from cardnight.games.rummy_500.rules import Rummy500
from cardnight.games.rummy_500.scoring import JOKER_POINTS
from cardnight.games.rummy_500.verbs import DISCARD, DRAW, PASS

#: The set in `weights.json` that `scripts/fit_policy.py` fits.
FITTED: Final = ("policy",)

#: A guess at the points of a card in someone else's hand.
_HELD_CARD: Final = 6
#: However the weights add up, melds go down when the hand is this near its end.
_MOST_PATIENCE: Final = 0.75
#: How often a seat that has nothing to gain from the pile passes, rather than keep the hand going.
_GIVES_UP: Final = 0.025
#: In points. Rivals' hands are only guessed at, so a smaller lead is not worth ending the hand for.
_CLEAR_LEAD: Final = 40


def choose(table: Rummy500, seat: int, moves: list[Move], random: Random) -> Move | None:
    return usual_move(Situation(table, seat, known_in(table.hands)), TUNED, random)


def policy_with(sets: dict[str, dict[str, float]]) -> Policy:
    weights = PolicyWeights(**sets["policy"])

    def play(table: Rummy500, seat: int, moves: list[Move], random: Random) -> Move | None:
        return usual_move(Situation(table, seat, known_in(table.hands)), weights, random)

    return play


def usual_move(now: Situation, weights: PolicyWeights, random: Random) -> Move:
    """For a seat that has a move. It does not need the list of them, which makes playouts quick."""
    if not now.table.has_drawn:
        return _start(now, weights, random)
    play = None if _holds_back(now, weights) else best_play(now)
    return DISCARD(cheapest_discard(now, weights)) if play is None else play


def _holds_back(now: Situation, weights: PolicyWeights) -> bool:
    """Whether to keep melds in hand, where nobody can lay off on them or see that the seat is nearly out.

    After a take there is no point, since the others saw what was taken.
    """
    table = now.table
    if (
        table.owed is not HIDDEN
        or table.barred is not HIDDEN
        or not now.held & (completing(now.held) | now.ends)
    ):
        return False
    if now.jokers and jokers.is_time_to_spend(now):
        return False
    down = now.playable(now.held)
    stuck = size_of(now.held & ~down)
    patience = weights.patience + weights.patience_per_stuck_card * (stuck - 4)
    patience += weights.patience_per_ten_points * (now.points.of_set(down) - 30) / 10
    patience += weights.patience_per_turn_left * (len(table.stock.cards) / table.players - 10)
    patience += weights.crowd_patience * now.crowd
    return stuck > 1 and now.hurry < min(patience, _MOST_PATIENCE)


def _start(now: Situation, weights: PolicyWeights, random: Random) -> Move:
    table = now.table
    best: Move | None = None
    most = 0.0
    worths: dict[int, float] = {}
    for call in table.calls():
        depth = table.depth_of(call)
        if depth not in worths:
            worths[depth] = take_worth(now, weights, depth)
        worth = worths[depth] + len(call.cards) / 100
        if best is None or worth > most:
            best, most = call, worth
    if best is not None and (table.undecided or now.seat != table.seat):
        return best
    depths = table.depths_to_take(now.seat)
    for depth in depths:
        worth = worths[depth] if depth in worths else take_worth(now, weights, depth)
        if worth > max(most, 0.0) and is_worth_a_look(now, depth):
            best, most = table.take_at(depth), worth
    if best is not None:
        return best
    if table.stock.cards:
        return DRAW()
    top = len(table.pile.cards) - 1
    if top in depths and not is_content(table, now.seat) and not random.happens(_GIVES_UP):
        # With many seats the stock is gone before much is melded, and only trading cards gets points down.
        return table.take_at(top)
    return PASS()


def scores_a_card(now: Situation, depth: int) -> bool:
    """Only a take that puts a card on the table brings the hand nearer its end."""
    table, card = now.table, now.table.pile.cards[depth]
    if card.bit & (completing(now.held) | now.ends) or table.must_play_from(depth):
        return True
    if not now.jokers and card is not JOKER:
        return False
    return card.is_among(playable([*table.hands[now.seat].cards, card], table.melds_made()))


def is_worth_a_look(now: Situation, depth: int) -> bool:
    """A take that scores, or a joker, which is never thrown back."""
    return now.table.pile.cards[depth] is JOKER or scores_a_card(now, depth)


def take_worth(now: Situation, weights: PolicyWeights, depth: int) -> float:
    """The worth of taking the pile from this depth, where a draw is worth 0."""
    pile, points = now.table.pile.cards, now.points
    after = now.held
    for at in range(depth, len(pile)):
        after |= pile[at].bit
    has_jokers = now.jokers > 0 or after & JOKER.bit != 0
    after &= EVERY_CARD
    down, down_before = now.playable(after), now.playable(now.held)
    worth = 0.0
    if has_jokers:
        gained = pile[depth:].count(JOKER)
        dug = pile[depth].bit & after & ~down
        with_it, spent = jokers.freed_with(now, dug, after & ~down) if dug else (0, 0)
        down |= with_it
        down |= jokers.freed(now, after & ~down, now.jokers + gained - spent)
        down_before |= jokers.freed(now, now.held & ~down_before, now.jokers)
        worth = gained * JOKER_POINTS + (gained - spent) * jokers.promise(now)
    stuck, stuck_before = after & ~down, now.held & ~down_before
    worth += points.of_set(down) - points.of_set(down_before)
    per_point = weights.take_per_stuck_point + weights.take_per_stuck_point_in_hurry * now.hurry
    per_point += weights.crowd_take_per_stuck_point * now.crowd
    worth += per_point * (points.of_set(stuck) - points.of_set(stuck_before))
    promise = weights.take_per_stuck_card * (size_of(stuck) - size_of(stuck_before))
    promise += weights.take_per_out * (size_of(now.outs(stuck)) - size_of(now.outs(stuck_before)))
    worth += promise * (1 - now.hurry)
    if size_of(stuck) == 1:
        worth += weights.take_to_go_out + weights.crowd_take_to_go_out * now.crowd
    if now.table.stock.cards:
        worth += weights.take + weights.take_in_hurry * now.hurry + weights.crowd_take * now.crowd
        worth += weights.take_per_pile_card_left * depth
        worth += weights.take_lay_off if pile[depth].bit & now.ends else 0.0
        worth += weights.take_top_only if depth == len(pile) - 1 else 0.0
    return worth


def is_content(table: Rummy500, seat: int) -> bool:
    """Whether ending the hand now would probably win the game, or else clearly win the hand."""
    scoring = table.scoring
    made = [
        scoring.points(table.laid_by(each))
        - (scoring.points(hand.cards) if each == seat else _HELD_CARD * len(hand.cards))
        for each, hand in enumerate(table.hands)
    ]
    if winners := scoring.winners([table.scores[each] + points for each, points in enumerate(made)]):
        return seat in winners
    return made[seat] > _CLEAR_LEAD + max([0, *made[:seat], *made[seat + 1 :]])


def best_play(now: Situation) -> Move | None:
    """The meld or lay-off after which the fewest points are stuck in the hand."""
    table, hand = now.table, now.table.hands[now.seat].cards
    plays: list[Move] = []
    if now.held & (completing(now.held) | now.ends):
        plays = table.ways_to_score(now.seat, [card for card in hand if card is not JOKER])
    if now.jokers and not plays:
        plays = _joker_plays(now)
    if len(plays) < 2:
        return plays[0] if plays else None
    worths = [play_worth(now, play) for play in plays]
    return plays[worths.index(max(worths))]


def _joker_plays(now: Situation) -> list[Move]:
    """Until it is time to spend them, jokers go down only for the sake of a card that was taken."""
    table, hand = now.table, now.table.hands[now.seat].cards
    taken = table.barred if table.owed is HIDDEN else table.owed
    is_for_taken = taken is not JOKER and taken.is_among(playable(hand, table.melds_made()))
    is_due = table.owed is not HIDDEN or is_for_taken or jokers.is_time_to_spend(now)
    return table.ways_to_score(now.seat, hand) if is_due else []


def play_worth(now: Situation, play: Move) -> float:
    table, played = now.table, card_set(play.cards)
    meld = table.play_of(play).meld
    left, ends = card_set(without(table.hands[now.seat].cards, play.cards)) & EVERY_CARD, meld.ends
    stuck = left & ~now.playable(left, ends, 0 if meld.is_set else ends)
    worth = 0.1 * len(play.cards) - 0.2 * size_of(ends & ~left & (now.unseen | now.with_rivals))
    taken = table.owed.bit | table.barred.bit
    if played & taken:
        worth += 0.9
    if table.scoring.has_low_aces and played & of_rank(ACE) and meld.low == ACE:
        worth -= now.points.of_set(meld.cards[0].bit) / 2
    if spent := play.cards.count(JOKER):
        # The card that was taken goes first, so that no joker is spent on anything else before its time.
        worth += JOKER_POINTS * int(taken & (played | left & ends) != 0) - spent * jokers.promise(now)
    stuck &= ~jokers.freed(now, stuck, now.jokers - spent)
    return worth - now.points.of_set(stuck)


def play_on(
    table: Rummy500, weights: list[PolicyWeights], shown: list[CardSet], turns: int, random: Random
) -> None:
    """Play, with each seat's weights, until so many turns have ended or the hand has."""
    result = table.result
    while table.result is result and (turns > 0 or table.undecided):
        seat = table.seat
        if table.undecided or (table.players > 2 and table.chances()):
            seat = random.choice([*table.turn(), *table.chances()])
        apply_and_track(table, seat, usual_move(Situation(table, seat, shown), weights[seat], random), shown)
        if not table.has_drawn:
            turns -= 1


def apply_and_track(table: Rummy500, seat: int, move: Move, shown: list[CardSet]) -> None:
    """Make a move in a playout, and keep track of what the others have seen."""
    pile = table.pile.bits
    table.apply(seat, move)
    shown[seat] |= pile & ~table.pile.bits
