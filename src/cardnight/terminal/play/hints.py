"""The coach's advice, as it is shown at the prompt."""

from typing import NamedTuple

from cardnight.bots.coach import hint
from cardnight.engine.cards.cards import RANK_PLURALS, SUIT_NAMES
from cardnight.engine.game import View
from cardnight.engine.notation.grammar import RANK, SUIT
from cardnight.engine.notation.moves import Move
from cardnight.engine.words.phrases import Voice


class Suggestion(NamedTuple):
    #: The move as it would be typed, or "" to let a chance go.
    entry: str
    words: str


def suggested(view: View, voice: Voice) -> Suggestion:
    if not view.legal_moves:
        return Suggestion("", "Hint: let it go. You have no move to make just now.")
    moves, reason = hint(view)
    advised = "; ".join(as_people_type(move, voice) for move in moves) or "let it go"
    entry = "; ".join(move.text for move in moves)
    return Suggestion(entry, f"Hint: {advised}. {voice.say(reason)} Type ok to do that.")


def as_people_type(move: Move, voice: Voice) -> str:
    cards = {card.text: voice.card(card) for card in move.cards}
    words = [cards.get(word, word) for word in move.text.split()]
    parts = () if move.form is None else move.form.parts
    for at, part in enumerate(parts, 1):
        if part.repeats:
            break
        if part is SUIT:
            words[at] = SUIT_NAMES[move.numbers[-1]]
        elif part is RANK:
            words[at] = RANK_PLURALS[move.numbers[-1]]
        elif part.usage == "SEAT":
            words[at] = voice.name(move.number)
    return " ".join(words)
