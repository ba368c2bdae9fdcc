"""Gradient descent on a dense network."""

from itertools import pairwise

import numpy as np

from engine.opponents.geier.network import Network, Singles


class Learner:
    """A network with Adam's state. `forward` keeps what the following `descend` needs."""

    def __init__(self, widths: list[int], rng: np.random.Generator) -> None:
        self.network: Network = [
            (rng.standard_normal((inputs + 1, outputs)) / np.sqrt(inputs)).astype(np.float32)
            for inputs, outputs in pairwise(widths)
        ]
        self.network[-1] *= 0.1
        self._means = [np.zeros_like(layer) for layer in self.network]
        self._squares = [np.zeros_like(layer) for layer in self.network]
        self._inputs: list[Singles] = []
        self._steps = 0

    def forward(self, inputs: Singles) -> Singles:
        self._inputs = [inputs]
        for layer in self.network[:-1]:
            hidden = self._inputs[-1] @ layer[:-1]
            hidden += layer[-1]
            self._inputs.append(np.maximum(hidden, 0, out=hidden))
        outputs: Singles = self._inputs[-1] @ self.network[-1][:-1] + self.network[-1][-1]
        return outputs

    def descend(self, slopes: Singles, rate: float) -> None:
        """Takes one step of Adam, given the slope of the loss at each output."""
        self._steps += 1
        rate *= (1 - 0.995**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for depth in reversed(range(len(self.network))):
            layer, inputs = self.network[depth], self._inputs[depth]
            # The small constant keeps idle weights' averages out of the slow subnormal range.
            gradient = np.vstack([inputs.T @ slopes, slopes.sum(axis=0)]) + 1e-12
            if depth:
                slopes = np.dot(slopes, layer[:-1].T)
                slopes *= inputs > 0
            self._means[depth] += 0.1 * (gradient - self._means[depth])
            self._squares[depth] += 0.005 * (gradient * gradient - self._squares[depth])
            layer -= rate * self._means[depth] / (np.sqrt(self._squares[depth]) + 1e-6)
