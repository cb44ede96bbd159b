import numpy as np
import pytest

from truhla.engines.dense import Descent, gradient, layers, random_weights, revive

WIDTHS = (6, 16, 8, 2)


def outputs(weights, inputs):
    for matrix in layers(weights, WIDTHS):
        sums = inputs @ matrix[:-1] + matrix[-1]
        inputs = np.maximum(sums, 0)
    return sums


def test_the_gradient_is_the_slope_of_the_loss():
    random = np.random.default_rng(1)
    weights, inputs, targets = random_weights(WIDTHS, random), random.random((8, 6)), random.random((8, 2))

    def loss(weights):
        return ((outputs(weights, inputs) - targets) ** 2).sum() / 2 / len(inputs)

    nudge = random.normal(0, 1e-7, len(weights))
    slope = gradient(weights, WIDTHS, inputs, lambda found: found - targets)
    assert slope @ nudge == pytest.approx(loss(weights + nudge) - loss(weights), rel=0.01)


def test_dead_units_learn_again_once_revived_and_the_outputs_stay():
    random = np.random.default_rng(1)
    weights, inputs = random_weights(WIDTHS, random), random.random((64, 6))
    first, second, _ = layers(weights, WIDTHS)
    first[-1, :3] = second[-1, :2] = -100
    before = outputs(weights, inputs)
    revive(weights, WIDTHS, inputs, random)
    assert outputs(weights, inputs) == pytest.approx(before)
    _, onward, last = layers(gradient(weights, WIDTHS, inputs, np.ones_like), WIDTHS)
    assert onward.any(axis=1).all()
    assert last.all()


def test_descent_finds_what_hides_in_the_difference_of_nearly_equal_inputs():
    random = np.random.default_rng(1)
    inputs = (random.random((256, 1)) + 0.02 * random.normal(size=(256, 6))).astype(np.float32)
    targets = 30 * (inputs[:, :2] - inputs[:, 2:4])
    descent = Descent(random_weights(WIDTHS, random), WIDTHS)
    for rate in np.linspace(0.02, 0, 600).tolist():
        descent.step(gradient(descent.weights, WIDTHS, inputs, lambda found: found - targets), rate)
    assert np.std(outputs(descent.weights, inputs) - targets) < 0.05 * np.std(targets)
