"""A batch as one learner sees it, with the turns of opponents that are Python functions played."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from botcade._batch import ACTS, RESTART, TERMINATED, TRUNCATED, WAITS, Batch, FilePath

Policy = Callable[[NDArray[np.uint8], NDArray[np.int8]], Any]
Opponents = Sequence[FilePath | Policy] | FilePath | Policy


def listed(opponents: Opponents) -> Sequence[Any]:
    """A single opponent need not be given in a list."""
    return opponents if isinstance(opponents, list | tuple) else [opponents]


class Step(NamedTuple):
    """Each array is by game."""

    observations: NDArray[np.uint8]
    rewards: NDArray[np.float64]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    masks: NDArray[np.int8]
    scores: NDArray[np.float64]


class Learner:
    def __init__(self, num_envs: int | None, opponents: Opponents = (), **keywords: Any) -> None:
        """With `num_envs` None there is one game, and a policy is shown it without a batch."""
        self._policies: list[Policy] = [one for one in listed(opponents) if callable(one)]
        self._is_single = num_envs is None
        bots = [None if callable(one) else one for one in listed(opponents)]
        self.batch = Batch(1 if num_envs is None else num_envs, bots, **keywords)
        self._finishes_games = bool(keywords.get("record"))
        self._returns = np.zeros(self.batch.shape[1])

    def reset(self, seed: int | Sequence[int | None] | None, rng: np.random.Generator) -> Step:
        self._block = self.batch.reset(seed, rng)
        return self._settle(np.ones(self.batch.shape[1], np.bool_))

    def step(self, actions: ArrayLike, restarts: NDArray[np.bool_]) -> Step:
        """Plays `actions`, but starts the next episode in the games that `restarts` marks."""
        choices = self.batch.holds()
        choices[0] = self.batch.checked(actions, len(restarts))
        self._ask_policies(choices)
        return self._send(choices, restarts)

    def restart(self, restarts: NDArray[np.bool_]) -> Step:
        """Starts the next episode in the games that `restarts` marks. The others wait."""
        return self._send(self.batch.holds(), restarts)

    def _send(self, choices: NDArray[np.int32], restarts: NDArray[np.bool_]) -> Step:
        choices[0][restarts] = RESTART
        self._block = self.batch.step(choices)
        return self._settle(restarts)

    def _settle(self, restarts: NDArray[np.bool_]) -> Step:
        """Lets the policies play until it is the learner's turn in each game."""
        while self._policies and self._is_policy_due():
            choices = self.batch.holds()
            self._ask_policies(choices)
            self._block = self.batch.step(choices)
        returns, scores, statuses, masks, planes = (part[0] for part in self._block)
        rewards, self._returns = returns - self._returns, returns
        # A game may be over before the learner has acted. Its first step then reports that.
        statuses = np.where(restarts, ACTS, statuses)
        rewards[restarts] = returns[restarts] = 0
        return Step(planes, rewards, statuses == TERMINATED, statuses == TRUNCATED, masks, scores)

    def _is_policy_due(self) -> bool:
        """Whether a policy must act in a game in which the learner does not."""
        own = self._block.statuses[0]
        is_idle = own != ACTS if self._finishes_games else own == WAITS
        return bool((is_idle & (self._block.statuses[1:] == ACTS)).any())

    def _ask_policies(self, choices: NDArray[np.int32]) -> None:
        for seat, policy in enumerate(self._policies, 1):
            acts = self._block.statuses[seat] == ACTS
            if not acts.any():
                continue
            games = 0 if self._is_single else slice(None) if acts.all() else acts
            actions = policy(self._block.planes[seat, games], self._block.masks[seat, games])
            choices[seat, acts] = self.batch.checked(actions, int(acts.sum()))
