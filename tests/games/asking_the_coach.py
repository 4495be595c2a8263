"""The coach's reason for any move, as its seat would read it."""

from cardnight.engine.parsing import parse
from cardnight.engine.phrases import Voice
from cardnight.engine.reading import meant_move


def move_named(game, text):
    return meant_move(parse(text, game.table.VERBS), game.table, game.turn[0])


def reason(game, text):
    view = game.view(game.turn[0])
    return Voice(you=view.seat).say(view.info.coach(view, move_named(game, text)))
