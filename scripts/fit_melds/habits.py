"""Tuning the rules of thumb by simultaneous perturbation: nudge every weight at random, play the result
against its opposite, and move a little towards the winner."""

import json
import re
from typing import Any

from cardnight.engine.ai.weights import FILE_NAME
from scripts.fit_melds.self_play import SelfPlay
from scripts.weights_file import save_weights

#: The least by which a weight is nudged, by the first pattern that is in its name.
LEAST_NUDGES = {
    "canasta": {
        "stock": 0.01,
        "chance": 0.06,
        "pile_card|per_point|_card_left|leave.*card": 0.04,
        "risk|per_": 0.15,
        "": 0.4,
    },
    "rummy-500": {
        "patience_": 0.008,
        "point|^haul|patience": 0.05,
        "take_per": 0.3,
        "^take|pair$|meld": 0.9,
        "^keep": 0.1,
        "": 0.02,
    },
}
DEALS_A_TRIAL = 4


class Weights:
    """As they stand in the source, which a compiled copy may lag behind."""

    def __init__(self, play: SelfPlay) -> None:
        self._play = play
        self.values = json.loads((play.folder / "bot" / FILE_NAME).read_bytes())["policy"]["weights"]
        self._least = {
            name: next(least for part, least in LEAST_NUDGES[play.game].items() if re.search(part, name))
            for name in self.values
        }

    def nudges(self, names: list[str]) -> dict[str, float]:
        sizes = {name: max(0.3 * abs(self.values[name]), self._least[name]) for name in names}
        return {name: size if self._play.random.random() < 0.5 else -size for name, size in sizes.items()}

    def habits(self, nudges: dict[str, float] | None = None, times: float = 1.0) -> Any:
        nudged = {name: value + times * (nudges or {}).get(name, 0.0) for name, value in self.values.items()}
        return self._play.module("policy_weights").PolicyWeights(**nudged)


def fit_habits(game: str, players: int, hands: int, pace: float, seed: int, command: str) -> None:
    play = SelfPlay(game, players, seed)
    weights = Weights(play)
    before = weights.habits()
    # Two seats cannot tell how to treat a partner, and four are asked nothing else.
    names = [name for name in weights.values if ("partner" in name) == (players == 4)]
    trials, spread = hands // (2 * DEALS_A_TRIAL), 0.0
    for trial in range(trials):
        nudges = weights.nudges(names)
        up, down = weights.habits(nudges), weights.habits(nudges, -1)
        margin = sum(play.margin(up, down) for _ in range(DEALS_A_TRIAL))
        spread += (abs(margin) - spread) / (trial + 1)
        stride = pace * (1 - trial / trials) * margin / (spread or 1)
        for name, nudge in nudges.items():
            weights.values[name] += stride * nudge
    save_weights(game, "policy", {name: round(value, 3) for name, value in weights.values.items()}, command)
    after, deals = weights.habits(), hands // 40
    gain = sum(play.margin(after, before) for _ in range(deals)) / deals
    print(f"The new weights gain {gain:+.1f} points a hand.")
