"""A Warren built with the folder sprint/ and one more row in the registry knows that game."""
import ctypes
import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

BUILD = Path(sys.argv.pop(1)).resolve().parent
WARREN = BUILD / "tests" / "warren-with-sprint"
INPUTS = "warren-inputs 1\ngame sprint\nlevel first.track\n20 right\n"


class AddedGame(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name)
        (self.home / "drawing").write_text("-------")
        (self.home / "inputs.txt").write_text(INPUTS)

    def warren(self, *words, status=0, **variables):
        done = subprocess.run([WARREN, *words], cwd=self.home, capture_output=True, text=True,
                              env={"HOME": str(self.home), **variables}, timeout=60, check=False)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout + done.stderr

    def test_it_packs_and_plays_its_own_files(self):
        self.assertIn("For .track, INPUT is a row of dashes.", self.warren("pack", "--help"))
        self.warren("pack", "drawing", "-o", "first.track")
        self.assertEqual(json.loads(self.warren("info", "first.track", "--json"))["game"], "sprint")
        self.assertIn("1 file checked", self.warren("check", "first.track"))
        self.assertEqual(self.warren("trace", "inputs.txt").split()[-1], "20,7")
        self.warren("render", "first.track", "-o", "frame.png")

    def test_the_first_launch_finds_it_where_it_is_usually_installed(self):
        (self.home / "Stadium/sprint").mkdir(parents=True)
        self.warren("pack", "drawing", "-o", "Stadium/sprint/first.track")
        self.assertIn("first.track", self.warren("trace", "inputs.txt", status=1))
        self.warren("play", "--frames", "1", SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        self.assertEqual(self.warren("trace", "inputs.txt").split()[-1], "20,7")

    @unittest.skipIf("WARREN_SANITIZE:BOOL=ON" in (BUILD / "CMakeCache.txt").read_text(),
                     "a sanitised core cannot be loaded by an ordinary program")
    def test_the_core_takes_its_endings(self):
        info = (ctypes.c_char_p * 4)()
        ctypes.CDLL(str(BUILD / "tests" / "libcore-with-sprint.so")).retro_get_system_info(info)
        self.assertIn(b"track", info[2].split(b"|"))


unittest.main()
