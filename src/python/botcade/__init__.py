"""Gymnasium environments on Botcade's engine. Importing this package registers them."""

from typing import Any

import gymnasium

from botcade._engine import BotcadeError
from botcade._play import play

__version__ = "1.0.0"
__all__ = ["BotcadeError", "parallel_env", "play", "sb3_env"]

# `Game-v0` is any game that has an observation. It takes the game's id or file as `game`.
for _name in ["Snake", "Battlesnake", "Battleships", "TicTacToe", "Game"]:
    gymnasium.register(
        f"botcade/{_name}-v0",
        entry_point="botcade._gymnasium:Env",
        vector_entry_point="botcade._gymnasium:VectorEnv",
        kwargs={} if _name == "Game" else {"game": _name.lower()},
    )


def parallel_env(id: str, seats: int = 2, **keywords: Any) -> Any:
    """Makes a PettingZoo `ParallelEnv` with `seats` agents. Any `opponents` sit after them.

    >>> env = botcade.parallel_env("botcade/Battlesnake-v0", seats=4)
    """
    from botcade._parallel import ParallelEnv

    return ParallelEnv(seats, **gymnasium.spec(id).kwargs, **keywords)


def sb3_env(id: str, num_envs: int, **keywords: Any) -> Any:
    """Makes a `VecEnv` for Stable-Baselines3, which does not take Gymnasium's vector form.

    >>> model = PPO("MlpPolicy", botcade.sb3_env("botcade/Snake-v0", 64, size="6x6"))
    """
    from botcade._sb3 import monitored_env

    return monitored_env(num_envs, **gymnasium.spec(id).kwargs, **keywords)
