#!/usr/bin/env python3
"""Checks that another build of Warren plays and draws the stored replays as the native one does.

    compare_builds.py build/warren -- wine build-windows/warren.exe

The other build is any command that takes warren's arguments. Replays of real games are compared
too if WARREN_TEST_DATA names their folder.
"""

import argparse
import hashlib
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

GAMES = Path(__file__).resolve().parent.parent / "tests" / "games"


@dataclass(frozen=True)
class Replay:
    path: Path
    data: Path | None = None  # The game's own files, for one that is not built in.


def gather_replays(native: Sequence[str], scratch: Path) -> list[Replay]:
    """One or two of each game. The scripted level's is recorded here, from a text of inputs."""
    scripted = scratch / "wisps.wrn"
    words = [*native, "replay", str(GAMES / "jj2/replays/wisps.txt"), "-o", str(scripted)]
    subprocess.run(words, stdout=subprocess.DEVNULL, check=True)
    replays = [
        Replay(GAMES / "jj2/replays/toad-jazz.wrn"),
        Replay(scripted),
        Replay(GAMES / "romp/fixtures/all-doors.wrn"),
    ]
    if data := os.environ.get("WARREN_TEST_DATA"):
        replays += [
            Replay(GAMES / "jj2/replays/share-episode.wrn", Path(data, "jj2/shareware")),
            Replay(GAMES / "cosmo/fixtures/episode1.wrn", Path(data, "cosmo")),
        ]
    return replays


def summarise(warren: Sequence[str], replay: Replay) -> dict[str, str]:
    """What the build makes of the replay. Raises CalledProcessError if it does not verify."""

    def output(verb: str, *flags: str) -> bytes:
        data = ["--data", str(replay.data)] if replay.data else []
        words = [*warren, verb, str(replay.path), *flags, *data]
        return subprocess.run(words, capture_output=True, check=True).stdout

    # A replay holds a hash of the state at every tick, so verifying it compares them all.
    verdict = output("replay", "--verify")
    frames = output("render", "--video", "-", "--fps", "1")
    return {
        "verdict": hashlib.sha256(verdict).hexdigest()[:16],
        "frames": f"{len(frames)} bytes, {hashlib.sha256(frames).hexdigest()[:16]}",
    }


def compare_replay(native: Sequence[str], other: Sequence[str], replay: Replay) -> bool:
    try:
        here, there = summarise(native, replay), summarise(other, replay)
    except subprocess.CalledProcessError as failure:
        print(f"FAILED: {' '.join(failure.cmd)}\n{failure.stderr.decode(errors='replace')}")
        return False
    if here != there:
        print(f"DIFFERENT: {replay.path.name}: {here} natively, but {there}")
        return False
    print(f"same: {replay.path.name}: verified; frames: {here['frames']}")
    return True


def compare(native: Sequence[str], other: Sequence[str]) -> bool:
    """Prints a line for each replay. True if all are the same."""
    with tempfile.TemporaryDirectory() as scratch:
        replays = gather_replays(native, Path(scratch))
        verdicts = [compare_replay(native, other, replay) for replay in replays]
    return all(verdicts)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("native")
    parser.add_argument("other", nargs="+")
    arguments = parser.parse_args()
    return 0 if compare([arguments.native], arguments.other) else 1


if __name__ == "__main__":
    sys.exit(main())
