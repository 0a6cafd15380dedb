#!/usr/bin/env python3
"""Checks that includes point down the layers of docs/developers/architecture.md, that only the SDL
front end includes SDL, that a game's headers and asset tools stay its own, and that only
platform/ calls the system."""
import re
import sys
from pathlib import Path

# Lowest first. Folders on one level may not include each other.
LAYERS: list[tuple[str, ...]] = [
    ("base",),
    ("platform", "angelscript"),
    ("files",),
    ("gfx", "audio"),
    ("codecs",),
    ("game_api",),
    ("games",),
    ("runtime",),
    ("net", "solver"),
    ("shell",),
    ("app",),
]
LEVELS: dict[str, int] = {name: level for level, names in enumerate(LAYERS) for name in names}
INCLUDE = re.compile(r'\s*#\s*include\s*["<]([^">]+)[">]')
ANGLED_INCLUDE = re.compile(r"\s*#\s*include\s*<([^>./]+)")

# What any layer may include with angle brackets, by the first word of its path. Clocks, signals,
# threads and locales are in ISO C too, but differ by system.
PORTABLE_HEADERS: set[str] = set(
    """assert ctype errno float inttypes limits math setjmp stdalign stdarg stdatomic stdbool
    stddef stdint stdio stdlib stdnoreturn string
    arm_neon emmintrin immintrin wasm_simd128
    SDL adplug assimp expat jansson jerror jpeglib libdeflate libopenmpt libretro lz4 lz4frame
    lz4hc mpg123 sodium spng utf8proc vorbis xxhash zip zlib zstd""".split()
)
# Declared in those headers, but on Windows they are missing or do not take UTF-8.
SYSTEM_CALL = re.compile(
    r"(?<![\w.>])(fopen|freopen|remove|rename|tmpfile|tmpnam|getenv|system|realpath|popen|fdopen"
    r"|fileno|setenv|putenv|mkstemp|mkdtemp|json_load_file|json_dump_file|sf_open)\("
)


def objection(source: tuple[str, ...], target: tuple[str, ...]) -> str | None:
    """Why a file at `source`, below src/, may not include `target`."""
    if target[-1].startswith("SDL") and source[:2] != ("app", "sdl"):
        return "only src/app/sdl includes SDL"
    if ".." in target:
        return "includes start at src/"
    if target == ("warren", "warren.h") and LEVELS[source[0]] < LEVELS["runtime"]:
        return "the public API lies above it"
    if target[0] not in LEVELS or len(target) == 1:
        return None
    if target[0] == "games" and len(target) > 2:
        if source[:2] not in (target[:2], ("games", "registry.c")):
            return "only src/games/registry.c includes a game from outside it"
        if target[2] == "tools" and source[:3] != target[:3]:
            return "the library is built without a game's asset tools"
    if source[0] != target[0] and LEVELS[target[0]] >= LEVELS[source[0]]:
        return f"{target[0]} is not below {source[0]}"
    return None


def system_objection(source: tuple[str, ...], line: str) -> str | None:
    """Why a file at `source` may not have this line, which reaches the system."""
    if source[0] == "platform":
        return None
    header = ANGLED_INCLUDE.match(line)
    if header and header[1] == "emscripten" and source[:2] == ("app", "web"):
        return None
    if header and header[1] not in PORTABLE_HEADERS:
        return "only src/platform includes the system's headers"
    call = SYSTEM_CALL.search(line)
    return f"{call[1]} is not the same on every system; use src/platform" if call else None


def main(root: Path) -> int:
    problems: list[str] = []
    for path in sorted(root.rglob("*.[ch]")):
        source = path.relative_to(root).parts
        if source[0] not in LEVELS:
            problems.append(f"{path}: {source[0]} is not a layer")
            continue
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            # The system has a net/ of its own.
            is_of_system = source[0] == "platform" and ANGLED_INCLUDE.match(line)
            found = None if is_of_system else INCLUDE.match(line)
            reason = objection(source, Path(found[1]).parts) if found else None
            reason = reason or system_objection(source, line)
            if reason:
                problems.append(f"{path}:{number}: {line.strip()}: {reason}")
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
