"""Can I still win, and could I have won? The solver answers, from the hidden cards."""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from cardnight.analysis.hindsight import Hindsight, last_winnable
from cardnight.analysis.solver import USUAL_STATES, Verdict, solution_of
from cardnight.api import from_record
from cardnight.engine.rules.solitaire import PLAYER
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase
from cardnight.tables.play.state import TableState
from cardnight.tables.runtime.questions import Questions
from cardnight.tables.runtime.table import Table
from cardnight.tables.solitaires.dealing import check_is_solitaire

_SECONDS_FROM_HERE = 2.0
_SECONDS_LOOKING_BACK = 3.0
_COUNTED_APART = Phrase("That looked at the hidden cards, so a win now is counted apart.")
_COULD_HAVE_WON = template("Someone who knew the hidden cards could still have won {ago:# move|# moves} ago.")
_COULD_HAVE_WON_OR_LATER = template(
    "Someone who knew the hidden cards could still have won {ago:# move|# moves} ago, and perhaps later."
)


class Peek(NamedTuple):
    words: Phrase
    reason: Phrase
    #: How many entries of the history to take back to reach a position that can be won.
    undoes: int = 0
    #: The moves that win from there.
    line: tuple[str, ...] = ()
    #: Whether there is no point in playing on.
    is_lost: bool = False


async def peek(questions: Questions, table: Table) -> Peek:
    state = table.state
    check_is_solitaire(state.info)
    from_here, hindsight = await questions.answer(
        table, PLAYER, partial(_solved, state.started_game().record())
    )
    if from_here == "unknown":
        return Peek(Phrase("The solver could not tell in time."), Phrase("It has given nothing away."))
    await table.change(with_peek_noted)
    if from_here == "winnable":
        return Peek(Phrase("Yes, you can still win."), _COUNTED_APART, 0, tuple(map(str, hindsight.moves)))
    return _looking_back(state, hindsight)


def _solved(record: dict[str, Any]) -> tuple[Verdict, Hindsight]:
    """Solves from the current position, and from earlier ones if that is lost. It runs in a worker."""
    solution = solution_of(from_record(record), USUAL_STATES, _SECONDS_FROM_HERE)
    if solution.verdict == "lost":
        return "lost", last_winnable(record, _SECONDS_LOOKING_BACK)
    return solution.verdict, Hindsight(solution.verdict, 0, solution.moves, True)


def with_peek_noted(state: TableState) -> TableState:
    if state.deal is None or state.deal.has_peeked:
        return state
    return replace(state, deal=replace(state.deal, has_peeked=True))


def _looking_back(state: TableState, hindsight: Hindsight) -> Peek:
    if hindsight.verdict == "lost":
        return Peek(
            Phrase("No."), Phrase("Nobody could win this deal, even knowing every card."), is_lost=True
        )
    if hindsight.verdict == "unknown":
        words = Phrase("Perhaps.") if state.is_over else Phrase("No, not from here.")
        return Peek(
            words, Phrase("The solver could not tell in time whether this deal can be won."), is_lost=True
        )
    played = [entry.moves for entry in state.history.standing()]
    ago = sum(map(len, played)) - hindsight.kept
    undoes, undone = 0, list[str]()
    while len(undone) < ago:
        undone[:0] = played[undoes]
        undoes += 1
    # An entry of several moves can only be taken back whole.
    line = (*undone[: len(undone) - ago], *map(str, hindsight.moves))
    reason = Phrase(_COULD_HAVE_WON if hindsight.is_certain else _COULD_HAVE_WON_OR_LATER, ago=ago)
    return Peek(
        Phrase("Yes.") if state.is_over else Phrase("No, not from here."), reason, undoes, line, is_lost=True
    )
