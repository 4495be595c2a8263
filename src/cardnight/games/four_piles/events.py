from cardnight.engine.cards.cards import Card
from cardnight.engine.journal.events import Act, Event, Played


class StartedTopRow(Event):
    LINE = "{card} starts the top row."
    card: Card


class PlayedToRow(Played):
    LINE = "{who} play[s] {card} to row {row}."
    row: int


class TurnedWasteOver(Act):
    LINE = "{who} turn[s] the waste over."
