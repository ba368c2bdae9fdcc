import numpy as np
import pytest

from engine.opponents.geier import network
from engine.opponents.geier.train import duel, group
from engine.opponents.geier.train.learner import Learner


def test_a_learner_fits_a_curve_and_the_fast_pass_agrees_with_it():
    rng = np.random.default_rng(1)
    inputs = (rng.standard_normal((200, 7)) * (rng.random((200, 7)) < 0.7)).astype(np.float32)
    wanted = abs(inputs[:, :1]) - inputs[:, 1:2]
    learner = Learner([7, 16, 9, 1], rng)
    for _ in range(300):
        learner.descend(learner.forward(inputs) - wanted, 0.01)
    assert abs(learner.forward(inputs) - wanted).mean() < 0.05
    assert network.run(learner.network, inputs) == pytest.approx(learner.forward(inputs), abs=1e-4)


def test_training_makes_every_network_that_is_shipped(monkeypatch):
    monkeypatch.setattr(duel, "BATCH", 8)
    monkeypatch.setattr(duel, "CHUNK", 50)
    rng = np.random.default_rng(1)
    trained = dict(duel.train(1e-9, rng)) | dict(group.train(1e-9, rng))
    assert set(trained) == {path.stem for path in network.WEIGHTS.iterdir()}
    for name, layers in trained.items():
        assert [layer.shape for layer in layers] == [layer.shape for layer in network.load(name)]
        assert all(np.isfinite(layer).all() for layer in layers)
