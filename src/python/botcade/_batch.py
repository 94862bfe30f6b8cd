"""A batch of games in the child process, as arrays. Each kind of environment is a form of this."""

import math
import os
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Discrete
from numpy.typing import ArrayLike, NDArray

from botcade._engine import Engine

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 10}

# In place of an action, these leave a game as it is, or start its next episode.
HOLD, RESTART = -1, -2
# A seat's status.
WAITS, ACTS, TERMINATED, TRUNCATED = range(4)

FilePath = str | os.PathLike[str]


class Block(NamedTuple):
    """The child's answer. Each array is by seat, of those that Python plays, and then by game."""

    returns: NDArray[np.float64]
    scores: NDArray[np.float64]
    statuses: NDArray[np.uint8]
    masks: NDArray[np.int8]
    planes: NDArray[np.uint8]


class Batch:
    """A copy, by pickle or by fork, has the same settings. It starts its own child when reset."""

    def __init__(
        self,
        num_envs: int,
        opponents: Sequence[FilePath | None],
        /,
        game: FilePath | None = None,
        seat: int = 0,
        render_mode: str | None = None,
        record: FilePath | None = None,
        move_ms: int | None = None,
        **options: Any,
    ) -> None:
        """In `opponents`, None is a seat that Python plays."""
        self._engine: Engine | None = None
        if game is None:
            raise TypeError('give the id or the file of a game, as in game="./nim.ts"')
        if render_mode not in (None, *METADATA["render_modes"]):
            raise ValueError(f'render_mode must be "ansi" or "rgb_array", not {render_mode!r}')
        self.render_mode = render_mode
        self._request = {
            "game": os.fspath(game),
            "num_envs": int(num_envs),
            "opponents": [bot if bot is None else os.fspath(bot) for bot in opponents],
            "seat": int(seat),
            "options": [_setting(key, value) for key, value in options.items()],
            "record": record and os.fspath(record),
            "move_ms": move_ms,
        }
        self.shape = (1 + opponents.count(None), int(num_envs))
        facts = self._open()
        self.actions: list[Any] = facts["actions"]
        self.observation_space = Box(0, 255, tuple(facts["shape"]), np.uint8)
        self.action_space: Discrete[np.int64] = Discrete(len(self.actions))

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_engine": None, "_is_reset": False}

    def reset(self, seed: int | Sequence[int | None] | None, rng: np.random.Generator) -> Block:
        """Game `i` gets `seed + i`, or its entry in a list. A missing seed is drawn from `rng`."""
        count = self.shape[1]
        given = range(seed, seed + count) if isinstance(seed, int | np.integer) else seed
        seeds = [
            int(rng.integers(2**32) if one is None else one) for one in given or [None] * count
        ]
        if self._engine is None or not self._engine.is_open:
            self._open()
        self._is_reset = True
        return self._split(self._ready_engine().ask({"type": "reset", "seeds": seeds})[1])

    def holds(self) -> NDArray[np.int32]:
        """Returns choices for `step` that leave every game as it is, to be filled in."""
        self._ready_engine()
        return np.full(self.shape, HOLD, np.int32)

    def step(self, choices: NDArray[np.int32]) -> Block:
        return self._split(self._ready_engine().ask(None, choices.tobytes())[1])

    def checked(self, actions: ArrayLike, games: int) -> NDArray[np.integer[Any]]:
        return checked_actions(actions, games, len(self.actions))

    def render(self, game: int) -> Any:
        if self.render_mode is None:
            return None
        answer, pixels = self._ready_engine().ask({"type": self.render_mode, "game": game})
        return answer["text"] if self.render_mode == "ansi" else pixels.reshape(answer["shape"])

    def close(self) -> None:
        if self._engine is not None:
            self._engine.close()

    def _open(self) -> Any:
        self._is_reset = False
        self._engine = Engine()
        return self._engine.ask(self._request)[0]

    def _ready_engine(self) -> Engine:
        """Returns the child, or raises ResetNeeded if it holds no games."""
        if self._engine is None or not self._engine.is_open or not self._is_reset:
            raise ResetNeeded("call reset() first, as after a copy, an interrupt or an error")
        return self._engine

    def _split(self, data: NDArray[np.uint8]) -> Block:
        shape, count = self.shape, math.prod(self.shape)
        planes_at = count * (17 + len(self.actions))
        returns, scores = data[: 16 * count].view(np.float64).reshape(2, *shape)
        return Block(
            returns,
            scores,
            data[16 * count : 17 * count].reshape(shape),
            data[17 * count : planes_at].view(np.int8).reshape(*shape, -1),
            data[planes_at:].reshape(shape + self.observation_space.shape),
        )


def checked_actions(actions: ArrayLike, games: int, count: int) -> NDArray[np.integer[Any]]:
    """Returns one action below `count` for each of `games`, or raises ValueError."""
    numbers = np.asarray(actions).reshape(-1)
    if len(numbers) != games:
        raise ValueError(f"found {len(numbers)} actions, expected {games}")
    if numbers.dtype.kind not in "iu" or numbers.min() < 0 or numbers.max() >= count:
        raise ValueError(f"an action is a whole number from 0 to {count - 1}, not {actions!r}")
    return numbers


def _setting(key: str, value: Any) -> str:
    """Spells a keyword as `--set` takes it. `dual_size` is `dualSize`, since case is ignored."""
    text = str(value).lower() if value is None or isinstance(value, bool | np.bool_) else value
    return f"{key.replace('_', '')}={text}"
