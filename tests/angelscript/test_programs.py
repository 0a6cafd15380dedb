"""Each program in programs/ prints what its .out file holds, which the library printed too."""

import sys
import unittest
from pathlib import Path

import engines

WARREN = Path(sys.argv.pop(1)).resolve()
HERE = Path(__file__).parent


class Programs(unittest.TestCase):
    def test_each_prints_what_it_should(self):
        programs = sorted((HERE / "programs").glob("*.as"))
        self.assertTrue(programs)
        for program in programs:
            with self.subTest(program.name):
                expected = program.with_suffix(".out").read_text().splitlines()
                self.assertEqual(engines.our_lines(WARREN, program), expected)

    def test_bench_times_a_program(self):
        self.assertGreater(engines.our_ms(WARREN, HERE / "speed" / "strings.as"), 0)


unittest.main()
