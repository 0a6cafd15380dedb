"""A game that is ended from outside is saved, and a save that fails gives exit status 1."""
import shutil
import signal
import struct
import subprocess
import sys
import time
import unittest
from pathlib import Path

from display import OnDisplay

WARREN = sys.argv.pop(1)
PATIENCE_SECONDS = 60
# Long enough into its run to be worth an autosave.
SAVE = Path(__file__).parents[1] / "fixtures/release-1/Toad2-9.wsv"

if not shutil.which("Xvfb") or not shutil.which("xdotool"):
    print("needs Xvfb and xdotool")
    sys.exit(77)


def saved_tick(path):
    data = path.read_bytes()
    at = 12
    while True:
        tag, size = struct.unpack_from("<4sI", data, at)
        if tag == b"INFO":
            at += 8
            for _ in ("game", "title"):
                at += 1 + data[at]
            return struct.unpack_from("<I", data, at)[0]
        at += 12 + size


class Shutdown(OnDisplay):
    def setUp(self):
        super().setUp()
        self.data = self.home / ".local/share/warren"
        self.data.mkdir(parents=True)
        (self.data / "seen.txt").write_text("controls jj2 keyboard\n")

    def play_a_second(self):
        """Returns the process, once its replay has grown."""
        game = self.start(WARREN, "play", SAVE, "--size", "320x240", stderr=subprocess.PIPE)
        deadline = time.monotonic() + PATIENCE_SECONDS
        sizes = set()
        while len(sizes) < 2:
            self.assertLess(time.monotonic(), deadline, "waiting for the replay to grow")
            # A loaded game waits for a key. This one does nothing else.
            subprocess.run(["xdotool", "key", "m"], env=self.env, check=True)
            sizes.update(path.stat().st_size for path in self.data.glob("replays/*.wrn"))
            time.sleep(0.03)
        return game

    def assert_saved(self):
        [save] = self.data.glob("saves/*")
        self.assertGreater(saved_tick(save), saved_tick(SAVE))

    def end_with(self, number):
        game = self.play_a_second()
        game.send_signal(number)
        self.assertEqual(game.wait(PATIENCE_SECONDS), 0)
        self.assert_saved()

    def test_a_closed_terminal(self):
        # A signal that this test was started ignoring would be ignored by Warren too.
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
        self.end_with(signal.SIGHUP)

    def test_termination(self):
        self.end_with(signal.SIGTERM)

    def test_a_display_that_goes(self):
        game = self.play_a_second()
        self.server.terminate()
        game.wait(PATIENCE_SECONDS)
        self.assert_saved()

    def test_a_failed_save(self):
        (self.data / "saves").touch()
        game = self.play_a_second()
        game.terminate()
        self.assertEqual(game.wait(PATIENCE_SECONDS), 1)
        self.assertIn("warren/saves", game.stderr.read())


unittest.main()
