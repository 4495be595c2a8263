"""Positions for the tests of Spite 'n' Malice."""

import cardnight
from cardnight.engine.cards.cards import card_named

TO_JACK = "AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC"


def position(hand, centre=(), goal="9D 9S", discards=(), stock=None, rival_hand="QS", **options):
    """Seat 0's turn, of two. Piles are given bottom first; with a `stock`, other cards are out of reach."""
    game = cardnight.new_game("spite-malice", 2, options, seed=0)
    table = game.position
    spare = list(table.deck)
    for zone in table.zones:
        zone.fill([])
    placed = [(table.hands[0], hand), (table.hands[1], rival_hand), (table.goals[0], goal)]
    placed += [(table.goals[1], "TS TS"), (table.stock, stock or "")]
    placed += [*zip(table.centre, centre, strict=False), *zip(table.discards[0], discards, strict=False)]
    for zone, text in placed:
        zone.fill([spare.pop(spare.index(card_named(word))) for word in text.split()])
    (table.stock if stock is None else table.discards[1][0]).fill(spare)
    table.scores = [len(pile) for pile in table.goals]
    table.mark_outset()
    table.settle()
    return game
