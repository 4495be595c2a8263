"""Positions for the tests of Casino."""

import cardnight
from cardnight.engine.cards.cards import DECK, card_named
from cardnight.testing.staging import stacked


def deal(first, second, table, **options):
    return cardnight.new_game("casino", 2, options, seed=0, chance=[stacked(first, second, then=table)])


def named(text):
    return [card_named(word) for word in text.split()]


def last_two_cards(first, second, loose, taken_by_first, scores=(0, 0), **options):
    """The end of a round in which seat 1 took last, and has all the cards that are not named."""
    game = cardnight.new_game("casino", seed=0, scores=scores, options=options)
    table = game.position
    zones = [*table.hands, table.loose, table.taken[0]]
    for zone, text in zip(zones, (first, second, loose, taken_by_first), strict=True):
        zone.fill(named(text))
    table.taken[1].fill([card for card in DECK if not any(zone.holds(card) for zone in zones)])
    table.stock.fill([])
    table.last_taker = 1
    table.mark_outset()
    return game


def buttons(game, *picks):
    scene = game.view(game.turn[0]).scene(picked=picks)
    return [offer.label for offer in scene.offers if offer.picks == list(picks) and not offer.refusal]
