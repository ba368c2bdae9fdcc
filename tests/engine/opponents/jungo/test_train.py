import numpy as np
import pytest

from engine.opponents.jungo.compiled import blank, zeros
from engine.opponents.jungo.features import ROWS
from engine.opponents.jungo.network import MIND, NETWORK, VALUE, trained_networks
from engine.opponents.jungo.selfplay import EXAMPLE, study_values


def test_the_gradient_is_the_slope_of_the_cross_entropy():
    networks, mind, examples = zeros(2, NETWORK), blank(MIND), np.zeros(1, EXAMPLE)
    networks[0] = trained_networks()[VALUE]
    examples["count"] = 12
    examples["facts"][0, :12] = np.random.default_rng(0).choice(ROWS, 12, replace=False)

    def loss():
        # With a target of 0, the squared error is the square of the predicted chance.
        return -np.log(1 - study_values(examples, mind, networks[0], blank(NETWORK)) ** 0.5)

    study_values(examples, mind, networks[0], networks[1])
    for layer in networks.dtype.names:
        steepest = np.unravel_index(np.abs(networks[layer][1]).argmax(), networks[layer][1].shape)
        before = loss()
        networks[layer][0][steepest] += 1e-3
        assert (loss() - before) / 1e-3 == pytest.approx(networks[layer][1][steepest], rel=0.05)
        networks[layer][0][steepest] -= 1e-3
