"""The `VecEnv` of Stable-Baselines3, in which a game restarts in the step that ends it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv, VecMonitor

from botcade._learner import Learner


def monitored_env(num_envs: int, **keywords: Any) -> Any:
    """The monitor gives the training log its episodes' rewards and lengths."""
    return VecMonitor(Sb3Env(num_envs, **keywords))


class Sb3Env(VecEnv):
    def __init__(self, num_envs: int, **keywords: Any) -> None:
        self._learner = Learner(num_envs, **keywords)
        batch = self._learner.batch
        self.render_mode, self.actions = batch.render_mode, batch.actions
        self._rng = np.random.default_rng()
        super().__init__(num_envs, batch.observation_space, batch.action_space)

    def reset(self) -> NDArray[np.uint8]:
        if self._seeds[0] is not None:
            self._rng = np.random.default_rng(self._seeds[0])
        self._step = self._learner.reset(self._seeds, self._rng)
        self._reset_seeds()
        return self._step.observations

    def step_async(self, actions: NDArray[Any]) -> None:
        self._chosen = actions

    def step_wait(self) -> tuple[Any, Any, Any, list[dict[str, Any]]]:
        step = self._step = self._learner.step(self._chosen, np.zeros(self.num_envs, np.bool_))
        ended = step.terminated | step.truncated
        if ended.any():
            self._step = self._learner.restart(ended)
        infos: list[dict[str, Any]] = [
            {"action_mask": mask, "score": score}
            for mask, score in zip(self._step.masks, step.scores.tolist(), strict=True)
        ]
        for game in np.flatnonzero(ended):
            infos[game]["terminal_observation"] = step.observations[game]
            infos[game]["TimeLimit.truncated"] = bool(step.truncated[game])
        return self._step.observations, step.rewards.astype(np.float32), ended, infos

    def action_masks(self) -> NDArray[np.bool_]:
        """The masks by game, under the name that `MaskablePPO` asks for."""
        return self._step.masks.astype(np.bool_)

    def get_images(self) -> list[Any]:
        return [self._learner.batch.render(game) for game in range(self.num_envs)]

    def close(self) -> None:
        self._learner.batch.close()

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        setattr(self, attr_name, value)

    def env_method(self, method_name: str, *args: Any, indices: Any = None, **kwargs: Any) -> Any:
        if method_name != "action_masks":
            raise AttributeError(f"the games have no method {method_name}")
        return list(self.action_masks()[list(self._get_indices(indices))])

    def env_is_wrapped(self, wrapper_class: Any, indices: Any = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]
