"""No grab is announced until the round is over: noticing that a spoon has gone is the game."""

from cardnight.engine.journal.events import Act, Dealt


class StartedPassing(Dealt):
    LINE = "{who} deal[s], and start[s] the cards moving."


class TookFirstSpoon(Act):
    LINE = "{who} took the first spoon."
    rank: int


class TookLastSpoon(Act):
    LINE = "{who} took the last one."
