#!/usr/bin/env python3
"""Checks that includes point down the layers of docs/architecture.md, that only the SDL
front end includes SDL, and that a game's headers and asset tools stay its own."""
import re
import sys
from pathlib import Path

# Lowest first. Folders on one level may not include each other.
LAYERS: list[tuple[str, ...]] = [
    ("base",),
    ("platform", "angelscript"),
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


def main(root: Path) -> int:
    problems: list[str] = []
    for path in sorted(root.rglob("*.[ch]")):
        source = path.relative_to(root).parts
        if source[0] not in LEVELS:
            problems.append(f"{path}: {source[0]} is not a layer")
            continue
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            found = INCLUDE.match(line)
            reason = objection(source, Path(found[1]).parts) if found else None
            if reason:
                problems.append(f"{path}:{number}: {line.strip()}: {reason}")
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
