"""Trains a 6 nimmt! agent by self-play, with actor-critic in numpy alone."""

import argparse
import os
import sys
import time
from pathlib import Path

import numpy as np
from agent import backward, forward, new_network

from hornref.env import BatchEnv, card_features

WEIGHTS = Path(__file__).with_name("weights.npz")
HANDS = 512  # in each update
LEARNING_RATE = 0.01
TRACE = 0.8  # the lambda of generalised advantage estimation
ENTROPY = 0.025  # the reward for staying undecided
HEAD = 0.2  # the reward's unit


def play_round(env, network, chance):
    """Every seat draws its cards from the network's softmax. Returns what each turn needs."""
    observations, _ = env.reset()
    turns = []
    for size in range(10, 0, -1):
        observations = observations.reshape(env.games * env.players, -1)
        hands = np.arange(len(observations))
        features = card_features(observations)[:, :size].swapaxes(0, 1)
        layers = forward(network, features.reshape(size * len(hands), -1))
        # The network has two outputs for a card: its score, and its part in the hand's value.
        scores, values = layers[-1].T.reshape(2, size, -1)
        scores = scores - scores.max(axis=0)
        log_chances = scores - np.log(np.exp(scores).sum(axis=0))
        picks = (scores + chance.gumbel(size=scores.shape)).argmax(axis=0)

        actions = observations[hands, picks].reshape(env.games, env.players) - 1
        observations, _, rewards, _ = env.step(actions)
        rewards = HEAD * (rewards - rewards.mean(axis=1, keepdims=True) / 2).ravel()
        turns.append((layers, log_chances, picks, values.sum(axis=0), rewards))
    return turns


def gradient_of(network, turns):
    """Uphill: towards the cards that did better than expected, and towards truer values."""
    gradients, advantage, next_value = [], 0, 0
    for layers, log_chances, picks, value, reward in reversed(turns):
        advantage = reward + next_value - value + TRACE * advantage
        next_value = value
        chances = np.exp(log_chances)
        picked = np.arange(len(chances))[:, None] == picks
        entropy = -(chances * log_chances).sum(axis=0)
        for_scores = advantage * (picked - chances) - ENTROPY * chances * (log_chances + entropy)
        for_values = np.broadcast_to(advantage / 20, chances.shape)
        slope = np.stack([for_scores.ravel(), for_values.ravel()], axis=1)
        gradients.append(backward(network, layers, slope))
    return [sum(parts) for parts in zip(*gradients, strict=True)]


def train(tables, hidden, updates, seed):
    chance = np.random.default_rng(seed)
    envs = [BatchEnv(HANDS // players, players, chance.integers(2**32)) for players in tables]
    network = new_network([32, *hidden, 2], chance)
    means, squares = ([np.zeros_like(weights) for weights in network] for _ in range(2))
    for update in range(1, updates + 1):
        turns = play_round(envs[update % len(envs)], network, chance)
        # Adam, with a rate that falls to nothing.
        rate = LEARNING_RATE * (1 - update / updates) * (1 - 0.99**update) ** 0.5
        for index, gradient in enumerate(gradient_of(network, turns)):
            means[index] += 0.1 * (gradient - means[index])
            squares[index] += 0.01 * (gradient**2 - squares[index])
            network[index] += rate * means[index] / (np.sqrt(squares[index]) + 1e-8)
        show_progress(update, updates)
    return network


def show_progress(done, total):
    percent = 100 * done // total
    if percent > 100 * (done - 1) // total:
        bar = f"[{'#' * (percent // 4):25}] {percent:3}%  {time.process_time():.0f} s of CPU"
        print(f"\r{bar}", end="\n" if done == total else "", file=sys.stderr, flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", default=[4], choices=range(2, 11))
    parser.add_argument("--hidden", type=int, nargs="+", default=[32, 16], help="layer widths")
    parser.add_argument("--updates", type=int, default=600)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    given = parser.parse_args()
    if min(given.updates, *given.hidden) < 1 or given.seed < 0:
        parser.error("--updates and --hidden start at 1, and --seed at 0")
    if not (given.out.parent.is_dir() and os.access(given.out.parent, os.W_OK)):
        parser.error(f"--out: {given.out.parent} is not a folder that can be written")
    np.savez(given.out, *train(given.players, given.hidden, given.updates, given.seed))


if __name__ == "__main__":
    main()
