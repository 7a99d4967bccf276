"""A small network that scores each card of a hand."""

from itertools import pairwise

import numpy as np

from hornref.env import card_features


def new_network(sizes, chance):
    """A matrix and a bias for each layer, in one list."""
    network = []
    for inputs, outputs in pairwise(sizes):
        network += [chance.normal(0, inputs**-0.5, (inputs, outputs)), np.zeros(outputs)]
    return [weights.astype(np.float32) for weights in network]


def forward(network, inputs):
    """The values of every layer, from the inputs to the outputs."""
    layers = [inputs]
    for index in range(0, len(network), 2):
        layer = layers[-1] @ network[index]
        layer += network[index + 1]
        if index + 2 < len(network):
            layer *= layer > 0
        layers.append(layer)
    return layers


def backward(network, layers, slope):
    """The gradient of each of the network's arrays, given that of its outputs."""
    gradient = []
    for index in reversed(range(len(layers) - 1)):
        gradient[:0] = layers[index].T @ slope, np.ones(len(slope), np.float32) @ slope
        if index:
            slope = slope @ network[2 * index].T
            slope *= layers[index] > 0
    return gradient


def best_cards(network, observations):
    """The action with the highest score, for one observation or for an array of them."""
    hands, features = observations[..., :10], card_features(observations)
    outputs = forward(network, features.reshape(hands.size, -1))[-1]
    scores = np.where(hands > 0, outputs[:, 0].reshape(hands.shape), -np.inf)
    return np.take_along_axis(hands, scores.argmax(axis=-1, keepdims=True), axis=-1)[..., 0] - 1
