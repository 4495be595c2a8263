"""A small neural network with one hidden layer. It adds up whole numbers, so every machine agrees."""

from typing import Final, final

#: The weights are stored as whole numbers, this many times too large.
SCALE: Final = 1000


@final
class Network:
    """`hidden` has a row of weights for each input and then one of biases; `output` ends with its bias."""

    def __init__(self, hidden: list[list[int]], output: list[int]) -> None:
        self._width = len(output) - 1
        self._rows = hidden
        self._output = output

    def estimate(self, inputs: list[int]) -> float:
        sums = self._rows[-1].copy()
        for at, amount in enumerate(inputs):
            if amount:
                row = self._rows[at]
                for unit in range(self._width):
                    sums[unit] += amount * row[unit]
        total = self._output[-1] * SCALE
        for unit in range(self._width):
            if sums[unit] > 0:
                total += sums[unit] * self._output[unit]
        return total / (SCALE * SCALE)
