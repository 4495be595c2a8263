"""Fitting what `strong` judges by: a network for the end of a hand."""

from array import array

import numpy as np
from sklearn.neural_network import MLPRegressor

from cardnight.engine.ai.network import SCALE
from scripts.fit_melds.self_play import SelfPlay, hands_to_play
from scripts.weights_file import save_weights

#: About the spread of a hand's margin.
POINTS = {"canasta": 1000, "rummy-500": 100}
#: The share of turns that are played by odd habits, so that the network meets the moves that a search tries.
WHIMS = 0.12
#: Each weight of an odd habit is off by this part of itself.
ODDNESS = 1.2
UNITS = 24
ROUNDS = 10
#: The lambda of temporal-difference learning: how far a position is judged by the end, and not by the next.
FARSIGHT = 0.65


class Experience:
    """The positions of many hands, in order. Each is seen by one of a pair of seats, at its turn."""

    def __init__(self, play: SelfPlay) -> None:
        self._evaluation = play.module("evaluation")
        self._usual = play.habits()
        self._odd = [play.habits(ODDNESS) for _ in range(300)]
        self.features = array("h")
        #: For each position: 1 or -1 for the seat of the pair, and the first seat's margin so far.
        self.signs, self.margins = array("b"), array("i")
        #: For each hand: where its positions end, and the first seat's margin.
        self.ends, self.outcomes = array("i"), array("i")

    def add_hand(self, play: SelfPlay) -> None:
        table, deal = play.table, play.new_deal()
        first, second = play.random.sample(range(table.players), 2)
        play.deal(deal)
        result = table.result
        while table.result is result:
            if table.seat in (first, second):
                seat, sign = table.seat, 1 if table.seat == first else -1
                self.features.extend(self._evaluation.features(table, seat, first + second - seat))
                self.signs.append(sign)
                self.margins.append(self._evaluation.margin_so_far(table, first, second))
            habits = play.random.choice(self._odd) if play.random.random() < WHIMS else self._usual
            play.play([habits] * table.players, 1)
        self.ends.append(len(self.signs))
        self.outcomes.append(play.gain(deal, first, second))

    def returns(self, estimates: np.ndarray) -> np.ndarray:
        """What each position's estimate should have been, going by those that came after it."""
        signs, margins, ends = np.array(self.signs), np.array(self.margins), np.array(self.ends)
        foreseen = margins + signs * estimates
        lengths, later = np.diff(ends, prepend=0), np.array(self.outcomes, dtype=float)
        targets = np.zeros(len(signs))
        for back in range(1, lengths.max() + 1):
            hands = lengths >= back
            at = ends[hands] - back
            targets[at] = later[hands]
            later[hands] = FARSIGHT * later[hands] + (1 - FARSIGHT) * foreseen[at]
        return signs * (targets - margins)


def network_for(seen: Experience, points: int, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """The two layers, each with its biases last, for features and margins in their own units."""
    inputs = np.frombuffer(seen.features, np.int16).reshape(len(seen.signs), -1).astype(np.float32)
    middle, spread = inputs[::7].mean(0), np.maximum(inputs[::7].std(0), 0.3)
    inputs -= middle
    inputs /= spread
    network = MLPRegressor(
        hidden_layer_sizes=(UNITS,), alpha=0.01, batch_size=512, learning_rate_init=0.002, random_state=seed
    )
    estimates = np.zeros(len(inputs))
    for step in range(ROUNDS):
        # Large batches at the end steady the weights, as a lower learning rate would.
        network.batch_size = 512 if step < ROUNDS - 3 else 8192
        network.partial_fit(inputs, (seen.returns(estimates) / points).astype(np.float32))
        estimates = network.predict(inputs) * points
        print(f"Round {step + 1}: off by {np.std(seen.returns(estimates) - estimates):.1f} points.")
    (hidden, output), (hidden_bias, output_bias) = network.coefs_, network.intercepts_
    hidden = hidden / spread[:, None]
    return 10 * np.vstack([hidden, hidden_bias - middle @ hidden]), points * np.append(
        output / 10, output_bias
    )


def whole(numbers: np.ndarray) -> list:
    return np.rint(numbers).astype(int).tolist()


def fit_judgement(game: str, hands: int, seed: int, command: str) -> None:
    plays = hands_to_play(game, hands, seed)
    seen = Experience(plays[0])
    for play in plays:
        seen.add_hand(play)
    hidden, output = network_for(seen, POINTS[game], seed)
    save_weights(game, "network", {"hidden": whole(SCALE * hidden), "output": whole(SCALE * output)}, command)
