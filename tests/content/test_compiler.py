"""A mistake in the episode's sources stops the build with the file, the line and the cause."""

import pathlib
import shutil
import subprocess
import sys
import tempfile
import unittest

SOURCES = pathlib.Path(__file__).parents[2] / "content" / "jj2"
COMPILER = pathlib.Path(sys.argv.pop(1)).with_name("content-jj2")


class Mistakes(unittest.TestCase):
    def check(self, name, text, message):
        with tempfile.TemporaryDirectory() as folder:
            copy = pathlib.Path(shutil.copytree(SOURCES, f"{folder}/sources"))
            (copy / name).write_text(text)
            run = subprocess.run([COMPILER, copy, folder], capture_output=True, text=True)
        self.assertEqual((run.returncode, run.stderr), (1, f"{name}:{message}\n"))

    def test_open_block(self):
        self.check("sprites/0.art", "\npart dot\n  ball red 0 0 1\n", "2: this block has no 'end'")

    def test_unknown_value(self):
        self.check("sprites/0.art", "group BAT\nsprite HANG 1 : ball rde 0 0 1\n",
                   "2: 'rde' has no value")

    def test_unknown_slot(self):
        self.check("sprites/0.art", "group BAT\nsprite SING 1 : ball red 0 0 1\n",
                   "2: the engine knows nothing called BAT_SING")

    def test_sound_that_would_clip(self):
        self.check("sprites/0.art", "group BAT\nsound WINGBEAT .1 2 : sine 0 .1 1 440\n",
                   "2: the peak must be below 0 dB")


unittest.main()
