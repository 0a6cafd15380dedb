"""One game in play, as libwarren has it."""

import ctypes
import operator
import os
import warnings
from collections.abc import Iterator, Sequence
from typing import Self

import numpy as np
from numpy.typing import NDArray

from .native import Error, Event, Input, Item, Motion, Object, Picture, Status, library

Path = str | os.PathLike[str]
Setting = Path | int | bool | Sequence[Path]
# What one player does in a tick, or what each does. A number is a set of buttons.
Inputs = int | Input | Sequence[int | Input]


class WarrenError(Exception):
    """Its text names the file and the cause."""


def spell_settings(settings: dict[str, Setting]) -> Iterator[bytes]:
    for key, given in settings.items():
        name = key.replace("_", "-").encode() + b"="
        if isinstance(given, bool):
            yield name + (b"on" if given else b"off")
        elif isinstance(given, str | os.PathLike):
            yield name + os.fsencode(given)
        elif isinstance(given, Sequence):
            yield from (name + os.fsencode(each) for each in given)
        else:
            yield name + str(given).encode()


def unsigned(what: str, number: int) -> int:
    """ctypes would wrap a number that does not fit."""
    if not 0 <= number < 1 << 32:
        raise ValueError(f"{what} is from 0 to {(1 << 32) - 1}, not {number}")
    return operator.index(number)


class Game:
    """Opens a level, a game's folder or zip, or "jj2" or "romp" for the built-in levels.

    The settings are those of warren_open, such as level="Wisps", players=2 or record=True. A list
    repeats one. Problems that do not stop play become Python's warnings.
    """

    def __init__(self, path: Path = "jj2", **settings: Setting) -> None:
        self._open("warren_open", path, settings)

    @classmethod
    def from_replay(cls, path: Path, **settings: Setting) -> Self:
        """The replay's game at tick 0. `replay_inputs` has what it goes on to press."""
        game = cls.__new__(cls)
        game._open("warren_open_replay", path, settings)
        return game

    def _open(self, opener: str, path: Path, settings: dict[str, Setting]) -> None:
        self._handle: int | None = None
        self.library = library()
        self._error = Error()
        words = list(spell_settings(settings))
        listed = (ctypes.c_char_p * (len(words) + 1))(*words)
        self._handle = getattr(self.library, opener)(os.fsencode(path), listed, self._error)
        self._check(self._handle is not None)
        self.player_count: int = self.library.warren_player_count(self._handle)
        self.tile_size: int = self.library.warren_tile_size(self._handle)

    @property
    def handle(self) -> int:
        """The `Warren *`, for calling `library` directly."""
        if self._handle is None:
            raise WarrenError("the game is closed")
        return self._handle

    def close(self) -> None:
        if self._handle is not None:
            self.library.warren_close(self._handle)
            self._handle = None

    def __del__(self) -> None:
        self.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> str:
        raise TypeError("a Game cannot be copied; open another and restore a snapshot in it")

    def _check(self, succeeded: bool) -> None:
        if not succeeded:
            raise WarrenError(self._error.message.decode(errors="replace"))
        while warning := self.library.warren_take_warning(self.handle):
            warnings.warn(warning.decode(errors="replace"), stacklevel=3)

    def _player(self, player: int) -> int:
        if not 0 <= player < self.player_count:
            raise WarrenError(f"there is no player {player}")
        return player

    def _pack(self, ticks: Sequence[Inputs]) -> "ctypes.Array[Input]":
        inputs: list[Input] = []
        for tick in ticks:
            each = tick if isinstance(tick, Sequence) else [tick]
            if len(each) != self.player_count:
                raise ValueError(f"a tick needs an input for each of {self.player_count} players")
            inputs += (one if isinstance(one, Input) else Input(one) for one in each)
        return (Input * len(inputs))(*inputs)

    def reset(self, seed: int = 0) -> None:
        self._check(self.library.warren_reset(self.handle, unsigned("a seed", seed), self._error))

    def step(self, inputs: Inputs | None = None, ticks: int = 1) -> int:
        """Holds the inputs, and returns how many of the ticks ran before the game ended."""
        packed = None if inputs is None else self._pack([inputs])
        done: int = self.library.warren_hold(self.handle, packed, unsigned("ticks", ticks))
        self._check(True)
        return done

    def play(self, ticks: Sequence[Inputs]) -> int:
        """The same with other inputs for each tick."""
        done: int = self.library.warren_play(self.handle, self._pack(ticks), len(ticks))
        self._check(True)
        return done

    def status(self, player: int = 0) -> Status:
        status: Status = self.library.warren_observe(self.handle, self._player(player))
        status.game = status._game.decode()
        status.level = os.fsdecode(status._level)
        return status

    def motion(self, player: int = 0) -> Motion:
        motion: Motion = self.library.warren_motion(self.handle, self._player(player))
        return motion

    def inventory(self, player: int = 0) -> dict[str, int]:
        count = self.library.warren_inventory(self.handle, self._player(player), None, 0)
        items = (Item * count)()
        self.library.warren_inventory(self.handle, player, items, count)
        return {item.name: item.count for item in items}

    def objects(self, reach: int | None = None, most: int = 64, player: int = 0) -> list[Object]:
        """Nearest first. `reach` is in the game's units, and is 12 tiles unless it is given."""
        reach = 12 * self.tile_size if reach is None else min(reach, 1 << 30)
        objects = (Object * most)()
        count = self.library.warren_objects(self.handle, self._player(player), reach, objects, most)
        return list(objects[:count])

    def tiles(self, columns: int = 17, rows: int = 13, player: int = 0) -> NDArray[np.uint8]:
        """Tile bits by row and column, with the player's own in the middle."""
        tiles = np.empty((rows, columns), np.uint8)
        player = self._player(player)
        if not self.library.warren_tiles(self.handle, player, tiles.ctypes.data, columns, rows):
            raise ValueError("each side of a window of tiles is 1 to 2048")
        return tiles

    def events(self) -> list[Event]:
        """What happened in the last `step` or `play`."""
        first = ctypes.POINTER(Event)()
        count = self.library.warren_events(self.handle, ctypes.byref(first))
        return [Event.from_buffer_copy(first[i]) for i in range(count)]

    def picture(
        self,
        width: int,
        height: int,
        *,
        grey: bool = False,
        hud: bool = False,
        view: tuple[int, int] = (0, 0),
        player: int = 0,
    ) -> NDArray[np.uint8]:
        """By row, column and channel. It is scaled from the game's own view, or from `view`."""
        pixels = np.empty((height, width, 1 if grey else 3), np.uint8)
        picture = Picture(width, height, grey, hud, *view)
        draw = self.library.warren_draw_scaled
        self._check(draw(self.handle, player, picture, pixels.ctypes.data, self._error))
        return pixels

    def audio(self, frame_count: int) -> NDArray[np.int16]:
        """Left and right at 48 kHz. It is silent unless the game was opened with sound=True."""
        frames = np.empty((frame_count, 2), np.int16)
        self.library.warren_audio(self.handle, frames.ctypes.data, frame_count)
        return frames

    def snapshot(self) -> bytes:
        size = self.library.warren_snapshot(self.handle, None, 0)
        buffer = ctypes.create_string_buffer(size)
        self.library.warren_snapshot(self.handle, buffer, size)
        return buffer.raw

    def restore(self, snapshot: bytes) -> None:
        """The snapshot is trusted, so take none from a stranger."""
        self._check(self.library.warren_restore(self.handle, snapshot, len(snapshot), self._error))

    def hash(self) -> int:
        return int(self.library.warren_hash(self.handle))

    def save_replay(self, path: Path) -> None:
        """Writes the play since tick 0, for a game that was opened with record=True."""
        self._check(self.library.warren_write_replay(self.handle, os.fsencode(path), self._error))

    def replay_inputs(self) -> list[list[Input]]:
        """By tick and player, as `play` takes them."""
        first = ctypes.POINTER(Input)()
        count = self.library.warren_replay_inputs(self.handle, ctypes.byref(first))
        players = range(self.player_count)
        return [
            [Input.from_buffer_copy(first[tick * len(players) + i]) for i in players]
            for tick in range(count)
        ]
