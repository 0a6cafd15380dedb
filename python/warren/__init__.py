"""Warren's games from Python. Importing this registers its Gymnasium environments."""

import gymnasium

from .env import WarrenEnv
from .game import Game, WarrenError
from .native import Button, Event, EventKind, Input, Motion, Object, Outcome, Role, Status, Tile

__all__ = [
    "Button",
    "Event",
    "EventKind",
    "Game",
    "Input",
    "Motion",
    "Object",
    "Outcome",
    "Role",
    "Status",
    "Tile",
    "WarrenEnv",
    "WarrenError",
]

gymnasium.register("Warren/Jazz-v0", "warren.env:WarrenEnv", max_episode_steps=5000)
gymnasium.register(
    "Warren/Romp-v0",
    "warren.env:WarrenEnv",
    max_episode_steps=5000,
    kwargs={"path": "romp", "level": "garden"},
)
gymnasium.register(
    "Warren/Cosmo-v0",
    "warren.env:WarrenEnv",
    max_episode_steps=5000,
    kwargs={"path": "cosmo", "user": True, "level": "0", "ticks_per_step": 1},
)
