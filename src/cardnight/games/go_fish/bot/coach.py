"""Why this rank, and why this player."""

from cardnight.engine.cards.cards import of_rank
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.engine.words.phrases import Phrase, sentences
from cardnight.games.go_fish.bot.memory import Asks
from cardnight.games.go_fish.bot.policy import chances_of_catch
from cardnight.games.go_fish.rules import GoFish


def reason(view: SeatView[GoFish], move: Move | None) -> Phrase:
    assert move is not None, "Go Fish has no moves out of turn"
    table, seat = view.position, view.viewer
    other, rank = move.numbers
    if rank not in table.recall(Asks).held[other]:
        return sentences(_holding(table, seat, rank), _prospect(table, seat, other, rank))
    mine, theirs = (table.hands[each].count_of(of_rank(rank)) for each in (seat, other))
    completes = mine + max(theirs, 1) >= table.book
    return sentences(
        Phrase("{who} asked for {rank:ranks}, and must still have at least one.", seat=other, rank=rank),
        Phrase("That completes your set.") if completes else Phrase("A catch gives you another go."),
    )


def _holding(table: GoFish, seat: int, rank: int) -> Phrase:
    cards = table.hands[seat].those_of(of_rank(rank))
    if rank in table.recall(Asks).held[seat]:
        return Phrase("You hold {cards}, and have asked for {rank:ranks} before.", cards=cards, rank=rank)
    if len(cards) + 1 == table.book:
        return Phrase("You hold {cards}, one short of a set.", cards=cards)
    return Phrase("You hold {cards}.", cards=cards)


def _prospect(table: GoFish, seat: int, other: int, rank: int) -> Phrase:
    chance, asks = chances_of_catch(table, seat, rank)[other], table.recall(Asks)
    if not chance:
        return Phrase("{who} cannot have any, so expect to go fishing.", seat=other)
    if asks.drawn_when_lacking[other][rank]:
        grounds = Phrase(
            "{who} had none, but [have|has] added {count:# card|# cards} from the stock.",
            seat=other,
            count=asks.drawn_since_lacking(other, rank),
        )
    else:
        grounds = Phrase("{who} hold[s] {count:# card|# cards}.", seat=other, count=len(table.hands[other]))
    return sentences(grounds, _odds(chance))


def _odds(chance: float) -> Phrase:
    if chance > 0.95:
        return Phrase("A catch is nearly certain.")
    if chance > 0.05:
        return Phrase("A catch is about {tenths} in 10.", tenths=min(max(round(chance * 10), 1), 9))
    return Phrase("The chance of a catch is slim.")
