#!/usr/bin/env python3
"""Remakes docs/images/episode.gif by playing the inputs in docs/images/episode/.

Usage: film_episode.py build/warren. Needs Pillow and gifsicle.
"""

import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from PIL import Image

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
SIZE = "640x320"
FRAMES_PER_SECOND = 20
COLOURS_PER_SHOT = 255
REFINEMENT = 500  # Pillow improves the palette until fewer colours than this change hands.
MAX_BYTES = 2_000_000


class Shot(NamedTuple):
    inputs: str
    first_tick: int
    last_tick: int
    # A view that follows the player changes every pixel, and costs four times as much as this.
    fixed_at: str | None


SHOTS = [
    Shot("meadow.txt", 1, 116, None),
    Shot("hollow.txt", 363, 479, "2700,490"),
    Shot("walls.txt", 991, 1123, "4010,1300"),
    Shot("hall.txt", 172, 346, "1380,330"),
]


def film(warren: str, shot: Shot, folder: Path) -> Path:
    command = [warren, "render", str(IMAGES / "episode" / shot.inputs), "--frames", str(folder)]
    command += ["--from", str(shot.first_tick), "--to", str(shot.last_tick)]
    command += ["--fps", str(FRAMES_PER_SECOND), "--size", SIZE, "--no-hud"]
    subprocess.run(command + (["--at", shot.fixed_at] if shot.fixed_at else []), check=True)
    frames = [Image.open(path).convert("RGB") for path in sorted(folder.glob("*.png"))]

    # One palette for the whole shot, so that what stands still keeps its pixels.
    width, height = frames[0].size
    strip = Image.new("RGB", (width, height * len(frames)))
    for index, frame in enumerate(frames):
        strip.paste(frame, (0, index * height))
    strip = strip.quantize(COLOURS_PER_SHOT, Image.Quantize.MAXCOVERAGE, kmeans=REFINEMENT)
    first, *rest = (strip.crop((0, y, width, y + height)) for y in range(0, strip.height, height))
    result = folder / "shot.gif"
    first.save(result, save_all=True, append_images=rest, duration=1000 // FRAMES_PER_SECOND)
    return result


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        shots = [film(sys.argv[1], shot, Path(scratch, shot.inputs)) for shot in SHOTS]
        command = ["gifsicle", "-O3", "--lossy=45", "--loopcount", "--no-warnings", *shots]
        picture = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    if len(picture) > MAX_BYTES:
        sys.exit(f"the picture takes {len(picture)} bytes, more than {MAX_BYTES}: shorten a shot")
    (IMAGES / "episode.gif").write_bytes(picture)


if __name__ == "__main__":
    main()
