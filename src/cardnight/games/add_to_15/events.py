from cardnight.engine.journal.events import TurnedUp


class TurnedUpExtra(TurnedUp):
    LINE = "{who} turn[s] up {card} as an extra card."
