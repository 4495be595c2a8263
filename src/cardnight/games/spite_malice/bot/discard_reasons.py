"""Why a discard is good: why that card, why that pile, and why a card that fits is not played first."""

from typing import Final

from cardnight.engine.cards.cards import Card, without
from cardnight.engine.notation.moves import Move
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, sentences
from cardnight.games.spite_malice.bot.goal_distance import nearest_below, ranks_needed
from cardnight.games.spite_malice.bot.steps import fit_at, standings
from cardnight.games.spite_malice.centre import is_wild, rank_of
from cardnight.games.spite_malice.rules import SpiteAndMalice
from cardnight.games.spite_malice.verbs import PLAY, PLAY_TOP

#: A pile that is this few cards short of a rival's goal card is worth a word.
_NEAR: Final = 4


def for_a_discard(table: SpiteAndMalice, seat: int, move: Move) -> Phrase:
    kept = without(table.hands[seat].cards, [move.card])
    return sentences(
        _for_the_card(table, seat, move.card, kept),
        _for_the_pile(table, seat, move, kept),
        _pile_passed_over(table, seat, move, kept),
        _play_held_back(table, seat, move.card),
    )


def _is_on_the_way(table: SpiteAndMalice, seat: int, card: Card) -> bool:
    """Whether the nearest pile needs it before the seat's goal card."""
    goal = table.goals[seat].top
    if is_wild(goal):
        return True
    height = nearest_below(goal.rank, standings(table))
    if not height and table.free_pile() is None:
        height = max([len(pile) for pile in table.centre])
    return ranks_needed(height, goal.rank) >> card.rank & 1 == 1


def _for_the_card(table: SpiteAndMalice, seat: int, card: Card, kept: list[Card]) -> Phrase | None:
    if is_wild(card) and not table.left_to_draw():
        return Phrase("A wild card plays just as well from a discard pile.")
    if is_wild(card):
        return Phrase("A wild card plays just as well from a discard pile, and you draw a card in its place.")
    if any(rank_of(other) == card.rank for other in kept):
        return Phrase("You hold another {rank:rank}, so you can spare this one.", rank=card.rank)
    if not _is_on_the_way(table, seat, card):
        line = template("You do not need {card} to reach your goal card, {goal}.")
        return Phrase(line, card=card, goal=table.goals[seat].top)
    return None


def _for_the_pile(table: SpiteAndMalice, seat: int, move: Move, kept: list[Card]) -> Phrase:
    card, pile = move.card, table.own_pile(seat, move.number).cards
    if not pile:
        return Phrase("That pile is empty, so {card} stays in reach and buries nothing.", card=card)
    top = pile[-1]
    in_reach = kept + [other.top for other in table.discards[seat] if other.cards and other.cards is not pile]
    if is_wild(card) and is_wild(top):
        line = template("It covers another wild card, so you can still play both.")
    elif is_wild(card):
        line = template("It covers {top}, but a wild card is easy to play off again.")
    elif not is_wild(top) and top.rank == card.rank + 1:
        line = template("{card} and then {top} can be played off that pile in one go.")
    elif top.rank == card.rank:
        line = template("It covers another {rank:rank}, so no rank goes out of your reach.")
    elif is_wild(top):
        return _for_covering_a_wild(table, seat, move, in_reach)
    elif any(other.rank == top.rank for other in in_reach):
        line = template("It covers {top}, but you have another {top_rank:rank} in reach.")
    elif not _is_on_the_way(table, seat, top):
        line = template("It covers {top}, which you can do without for this goal card.")
    elif top.rank == card.rank + 2:
        line = template("{card} is lower than {top}, so a centre pile may take them in turn.")
    elif kept:
        line = template("It covers {top}, but that lets you keep {kept} in your hand.")
    else:
        line = template("It covers {top}, but your turn must end with a discard.")
    return Phrase(line, card=card, rank=card.rank, top=top, top_rank=top.rank, kept=kept)


def _for_covering_a_wild(table: SpiteAndMalice, seat: int, move: Move, in_reach: list[Card]) -> Phrase:
    others = [pile.cards for pile in table.discards[seat] if pile is not table.own_pile(seat, move.number)]
    tops = [pile[-1] for pile in others if pile and not is_wild(pile[-1])]
    needed = [card for card in tops if _is_on_the_way(table, seat, card)]
    scarce = [card for pile in others for card in pile if fit_at(table).scarce_ranks >> card.rank & 1]
    if any(is_wild(card) for card in in_reach):
        line = template("It covers a wild card, but you have another in reach.")
    elif needed:
        line = template("It covers a wild card, but leaves {needed:and} free for the run to your goal card.")
    elif scarce:
        line = template("It covers a wild card, but keeps clear of {scarce:and}, which no wild can replace.")
    else:
        line = template("It covers a wild card, but leaves {tops:and} free to be played.")
    return Phrase(line, needed=needed, scarce=scarce, tops=tops)


def _pile_passed_over(table: SpiteAndMalice, seat: int, move: Move, kept: list[Card]) -> Phrase | None:
    """Why a card goes out of order, when another pile looks made for it."""
    card, pile, piles = move.card, table.own_pile(seat, move.number), table.discards[seat]
    if is_wild(card) or not pile.cards or rank_of(pile.top) - card.rank in (0, 1):
        return None
    tops = [other.top for other in piles if other.cards]
    in_reach = [rank_of(other) for other in kept + tops]
    for top in tops:
        if not is_wild(top) and top.rank == card.rank + 1 and in_reach.count(top.rank) == 1:
            return Phrase(
                "On {top} it would cover the only {rank:rank} in your reach.", top=top, rank=top.rank
            )
    if len(tops) < len(piles):
        return Phrase("That saves an empty pile for a card with nowhere else to go.")
    return None


def _play_held_back(table: SpiteAndMalice, seat: int, thrown: Card) -> Phrase | None:
    rival = table.left_of(seat)
    theirs = table.goals[rival].top
    nearest = nearest_below(rank_of(theirs), standings(table))
    plays = [move for move in table.moves(seat) if move.form is PLAY or move.form is PLAY_TOP]
    cards = [table.card_played(seat, move) for move in plays]
    fitting = [card for card in cards if not is_wild(card)]
    for card in fitting:
        if not is_wild(theirs) and nearest < card.rank < theirs.rank <= card.rank + _NEAR:
            line = template("Do not play {card}, as it would bring a pile nearer to {whose} {theirs}.")
            return Phrase(line, card=card, seat=rival, theirs=theirs)
    for card in fitting:
        if card is not thrown and fit_at(table).scarce_ranks >> card.rank & 1:
            line = template("Save {card} for a run to a goal card, as no wild card can stand for it.")
            return Phrase(line, card=card)
    return None
