"""Prints, as JSON, the steps a CPU-second of one environment, with its child process counted."""

import json
import os
import sys
import time
from pathlib import Path

import botcade  # noqa: F401
import gymnasium
import numpy as np

GAMES = 256
# The lengths are in CPU-seconds, so that a busy machine does not cut the warm-up short.
ROUNDS, ROUND_SECONDS, WARM_UP_SECONDS = 5, 0.5, 2


def cpu_seconds(pid):
    """The time of this process, and of all the threads of `pid` and of its descendants."""
    tasks = list(Path(f"/proc/{pid}/task").iterdir())
    own = sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9
    children = " ".join((task / "children").read_text() for task in tasks).split()
    return own + sum(cpu_seconds(child) for child in children)


def rate(step):
    """The median of several rounds. `step` returns how many steps of games it has played."""
    rates = []
    for seconds in [WARM_UP_SECONDS, *[ROUND_SECONDS] * ROUNDS]:
        steps, began = 0, cpu_seconds(os.getpid())
        while (used := cpu_seconds(os.getpid()) - began) < seconds:
            until = time.perf_counter() + 0.2
            while time.perf_counter() < until:
                steps += step()
        rates.append(steps / used)
    return float(np.median(rates[1:]))


def measure(id, keywords):
    random = np.random.default_rng(1)

    def choose(_observations, masks):
        if masks.all():
            return random.integers(masks.shape[1], size=len(masks))
        return (random.random(masks.shape) * masks).argmax(1)

    opponents = [choose if name == "python" else name for name in keywords.pop("opponents", [])]
    envs = gymnasium.make_vec(id, GAMES, opponents=opponents, **keywords)
    masks, restarting = envs.reset(seed=1)[1]["action_mask"], 0

    def step():
        nonlocal masks, restarting
        # A game that restarts in this step plays no move, and is not counted.
        played = GAMES - restarting
        is_simultaneous = envs.spec.name in ("Snake", "Battlesnake")
        actions = random.integers(4, size=GAMES) if is_simultaneous else choose(None, masks)
        _, _, terminated, truncated, info = envs.step(actions)
        masks, restarting = info["action_mask"], np.count_nonzero(terminated | truncated)
        return played

    return rate(step)


if __name__ == "__main__":
    print(json.dumps(measure(sys.argv[1], json.loads(sys.argv[2]))))
