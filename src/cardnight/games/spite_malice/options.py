from typing import Final

from cardnight.engine.rules.options import DEAL, ENDING, SPECIAL, TURN, Option, Value, switch

_GOALS: Final = (15, 5, 8, 10, 12, 13, 20, 25)

OPTIONS: Final = (
    Option("goal", "Goal piles", {size: f"{size} cards each" for size in _GOALS}, topic=DEAL),
    Option(
        "centre_piles", "Centre piles", {0: "Any number", 3: "Three at most", 4: "Four at most"}, topic=TURN
    ),
    switch("free_wilds", "A wild card can stand for any rank, and a pile takes any number of them", SPECIAL),
    switch("must_play_aces", "You cannot end your turn while you could play an ace", TURN),
    switch("reshuffle", "If the game stalls, the centre piles are shuffled to make a new stock", ENDING),
    switch("no_jokers", "There are no jokers, so only kings are wild", SPECIAL),
    switch("highest_starts", "Whoever shows the highest goal card plays first", DEAL),
    switch("shuffle_finished", "A finished centre pile is shuffled into the stock at once", TURN),
)

PRESETS: Final[dict[str, dict[str, Value]]] = {
    "classic": {
        "goal": 20,
        "centre_piles": 3,
        "free_wilds": True,
        "no_jokers": True,
        "highest_starts": True,
        "shuffle_finished": True,
    },
    "quick": {"goal": 5},
    "young-players": {"goal": 8},
}

BOOK: Final = (
    "Classic follows the main version on pagat.com, which notes that most printed books give a rather "
    "different game. It calls a draw when the stock runs out; here play goes on until everyone passes. "
    "Three centre piles are kept for any number of players."
)
