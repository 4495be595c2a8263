"""Staging what the second seat did, and asking what the first makes of it."""

from itertools import product

from cardnight.engine.cards.randomness import stream
from cardnight.engine.journal.events import Reported
from cardnight.engine.rules.chance import Chance
from cardnight.engine.words.phrases import Phrase


def after_hands(game, events, hands=5):
    """The first seat's view, once this hand and those before it have each had these events."""
    table = game.position
    for _ in range(hands):
        table.announce(Reported(Phrase("{who} went out.", seat=0)))
        table.journal.begin_hand()
        for event in events:
            table.announce(event)
    return game.view(0)


def chance_of(habit, habits, view):
    reading = habits.read_seats(view.position)[1]
    return reading.mean([float(habit in character) for character in product(*habits.HABITS)])


def mean_of_deals(measure, view, samples=150):
    """`measure` is given the strategy, and a sample that it has just dealt."""
    strategy, sampler = view.info.strategy(view, view.info.policy, stream("test", 1)), view.sampler()
    strategy.candidates()
    total = 0
    for _ in range(samples):
        sample = strategy.deal(sampler)
        sample.chance = Chance(strategy.random.fork())
        total += measure(strategy, sample)
    return total / samples
