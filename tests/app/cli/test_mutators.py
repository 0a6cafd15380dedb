"""--mutator and `check` on scripts, as a maker uses them."""
import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

WARREN = Path(sys.argv.pop(1)).resolve()


class Mutators(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        (self.folder / "my mods").mkdir()
        self.write("flat.scn", "solid 0 42 255 63\nstart 60 41\nticks 5\n")
        self.write("my mods/words.asc", "string word = 'hello';")
        self.write("my mods/say it.mut", '\ufeff#include "Words.asc"\r\nvoid onLevelBegin() { jjPrint(word); }\r\n')

    def write(self, name, text):
        (self.folder / name).write_bytes(text.encode())

    def warren(self, *arguments):
        home = str(self.folder / "home")
        environment = {**os.environ, "HOME": home, "XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home}
        return subprocess.run([WARREN, *arguments], cwd=self.folder, env=environment, capture_output=True,
                              text=True, check=False)

    def test_a_mutator_prints_once_wherever_a_game_starts(self):
        for command in (["trace", "flat.scn"], ["render", "flat.scn", "--tick", "3", "-o", "a.png"],
                        ["bench", "flat.scn", "--ticks", "20", "--frames", "1"],
                        ["play", "flat.scn", "--headless", "--frames", "20", "--picture", "b.png"]):
            result = self.warren(*command, "--mutator", "my mods/say it.mut")
            self.assertEqual((result.returncode, result.stderr), (0, "script: hello\n"), command)

    def test_recordings_and_their_texts_keep_their_mutators(self):
        self.warren("play", "flat.scn", "--headless", "--frames", "20", "--picture", "b.png", "--record", "a.wrn",
                    "--mutator", "my mods/say it.mut")
        self.warren("replay", "a.wrn", "-o", "a.txt")
        self.assertIn('mutator "say it.mut"\n', (self.folder / "a.txt").read_text())
        for name in ("a.wrn", "a.txt"):
            result = self.warren("replay", name, "--verify", "-o", f"{name}.wrn", "--data", "my mods")
            self.assertEqual((result.returncode, result.stderr), (0, "script: hello\n"))
            self.assertIn("mutator: say it.mut\n", result.stdout)

    def test_a_missing_mutator_is_an_error(self):
        result = self.warren("trace", "flat.scn", "--mutator", "none.mut")
        self.assertEqual(result.returncode, 1)
        self.assertIn("none.mut: no such mutator", result.stderr)

    def test_check_gives_the_file_and_line(self):
        self.write("my mods/words.asc", "\n\nstring word = ;")
        result = self.warren("check", "my mods/say it.mut")
        self.assertEqual(result.returncode, 1)
        self.assertIn("words.asc:3: error: ", result.stdout)
        self.write("mouse.j2as", "void onMain() {\n int x = jjMouseX + jjMouseX; }")
        findings = json.loads(self.warren("check", "mouse.j2as", "--json").stdout)["findings"]
        self.assertEqual([(f["line"], f["message"]) for f in findings], [(2, "jjMouseX does nothing in Warren")])

    def test_check_names_a_behaviour_that_does_nothing(self):
        self.write("ufo.j2as", "void f(jjOBJ@ o) { o.behave(BEHAVIOR::PICKUP);\n o.behave(BEHAVIOR::UFO); }")
        findings = json.loads(self.warren("check", "ufo.j2as", "--json").stdout)["findings"]
        self.assertEqual([(f["line"], f["message"]) for f in findings], [(2, "BEHAVIOR::UFO does nothing in Warren")])


unittest.main()
