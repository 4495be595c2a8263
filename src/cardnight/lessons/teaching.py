"""What a teacher does at one beat: pointing at the move, and judging a try."""

from collections.abc import Sequence

from cardnight.engine.cards.randomness import stream
from cardnight.engine.game import Game, View
from cardnight.engine.journal.chain import Chain
from cardnight.engine.notation.moves import Move
from cardnight.engine.notation.parsing import parse
from cardnight.engine.recording import moves_among, steps_since
from cardnight.engine.rules.chance import Chance
from cardnight.engine.scene.layout import Lens
from cardnight.engine.scene.scene import Offer
from cardnight.engine.words.phrases import Phrase, as_phrase
from cardnight.gestures import offer_for
from cardnight.lessons.script import Beat

_NOT_THAT = Phrase("The rules allow that, but this lesson goes another way. Try what is marked.")


def next_offer(beat: Beat, view: View, tray: Sequence[str] = (), lens: Lens | None = None) -> Offer | None:
    """The offer to take next, in a view with the tray played. None if the tray has gone another way."""
    left = [_read(text, view) for text in beat.moves]
    for waiting in [_read(text, view) for batch in tray for text in batch.split(";")]:
        if waiting not in left:
            return None
        left.remove(waiting)
    for count in range(len(left), 0, -1):
        offer = offer_for(view, left[:count], lens)
        if offer is not None and offer.waits == (count < len(left)):
            return offer
    return None


def objection(beat: Beat, game: Game, seat: int, attempt: str) -> Phrase | None:
    """A kind word, unless the try comes to the same as the beat's move. The rules may raise `IllegalMove`."""
    tried = _after(game, seat, attempt)
    moves = _moves_between(game, tried)
    wanted = "; ".join(beat.moves)
    if _outcome(tried) == _outcome(_after(game, seat, wanted)) or _are_alike(moves, beat, game, seat):
        return None
    verbs = {verb.name for verb in game.position.VERBS}
    for move, words in beat.step.wrong.items():
        if move not in verbs and _outcome(_after(game, seat, move)) == _outcome(tried):
            return as_phrase(words)
    by_verb = [beat.step.wrong[move.verb] for move in moves if move.verb in beat.step.wrong]
    return as_phrase(by_verb[0]) if by_verb else _NOT_THAT


def _after(game: Game, seat: int, move: str) -> Game:
    """Every try gets the same dice, so that two can be compared."""
    twin = game.clone()
    twin.position.chance = Chance(stream("try", 0))
    twin.play(move, seat)
    return twin


def _outcome(game: Game) -> object:
    """The position, but for the order of the cards in each zone."""
    table = game.position
    facts = [getattr(table, name) for name in table.all_facts()]
    plain = [fact.since(0) if isinstance(fact, Chain) else fact for fact in facts]
    return plain, [sorted(card.index for card in zone.cards) for zone in table.zones]


def _moves_between(before: Game, after: Game) -> list[Move]:
    made = steps_since(after.position, before.position.journal.steps.length)
    return [_read(text, before) for text in moves_among(made)]


def _are_alike(moves: list[Move], beat: Beat, game: Game, seat: int) -> bool:
    """Whether the rules see nothing to choose between them, as with one card and two empty piles."""
    if not len(moves) == len(beat.moves) == 1:
        return False
    tried, wanted = moves[0], _read(beat.moves[0], game)
    return tried.cards == wanted.cards and len(game.position.distinct(seat, [tried, wanted])) == 1


def _read(text: str, table: Game | View) -> Move:
    return parse(text, table.position.VERBS).exact[0]
