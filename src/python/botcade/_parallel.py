"""PettingZoo's parallel form, in which Python plays several seats of one game."""

import copy
from collections.abc import Mapping
from importlib import import_module, util
from typing import Any

import numpy as np
from gymnasium.spaces import Dict, MultiBinary

from botcade._batch import ACTS, METADATA, TERMINATED, TRUNCATED, Batch, Block
from botcade._learner import Opponents, listed

ByAgent = dict[str, Any]

# PettingZoo is not needed, but its wrappers check for its class.
Base: Any = import_module("pettingzoo").ParallelEnv if util.find_spec("pettingzoo") else object


class ParallelEnv(Base):
    """An agent whose mask is all zeros is not to act, and its action is ignored."""

    metadata = METADATA | {"name": "botcade_v0"}

    def __init__(self, seats: int, opponents: Opponents = (), **keywords: Any) -> None:
        bots = listed(opponents)
        if seats < 1 or "seat" in keywords or any(map(callable, bots)):
            raise ValueError("the agents hold the first `seats` seats, and opponents must be bots")
        batch = self._batch = Batch(1, [*[None] * (seats - 1), *bots], **keywords)
        self.render_mode, self.actions = batch.render_mode, batch.actions
        self.possible_agents = [f"player_{seat}" for seat in range(seats)]
        self.agents: list[str] = []
        mask_space = MultiBinary(len(batch.actions))
        space = Dict(observation=batch.observation_space, action_mask=mask_space)
        self.observation_spaces = {agent: copy.deepcopy(space) for agent in self.possible_agents}
        self.action_spaces = {
            agent: copy.deepcopy(batch.action_space) for agent in self.possible_agents
        }
        self._rng = np.random.default_rng()

    @property
    def unwrapped(self) -> "ParallelEnv":
        return self

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Any = None) -> tuple[ByAgent, ByAgent]:
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        self._block = self._batch.reset(seed, self._rng)
        self._returns = np.zeros_like(self._block.returns)
        self.agents = self.possible_agents.copy()
        return self._observations(self._block), self._infos(self._block)

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        choices = self._batch.holds()
        for agent, seat in self._seats():
            if self._block.statuses[seat, 0] == ACTS:
                if agent not in actions:
                    raise ValueError(f"{agent} must act, but has no action")
                choices[seat] = self._batch.checked(actions[agent], 1)
        block = self._block = self._batch.step(choices)
        rewards = self._by_agent(block.returns - self._returns)
        self._returns = block.returns
        terminated = self._by_agent(block.statuses == TERMINATED)
        truncated = self._by_agent(block.statuses == TRUNCATED)
        result = self._observations(block), rewards, terminated, truncated, self._infos(block)
        self.agents = [one for one in self.agents if not (terminated[one] or truncated[one])]
        return result

    def render(self) -> Any:
        return self._batch.render(0)

    def close(self) -> None:
        self._batch.close()

    def _seats(self) -> list[tuple[str, int]]:
        return [(agent, self.possible_agents.index(agent)) for agent in self.agents]

    def _by_agent(self, values: Any) -> ByAgent:
        return {agent: values[seat, 0].item() for agent, seat in self._seats()}

    def _observations(self, block: Block) -> ByAgent:
        return {
            agent: {"observation": block.planes[seat, 0], "action_mask": block.masks[seat, 0]}
            for agent, seat in self._seats()
        }

    def _infos(self, block: Block) -> ByAgent:
        return {agent: {"score": score} for agent, score in self._by_agent(block.scores).items()}
