"""compare_speed.py WARREN: times the programs in speed/ on both interpreters, best of five."""

import sys
from pathlib import Path

import engines


def main(warren: Path) -> None:
    print("| Program | Warren, ms | The library, ms | Ratio |\n|---|---|---|---|")
    for program in sorted((Path(__file__).parent / "speed").glob("*.as")):
        ours = min(engines.our_ms(warren, program) for _ in range(5))
        library = min(engines.library_ms(warren, program) for _ in range(5))
        print(f"| {program.stem} | {ours:.0f} | {library:.0f} | {ours / library:.2f} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
