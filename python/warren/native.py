"""The types and functions of warren/warren.h, which documents them."""

import ctypes
import enum
import functools
import os
from ctypes import (
    POINTER,
    c_bool,
    c_char,
    c_char_p,
    c_double,
    c_float,
    c_int,
    c_int8,
    c_int16,
    c_int32,
    c_size_t,
    c_uint32,
    c_uint64,
    c_void_p,
)

AUDIO_RATE_HZ = 48000


class Button(enum.IntFlag):
    NONE = 0
    LEFT = 1 << 0
    RIGHT = 1 << 1
    UP = 1 << 2
    DOWN = 1 << 3
    JUMP = 1 << 4
    RUN = 1 << 5
    FIRE = 1 << 6
    NEXT = 1 << 7
    PREVIOUS = 1 << 8
    WHEEL = 1 << 9
    DUCK = 1 << 10


class Outcome(enum.IntEnum):
    PLAYING = 0
    WON = 1
    LOST = 2


class Role(enum.IntEnum):
    NONE = 0
    PLAYER = 1
    ENEMY = 2
    HAZARD = 3
    SHOT = 4
    PICKUP = 5
    EXIT = 6
    OTHER = 7


class Tile(enum.IntFlag):
    SOLID = 1 << 0
    PARTLY_SOLID = 1 << 1
    ONE_WAY = 1 << 2
    HURTS = 1 << 3
    BREAKS = 1 << 4
    HOLDS = 1 << 5
    EXIT = 1 << 6
    WATER = 1 << 7


class EventKind(enum.IntEnum):
    ITEM = 0
    ACTION = 1
    LEFT_GROUND = 2
    LANDED = 3
    DIED = 4
    LEVEL_FINISHED = 5
    LEVEL_ENTERED = 6
    WON = 7
    LOST = 8


class Struct(ctypes.Structure):
    """A member called `_name` is a C string, which a property gives as text."""

    def __repr__(self) -> str:
        names = (field[0].lstrip("_") for field in self._fields_)
        members = ", ".join(f"{name}={getattr(self, name)!r}" for name in names)
        return f"{type(self).__name__}({members})"


class Named(Struct):
    _name: bytes

    @property
    def name(self) -> str:
        return self._name.decode()


class Input(Struct):
    buttons: int
    move_x: int
    move_y: int
    look_x: int
    look_y: int
    mouse_x: int
    mouse_y: int
    _fields_ = (
        ("buttons", c_uint32),
        *((name, c_int8) for name in ("move_x", "move_y", "look_x", "look_y")),
        *((name, c_int16) for name in ("mouse_x", "mouse_y")),
    )


class Motion(Struct):
    x: float
    y: float
    z: float
    speed_x: float
    speed_y: float
    speed_z: float
    facing_x: float
    facing_z: float
    on_ground: bool
    is_dead: bool
    in_menu: bool
    _action: bytes
    _fields_ = (
        *((name, c_double) for name in ("x", "y", "z", "speed_x", "speed_y", "speed_z")),
        *((name, c_double) for name in ("facing_x", "facing_z")),
        *((name, c_bool) for name in ("on_ground", "is_dead", "in_menu")),
        ("_action", c_char_p),
    )

    @property
    def action(self) -> str:
        return self._action.decode()


class Item(Named):
    count: int
    _fields_ = (("count", c_int32), ("_name", c_char_p))


class Object(Named):
    role: int
    kind: int
    dx: int
    dy: int
    dz: int
    health: int
    _fields_ = (
        *((name, c_int32) for name in ("role", "kind", "dx", "dy", "dz", "health")),
        ("_name", c_char_p),
    )


class Event(Named):
    kind: int
    player: int
    tick: int
    amount: int
    _fields_ = (
        ("kind", c_int32),
        ("player", c_int32),
        ("tick", c_uint32),
        ("amount", c_int32),
        ("_name", c_char_p),
    )


class Status(Struct):
    """WarrenObservation. Game.status fills in `game` and `level`, whose C strings do not last."""

    x: int
    y: int
    z: int
    health: int
    lives: int
    score: int
    tick: int
    levels_finished: int
    tick_numerator: int
    tick_denominator: int
    outcome: int
    game: str
    level: str
    _game: bytes
    _level: bytes
    _fields_ = (
        *((name, c_int32) for name in ("x", "y", "z", "health", "lives", "score")),
        *((name, c_uint32) for name in ("tick", "levels_finished")),
        *((name, c_uint32) for name in ("tick_numerator", "tick_denominator")),
        ("outcome", c_int),
        ("_game", c_char_p),
        ("_level", c_char_p),
    )


class Picture(Struct):
    _fields_ = (
        *((name, c_int) for name in ("width", "height")),
        *((name, c_bool) for name in ("is_grey", "with_hud")),
        *((name, c_int) for name in ("view_width", "view_height")),
    )


class Error(Struct):
    message: bytes
    _fields_ = (("message", c_char * 768),)


# Each function's result, and then its parameters.
SIGNATURES: dict[str, tuple[type | None, ...]] = {
    "open": (c_void_p, c_char_p, c_void_p, POINTER(Error)),
    "open_replay": (c_void_p, c_char_p, c_void_p, POINTER(Error)),
    "close": (None, c_void_p),
    "reset": (c_bool, c_void_p, c_uint32, POINTER(Error)),
    "hold": (c_uint32, c_void_p, c_void_p, c_uint32),
    "play": (c_uint32, c_void_p, c_void_p, c_uint32),
    "draw": (c_bool, c_void_p, c_int, c_float, c_void_p, c_int, c_int, c_int, POINTER(Error)),
    "draw_scaled": (c_bool, c_void_p, c_int, POINTER(Picture), c_void_p, POINTER(Error)),
    "audio": (None, c_void_p, c_void_p, c_size_t),
    "snapshot": (c_size_t, c_void_p, c_void_p, c_size_t),
    "restore": (c_bool, c_void_p, c_char_p, c_size_t, POINTER(Error)),
    "hash": (c_uint64, c_void_p),
    "observe": (Status, c_void_p, c_int),
    "player_count": (c_int, c_void_p),
    "motion": (Motion, c_void_p, c_int),
    "inventory": (c_size_t, c_void_p, c_int, c_void_p, c_size_t),
    "objects": (c_size_t, c_void_p, c_int, c_int32, c_void_p, c_size_t),
    "tiles": (c_bool, c_void_p, c_int, c_void_p, c_int, c_int),
    "tile_size": (c_int32, c_void_p),
    "events": (c_size_t, c_void_p, c_void_p),
    "write_replay": (c_bool, c_void_p, c_char_p, POINTER(Error)),
    "replay_inputs": (c_uint32, c_void_p, c_void_p),
    "take_warning": (c_char_p, c_void_p),
}


@functools.cache
def library() -> ctypes.CDLL:
    try:
        loaded = ctypes.CDLL(os.environ.get("WARREN_LIBRARY", "libwarren.so.0"))
    except OSError as error:
        error.add_note("Install Warren, or set WARREN_LIBRARY to the path of libwarren.so.")
        raise
    for name, (result, *parameters) in SIGNATURES.items():
        function = getattr(loaded, f"warren_{name}")
        function.restype = result
        function.argtypes = parameters
    return loaded
