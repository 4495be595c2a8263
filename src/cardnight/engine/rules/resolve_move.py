"""From what was typed to the one legal move that it means."""

from cardnight.engine.errors import AmbiguousMove, IllegalMove, listing, quoted
from cardnight.engine.notation.moves import Move
from cardnight.engine.notation.parsing import Entry
from cardnight.engine.rules.rules import Rules
from cardnight.engine.words.phrases import PlainVoice, Words, as_phrase


def refused(words: Words, seat: int | None = None) -> IllegalMove:
    error = IllegalMove(PlainVoice(you=seat).say(words))
    error.phrase = as_phrase(words)
    return error


def meant_move(entry: Entry, table: Rules, seat: int) -> Move:
    """An exact reading wins; failing that, the only legal way to fill in what was left out."""
    for readings in (entry.exact, entry.completed):
        legal = table.distinct(seat, [move for move in readings if table.why_not(seat, move) is None])
        if len(legal) == 1:
            return legal[0]
        if legal:
            error = AmbiguousMove(f"{quoted(entry.text)} could be {listing(legal)}.")
            error.readings = tuple([move.text for move in legal])
            raise error
    raise refused(table.why_not(seat, _likeliest(entry, table, seat)) or "", seat)


def _likeliest(entry: Entry, table: Rules, seat: int) -> Move:
    """The reading whose refusal will teach most: with no verb given, one of a verb that is open now."""
    readings = entry.exact + entry.completed
    open_verbs = set() if entry.names_verb else {move.verb for move in table.legal_moves(seat)}
    return next((move for move in readings if move.verb in open_verbs), readings[0])
