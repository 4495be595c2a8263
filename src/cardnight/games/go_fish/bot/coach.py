"""Why this rank, and why this player."""

from typing import cast

from cardnight.engine.cards.cards import RANK_PLURALS, of_rank
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import View
from cardnight.engine.words.phrases import counted, show_all, who
from cardnight.games.go_fish.bot.policy import chances_of_catch, has_asked_for
from cardnight.games.go_fish.rules import GoFish


def reason(view: View, move: Move | None) -> str:
    assert move is not None, "Go Fish has no moves out of turn"
    table, seat = cast(GoFish, view.position), view.viewer
    other, rank = move.numbers
    held, plural = table.hands[seat].count_of(of_rank(rank)), RANK_PLURALS[rank]
    if has_asked_for(table, other, rank):
        completes = held + max(table.hands[other].count_of(of_rank(rank)), 1) >= table.book
        outcome = "That completes your set." if completes else "A catch gives you another go."
        return f"{who(other)} asked for {plural}, and must still have at least one. {outcome}"
    holding = f"You hold {show_all(table.hands[seat].those_of(of_rank(rank)))}"
    if has_asked_for(table, seat, rank):
        holding += f", and have asked for {plural} before"
    elif held + 1 == table.book:
        holding += ", one short of a set"
    return f"{holding}. {_prospect(table, seat, other, rank)}"


def _prospect(table: GoFish, seat: int, other: int, rank: int) -> str:
    chance = chances_of_catch(table, seat, rank)[other]
    if not chance:
        return f"{who(other)} cannot have any, so expect to go fishing."
    odds = f"about {min(max(round(chance * 10), 1), 9)} in 10" if chance > 0.05 else "slim"
    odds = "nearly certain" if chance > 0.95 else odds
    if had_drawn := table.drawn_when_lacking[other][rank]:
        since = counted(table.cards_drawn[other] - had_drawn, "card")
        return f"{who(other)} had none, but [have|has] added {since} from the stock, so a catch is {odds}."
    return f"{who(other)} hold[s] {counted(len(table.hands[other]), 'card')}, so a catch is {odds}."
