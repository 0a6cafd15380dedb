"""We agree with the AngelScript library. WARREN_PROGRAMS sets how many programs are generated."""

import os
import sys
import tempfile
import unittest
from pathlib import Path

import engines
import generator

WARREN = Path(sys.argv.pop(1)).resolve()
HERE = Path(__file__).parent

if not engines.reference_beside(WARREN).exists():
    print("the AngelScript library is not installed")
    sys.exit(77)


class Library(unittest.TestCase):
    def compare(self, program):
        ours = engines.our_lines(WARREN, program)
        self.assertEqual(ours, engines.library_lines(WARREN, program))
        return ours

    def test_written_programs(self):
        for program in sorted(HERE.glob("programs/*.as")) + sorted(HERE.glob("speed/*.as")):
            with self.subTest(program.name):
                self.compare(program)

    def test_generated_programs(self):
        with tempfile.TemporaryDirectory() as folder:
            program = Path(folder) / "generated.as"
            for seed in range(int(os.environ.get("WARREN_PROGRAMS", "100"))):
                with self.subTest(seed=seed):
                    program.write_text(generator.generate(seed))
                    self.assertNotIn("stopped", self.compare(program)[-1])


unittest.main()
