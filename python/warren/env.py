"""A Gymnasium environment in which an episode is one life in one level."""

import ctypes
from collections.abc import Iterator, Sequence
from typing import Any, Literal

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .game import Game, Path, Setting, WarrenError
from .native import Button, Event, EventKind, Input, Item, Object

Observation = dict[str, NDArray[Any]] | NDArray[np.uint8]

B = Button
JAZZ_ACTIONS = (
    B.NONE,
    *(
        way | extra
        for way in (B.LEFT, B.RIGHT)
        for extra in (B.NONE, B.RUN, B.JUMP, B.RUN | B.JUMP, B.FIRE)
    ),
    *(B.JUMP, B.FIRE, B.DOWN, B.DOWN | B.JUMP, B.UP, B.UP | B.FIRE, B.NEXT),
)
ROMP_ACTIONS = (
    *(B.NONE, B.UP, B.DOWN, B.LEFT, B.RIGHT, B.UP | B.LEFT, B.UP | B.RIGHT),
    *(B.JUMP, B.UP | B.JUMP, B.FIRE, B.DUCK),
)
COSMO_ACTIONS = (
    *(way | extra for way in (B.NONE, B.LEFT, B.RIGHT) for extra in (B.NONE, B.JUMP)),
    *(B.FIRE, B.UP, B.DOWN),
)
ACTIONS = {"jj2": JAZZ_ACTIONS, "cosmo": COSMO_ACTIONS, "romp": ROMP_ACTIONS}

OBJECT_COUNT = 16
TILE_COLUMNS = 17
TILE_ROWS = 13
# Beyond any place or speed in any game.
MOTION_LIMIT = float(1 << 20)
# Nearly as much of a Jazz level as the tiles of a state show, and a multiple of 84 each way.
JAZZ_VIEW = (504, 336)
RENDER_SIZE = (640, 480)
MOST_MENU_TICKS = 5000

FINISH_REWARD = 10.0
DEATH_REWARD = -1.0
# The score that is worth a reward of 1.
POINTS = {"jj2": 1000.0, "cosmo": 1000.0, "romp": 1.0}


def integers(*shape: int) -> spaces.Box:
    return spaces.Box(np.iinfo(np.int32).min, np.iinfo(np.int32).max, shape, np.int32)


def view(buffer: "ctypes.Array[Any]", kind: type[np.generic], rows: int) -> NDArray[Any]:
    return np.frombuffer(memoryview(buffer), kind).reshape(rows, -1)


class StateReader:
    """Fills the same buffers at each step, and copies them out through views made once."""

    def __init__(self, game: Game) -> None:
        self.library = game.library
        self.reach = game.tile_size * (TILE_COLUMNS // 2 + 1)
        self.items = (Item * len(game.inventory()))()
        self.objects = (Object * OBJECT_COUNT)()
        self.tiles = (ctypes.c_uint8 * (TILE_COLUMNS * TILE_ROWS))()
        self.item_view = view(self.items, np.int32, len(self.items))[:, 0]
        self.object_view = view(self.objects, np.int32, OBJECT_COUNT)[:, :6]
        self.tile_view = view(self.tiles, np.uint8, TILE_ROWS)
        self.space = spaces.Dict(
            motion=spaces.Box(-MOTION_LIMIT, MOTION_LIMIT, (9,), np.float32),
            inventory=integers(len(self.items)),
            objects=integers(OBJECT_COUNT, 6),
            tiles=spaces.Box(0, 255, (TILE_ROWS, TILE_COLUMNS), np.uint8),
        )

    def read(self, handle: int) -> dict[str, NDArray[Any]]:
        library = self.library
        m = library.warren_motion(handle, 0)
        library.warren_inventory(handle, 0, self.items, len(self.items))
        library.warren_objects(handle, 0, self.reach, self.objects, OBJECT_COUNT)
        library.warren_tiles(handle, 0, self.tiles, TILE_COLUMNS, TILE_ROWS)
        motion = m.x, m.y, m.z, m.speed_x, m.speed_y, m.speed_z, m.facing_x, m.facing_z, m.on_ground
        return {
            "inventory": self.item_view.copy(),
            "motion": np.array(motion, np.float32),
            "objects": self.object_view.copy(),
            "tiles": self.tile_view.copy(),
        }


class WarrenEnv(gymnasium.Env[Observation, int]):
    """Any other keyword is a setting of the game, such as level="Wisps" or character="spaz"."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": 70 / 4}

    def __init__(
        self,
        path: Path = "jj2",
        *,
        observation: Literal["state", "grey", "rgb"] = "state",
        size: tuple[int, int] = (84, 84),
        ticks_per_step: int = 4,
        actions: Sequence[int | Input] | None = None,
        render_mode: str | None = None,
        **settings: Setting,
    ) -> None:
        if observation not in ("state", "grey", "rgb"):
            raise ValueError(f"observation is 'state', 'grey' or 'rgb', not {observation!r}")
        if not 1 <= ticks_per_step <= 1000:
            raise ValueError(f"ticks_per_step is from 1 to 1000, not {ticks_per_step}")
        self.game = Game(path, record=True, **settings)
        if self.game.player_count != 1:
            raise ValueError("the environment has one player; use warren.Game for more")
        status = self.game.status()
        self.ticks_per_step = ticks_per_step
        self.render_mode = render_mode
        rate = status.tick_denominator / status.tick_numerator
        self.metadata = {**self.metadata, "render_fps": rate / ticks_per_step}

        if actions is None:
            actions = ACTIONS.get(status.game, JAZZ_ACTIONS)
        self.actions = tuple(actions)
        self.action_space = spaces.Discrete(len(self.actions))
        inputs = (one if isinstance(one, Input) else Input(one) for one in self.actions)
        self._inputs = {index: ctypes.byref(one) for index, one in enumerate(inputs)}

        self._size = size
        self._is_grey = observation == "grey"
        self._view = JAZZ_VIEW if status.game == "jj2" else (0, 0)
        self._state = StateReader(self.game) if observation == "state" else None
        if self._state:
            self.observation_space = self._state.space
        else:
            self.observation_space = spaces.Box(0, 255, self._picture().shape, np.uint8)
        self._points = POINTS.get(status.game, 1.0)
        self._events = ctypes.POINTER(Event)()
        self._events_out = ctypes.byref(self._events)

    def _picture(self) -> NDArray[np.uint8]:
        return self.game.picture(*self._size, grey=self._is_grey, view=self._view)

    def _observe(self) -> Observation:
        return self._state.read(self.game.handle) if self._state else self._picture()

    def _judge(self) -> tuple[float, str | None]:
        """The reward for the last ticks, and how they ended the episode if they did."""
        reward = 0.0
        for i in range(self.game.library.warren_events(self.game.handle, self._events_out)):
            event = self._events[i]
            kind = event.kind
            if kind == EventKind.ITEM:
                if event.name == "score":
                    reward += event.amount / self._points
            elif kind == EventKind.LEVEL_FINISHED:
                return reward + FINISH_REWARD, "finished"
            elif kind in (EventKind.DIED, EventKind.LOST):
                return reward + DEATH_REWARD, "died"
            elif kind in (EventKind.LEVEL_ENTERED, EventKind.WON):
                return reward, "left"
        return reward, None

    def _press_through_menus(self) -> Iterator[None]:
        """Yields after each tick. An agent would see no card in a state, nor in a bare picture."""
        for tick in range(MOST_MENU_TICKS):
            if not self.game.motion().in_menu:
                return
            self.game.step(Button.JUMP if tick % 2 else Button.NONE)
            yield
        raise WarrenError("Jump does not lead from the game's menus into play; name a level")

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self.game.reset(int(self.np_random.integers(1 << 31)))
        for _ in self._press_through_menus():
            pass
        return self._observe(), {}

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        library, handle = self.game.library, self.game.handle
        try:
            pressed = self._inputs[int(action)]
        except KeyError:
            raise ValueError(f"actions are 0 to {len(self.actions) - 1}, not {action}") from None
        library.warren_hold(handle, pressed, self.ticks_per_step)
        reward, ending = self._judge()
        if not ending and library.warren_motion(handle, 0).in_menu:
            for _ in self._press_through_menus():
                more, ending = self._judge()
                reward += more
                if ending:
                    break
        info = {"ending": ending} if ending else {}
        return self._observe(), reward, ending is not None, False, info

    def render(self) -> NDArray[np.uint8] | None:  # type: ignore[override]
        if self.render_mode != "rgb_array":
            return None
        return self.game.picture(*RENDER_SIZE, hud=True, view=RENDER_SIZE)

    def save_replay(self, path: Path) -> None:
        """Writes this episode so far, for `warren replay` to show and verify."""
        self.game.save_replay(path)

    def close(self) -> None:
        self.game.close()
