"""The coach's reason for any move, as its seat would read it."""

from cardnight.engine.notation.parsing import parse
from cardnight.engine.rules.resolve_move import meant_move
from cardnight.engine.words.phrases import Voice


def move_named(game, text):
    return meant_move(parse(text, game.position.VERBS), game.position, game.turn[0])


def reason(game, text):
    view = game.view(game.turn[0])
    return Voice(you=view.seat).say(view.info.coach(view, move_named(game, text)))
