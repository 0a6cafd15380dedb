"""Real key presses in a real window: launch, play, save, quit, and Continue."""
import re
import shutil
import subprocess
import sys
import time
import unittest
from pathlib import Path

from display import OnDisplay

WARREN = sys.argv.pop(1)
PATIENCE_SECONDS = 60

if not (shutil.which("Xvfb") and shutil.which("xdotool")):
    print("needs Xvfb and xdotool")
    sys.exit(77)


class Window(OnDisplay):
    def setUp(self):
        super().setUp()
        self.data = self.home / ".local/share/warren"

    def output(self, *words):
        return subprocess.run(words, env=self.env, capture_output=True, text=True, check=False).stdout

    def wait_for(self, what, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            self.assertLess(time.monotonic(), deadline, f"waiting for {what}")
            time.sleep(0.03)

    def wait_for_title(self, pattern):
        self.wait_for(pattern, lambda: self.output("xdotool", "search", "--onlyvisible", "--name", pattern))

    def press(self, *keys):
        self.output("xdotool", "key", *keys)

    def launch(self):
        game = self.start(WARREN, stderr=subprocess.PIPE)
        self.wait_for_title("^Warren$")
        # It says so once its first frame is up.
        self.assertIn("playing without sound", game.stderr.readline())
        return game

    def quit(self, game):
        self.press("Escape", "End", "Return")
        self.assertEqual(game.wait(PATIENCE_SECONDS), 0)

    def latest_inputs(self):
        """The last run as a text of inputs, once it has verified."""
        replay = max((self.data / "replays").iterdir(), key=lambda path: path.stat().st_mtime_ns)
        text = self.home / "inputs.txt"
        subprocess.run([WARREN, "replay", replay, "--verify", "-o", text], env=self.env, check=True,
                       capture_output=True)
        return text.read_text().lower()

    def hold(self, key):
        self.output("xdotool", "keydown", key, "sleep", "0.3", "keyup", key)

    def test_from_launch_to_continue(self):
        game = self.launch()
        self.press("Return", "Return", "Return")  # Play, the first episode, Start.
        self.wait_for_title(". - Warren$")
        self.press("Return")  # Past the controls.
        self.hold("Right")
        self.press("Escape", "Down", "Return", "Return")  # Save, New save.
        self.press("Return")
        self.wait_for("the save", (self.data / "saves/Save 1.wsv").exists)
        self.quit(game)
        first = self.latest_inputs()
        self.assertRegex(first, r"\bright\b")
        self.assertNotRegex(first, r"\bleft\b")

        game = self.launch()
        self.press("Return")  # Continue.
        self.wait_for_title(". - Warren$")
        self.hold("Left")
        self.press("F12")
        self.wait_for("the screenshot", lambda: list(self.data.glob("screenshots/*.png")))
        self.quit(game)
        self.assertRegex(self.latest_inputs(), r"(?s)\bright\b.*\bleft\b")

    def test_a_bad_replay_opened_from_the_desktop_is_explained(self):
        entry = (Path(__file__).parents[2] / "packaging/warren.desktop").read_text()
        words = re.search(r"^Exec=warren (.*) %f$", entry, re.MULTILINE)[1].split()
        (self.home / "bad.wrn").write_text("not a replay")
        game = self.start(WARREN, *words, self.home / "bad.wrn", stderr=subprocess.PIPE)
        self.assertIn("bad.wrn", game.stderr.readline())
        self.wait_for_title("^Warren$")
        self.assertIsNone(game.poll())
        self.wait_for("the dialog to close", lambda: self.press("Return") or game.poll() is not None)
        self.assertEqual(game.returncode, 1)


unittest.main()
