"""Runs a program on our interpreter, by `warren bench`, and on the AngelScript library."""

import json
import re
import subprocess
from pathlib import Path


def reference_beside(warren: Path) -> Path:
    return warren.parent / "tests" / "angelscript-reference"


def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)


def our_lines(warren: Path, program: Path) -> list[str]:
    """What it prints, and then "stopped at line N" if it is refused or fails."""
    lines = run(warren, "bench", program).stderr.splitlines()
    stop = re.compile(rf".*{re.escape(program.name)}:(\d+): .*")
    return [
        line.removeprefix("script: ")
        if line.startswith("script: ")
        else stop.sub(r"stopped at line \1", line)
        for line in lines
    ]


def library_lines(warren: Path, program: Path) -> list[str] | None:
    """The same from the library, or None if it crashed."""
    result = run(reference_beside(warren), program)
    return result.stdout.splitlines() if result.returncode == 0 else None


def our_ms(warren: Path, program: Path) -> float:
    return float(json.loads(run(warren, "bench", program, "--json").stdout)["run_ms"])


def library_ms(warren: Path, program: Path) -> float:
    return float(run(reference_beside(warren), program, "--time").stdout.split()[-1])
