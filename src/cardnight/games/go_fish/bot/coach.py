"""Why this rank, and why this player."""

from typing import Final

from cardnight.engine.ai.coaching import in_tenths
from cardnight.engine.cards.cards import of_rank
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, sentences
from cardnight.games.go_fish.bot.memory import Asks
from cardnight.games.go_fish.bot.policy import chances_of_catch
from cardnight.games.go_fish.rules import GoFish

#: Chances of a catch that are this close count as level.
_LEVEL: Final = 0.02
_LONG_SHOT: Final = 0.25


def reason(view: SeatView[GoFish], move: Move | None) -> Phrase:
    assert move is not None, "Go Fish has no moves out of turn"
    table, seat = view.position, view.viewer
    other, rank = move.numbers
    if rank not in table.recall(Asks).held[other]:
        return _for_a_guess(view, move)
    mine, theirs = (table.hands[each].count_of(of_rank(rank)) for each in (seat, other))
    completes = mine + max(theirs, 1) >= table.book
    return sentences(
        Phrase("{who} asked for {rank:ranks}, and must still have at least one.", seat=other, rank=rank),
        Phrase("That completes your set.") if completes else Phrase("A catch gives you another go."),
    )


def _for_a_guess(view: SeatView[GoFish], move: Move) -> Phrase:
    table, seat = view.position, view.viewer
    other, rank = move.numbers
    chances = {ask: _chance(table, seat, ask) for ask in view.legal_moves}
    chance, best = _chance(table, seat, move), max(chances.values())
    gain, odds = _gain(table, seat, rank), _odds(chance)
    secrecy = _secrecy(table, seat, rank) if table.hands[seat].count_of(~of_rank(rank)) else None
    if not best:
        return sentences(Phrase("Nobody can have what you need, so you must go fishing."), secrecy)
    if not chance:
        return secrecy or Phrase("It sends you fishing, and keeps your other ranks a secret.")
    if chance > best - _LEVEL:
        words = template("No other ask is likelier to succeed: the chance is {odds}.")
        return sentences(Phrase(words, odds=odds), gain)
    if rank in table.recall(Asks).held[seat] and gain:
        return _for_a_guard(table, seat, move, max(chances, key=chances.__getitem__))
    for_the_rank = [each for ask, each in chances.items() if ask.last_number == rank]
    whom = None
    if chance == max(for_the_rank) > min(for_the_rank):
        whom = Phrase("Nobody is likelier than {who} to have one.", seat=other)
    if (gain or secrecy) and chance < _LONG_SHOT:
        return sentences(gain, secrecy, whom, Phrase("That is worth a long shot of {odds}.", odds=odds))
    if gain or secrecy:
        return sentences(gain, secrecy, whom, Phrase("The chance is {odds}.", odds=odds))
    return sentences(whom, Phrase("The chance is {odds}, and a catch gives you another go.", odds=odds))


def _for_a_guard(table: GoFish, seat: int, ask: Move, likeliest: Move) -> Phrase:
    other, rank = ask.numbers
    chance = _chance(table, seat, ask)
    threat = template(
        "You have shown that you hold {rank:ranks}, so if {who} [have|has] drawn one you lose yours unless "
        "you ask first."
    )
    if likeliest.last_number not in table.recall(Asks).held[seat]:
        odds = template("The chance is {odds}, but a likelier ask would give away another of your ranks.")
    elif chance < _LONG_SHOT:
        odds = template("That is worth a long shot of {odds}.")
    else:
        odds = template("The chance is {odds}.")
    return sentences(
        _gain(table, seat, rank), Phrase(threat, seat=other, rank=rank), Phrase(odds, odds=_odds(chance))
    )


def _chance(table: GoFish, seat: int, ask: Move) -> float:
    other, rank = ask.numbers
    return 1.0 if rank in table.recall(Asks).held[other] else chances_of_catch(table, seat, rank)[other]


def _gain(table: GoFish, seat: int, rank: int) -> Phrase | None:
    held = table.hands[seat].count_of(of_rank(rank))
    if held + 1 >= table.book:
        return Phrase("A catch completes your set of {rank:ranks}.", rank=rank)
    if held > 1:
        return Phrase("You hold {n:word} {rank:ranks}, so a catch brings a set close.", n=held, rank=rank)
    return None


def _secrecy(table: GoFish, seat: int, rank: int) -> Phrase | None:
    if rank in table.recall(Asks).held[seat]:
        return Phrase("You have asked for {rank:ranks} before, so this gives nothing away.", rank=rank)
    return None


def _odds(chance: float) -> Phrase:
    if chance > 0.95:
        return Phrase("better than 9 in 10")
    if chance > 0.05:
        return Phrase("about {tenths} in 10", tenths=in_tenths(chance))
    return Phrase("less than 1 in 10")
