"""Small dense networks and the file that holds them."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from engine.opponents.geier.layout import Floats
from engine.opponents.machine_code import njit

Singles = NDArray[np.float32]
Network = list[Singles]  # a matrix for each layer, with the biases as its last row

WEIGHTS = Path(__file__).with_name("weights")


@cache
def load(name: str) -> Network:
    with np.load(WEIGHTS / f"{name}.npz") as layers:
        return [layers[key].astype(np.float32) for key in layers.files]


def save(network: Network, name: str, folder: Path) -> None:
    np.savez(folder / f"{name}.npz", *(layer.astype(np.float16) for layer in network))


def run(network: Network, inputs: Singles) -> Singles:
    for layer in network[:-1]:
        inputs = _apply(layer, inputs, 0.0)
    return _apply(network[-1], inputs, -np.inf)


def sigmoid(logits: Singles) -> Floats:
    chances: Floats = 0.5 + 0.5 * np.tanh(logits.astype(np.float64) / 2)
    return chances


def softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    mix: Floats = odds / odds.sum(axis=-1, keepdims=True)
    return mix


@njit(fastmath={"contract"})
def _apply(layer: Singles, inputs: Singles, floor: float) -> Singles:
    """Applies one layer, skipping the inputs that are zero, as most are. Unlike BLAS, it starts no threads."""
    width, height = inputs.shape[1], layer.shape[1]
    outputs = np.empty((len(inputs), height), np.float32)
    live = np.empty(width + 1, np.uint32)
    least = np.float32(floor)
    for row in range(len(inputs)):
        count = 0
        for i in range(width):
            live[count] = i
            count += inputs[row, i] != 0
        for j in range(height):
            outputs[row, j] = layer[width, j]
        for k in range(0, count - 3, 4):
            a, b, c, d = live[k], live[k + 1], live[k + 2], live[k + 3]
            p, q, r, s = inputs[row, a], inputs[row, b], inputs[row, c], inputs[row, d]
            for j in range(height):
                outputs[row, j] += p * layer[a, j] + q * layer[b, j] + r * layer[c, j] + s * layer[d, j]
        for k in range(count - count % 4, count):
            a = live[k]
            p = inputs[row, a]
            for j in range(height):
                outputs[row, j] += p * layer[a, j]
        for j in range(height):
            outputs[row, j] = max(outputs[row, j], least)
    return outputs
