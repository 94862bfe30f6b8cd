"""Gymnasium's single and vector environments."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from botcade._batch import METADATA
from botcade._learner import Learner, Step

Planes = NDArray[np.uint8]
Flags = NDArray[np.bool_]
Info = dict[str, Any]


class Env(gymnasium.Env[Planes, np.int64]):
    """One game. `actions` lists what each action's number stands for."""

    metadata = METADATA

    def __init__(self, **keywords: Any) -> None:
        self._learner = Learner(None, **keywords)
        batch = self._learner.batch
        self.observation_space, self.action_space = batch.observation_space, batch.action_space
        self.render_mode, self.actions = batch.render_mode, batch.actions

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Planes, Info]:
        super().reset(seed=seed)
        step = self._learner.reset(seed, self.np_random)
        return step.observations[0], self._info(step)

    def step(self, action: ArrayLike) -> tuple[Planes, float, bool, bool, Info]:
        step = self._learner.step(action, np.zeros(1, np.bool_))
        terminated, truncated = bool(step.terminated[0]), bool(step.truncated[0])
        return step.observations[0], float(step.rewards[0]), terminated, truncated, self._info(step)

    def render(self) -> Any:
        return self._learner.batch.render(0)

    def close(self) -> None:
        self._learner.batch.close()

    def _info(self, step: Step) -> Info:
        return {"action_mask": step.masks[0], "score": float(step.scores[0])}


class VectorEnv(gymnasium.vector.VectorEnv[Planes, Any, NDArray[Any]]):
    """Many games in one child process. The step after a game's end starts its next episode."""

    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int, **keywords: Any) -> None:
        self._learner = Learner(num_envs, **keywords)
        batch = self._learner.batch
        self.num_envs, self.render_mode, self.actions = num_envs, batch.render_mode, batch.actions
        self.single_observation_space = batch.observation_space
        self.single_action_space = batch.action_space
        self.observation_space = batch_space(batch.observation_space, num_envs)
        self.action_space = batch_space(batch.action_space, num_envs)
        self._ended: Flags = np.zeros(num_envs, np.bool_)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Planes, Info]:
        if options and "reset_mask" in options:
            raise ValueError("reset_mask is not supported: each game restarts after its end")
        super().reset(seed=seed if isinstance(seed, int) else None)
        step = self._learner.reset(seed, self.np_random)
        self._ended[:] = False
        return step.observations, self._info(step)

    def step(self, actions: ArrayLike) -> tuple[Planes, NDArray[np.float64], Flags, Flags, Info]:
        step = self._learner.step(actions, self._ended)
        self._ended = step.terminated | step.truncated
        return step.observations, step.rewards, step.terminated, step.truncated, self._info(step)

    def render(self) -> tuple[Any, ...]:
        return tuple(self._learner.batch.render(game) for game in range(self.num_envs))

    def close_extras(self, **kwargs: Any) -> None:
        # Gymnasium also closes an environment whose constructor has failed.
        if hasattr(self, "_learner"):
            self._learner.batch.close()

    def _info(self, step: Step) -> Info:
        """By Gymnasium's convention, `_KEY` says which games have KEY."""
        every = np.ones(self.num_envs, np.bool_)
        info = {"action_mask": step.masks, "score": step.scores}
        return {**info, "_action_mask": every, "_score": every}
