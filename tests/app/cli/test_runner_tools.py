"""The commands that a runner uses: going on from a run, and making a video of it."""
import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

WARREN = Path(sys.argv.pop(1)).resolve()
CONTENT = WARREN.parent / "content" / "jj2"
INPUTS = "warren-inputs 1\ngame jj2\nlevel Toad1.j2l\n70 right\n20 right jump fire\n"
HAS_FFMPEG = shutil.which("ffmpeg") and shutil.which("ffprobe")


class RunnerTools(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name)
        self.folder = self.home / "work"
        self.folder.mkdir()
        (self.folder / "start.txt").write_text(INPUTS)

    def warren(self, *words, status=0, path=None):
        places = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.home))
        environment = {**os.environ, **places, "PATH": path or os.environ["PATH"]}
        done = subprocess.run(
            [WARREN, *words], cwd=self.folder, env=environment, capture_output=True, text=True,
            check=False,
        )
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout + done.stderr

    def files(self):
        return sorted(path.name for path in self.folder.iterdir())

    def test_solve_goes_on_from_a_tick_of_a_run(self):
        self.warren("replay", "start.txt", "-o", "start.wrn")
        self.warren("solve", "--from", "start.wrn", "--tick", "75", "--steps", "9000000", "-o", "on.wrn")
        report = self.warren("replay", "on.wrn", "--verify", "-o", "on.txt")
        for line in ("outcome: exit", "assists: take-over", "inputs: solver", "verified: yes"):
            self.assertIn(line, report)
        self.assertRegex((self.folder / "on.txt").read_text(), r"\n70 right\n([5-9]|\d\d) right jump fire\n")

    def test_solve_names_what_is_wrong_with_its_start(self):
        self.assertIn("ends at tick 90", self.warren("solve", "--from", "start.txt", "--tick", "91", status=1))
        self.assertIn("either", self.warren("solve", "jj2", "--from", "start.txt", status=2))
        self.assertIn("either", self.warren("solve", status=2))
        self.assertIn("needs --from", self.warren("solve", "jj2", "--tick", "5", status=2))
        self.assertIn("takes a replay", self.warren("solve", "--from", "jj2", status=2))

    def test_an_episode_keeps_the_levels_that_were_finished(self):
        shutil.copytree(CONTENT, self.folder / "game")
        # Arena leads to Arena, where a script now holds the player still.
        shutil.copy(CONTENT / "Arena.j2l", self.folder / "game" / "First.j2l")
        pinned = "void onPlayer(jjPLAYER@ player) { player.xPos = 100; player.yPos = 100; }"
        (self.folder / "game" / "Arena.j2as").write_text(pinned)
        said = self.warren(
            "solve", "game/First.j2l", "--episode", "--steps", "120000", "-o", "part.wrn", status=1
        )
        self.assertIn("part.wrn: holds the run up to the start of Arena.j2l", said)
        report = self.warren("replay", "part.wrn", "--verify")
        self.assertIn("outcome: exit\nlevels finished: 1\n", report)

    def test_a_video_without_ffmpeg_says_so_and_leaves_nothing(self):
        said = self.warren("render", "start.txt", "-o", "run.mp4", status=1, path=str(self.home))
        self.assertIn("needs ffmpeg", said)
        self.assertEqual(self.files(), ["start.txt"])

    def test_an_encoder_that_fails_leaves_the_earlier_video(self):
        (self.home / "ffmpeg").write_text("#!/bin/sh\nexit 3\n")
        (self.home / "ffmpeg").chmod(0o755)
        (self.folder / "run.mp4").write_text("earlier")
        film = ("render", "start.txt", "-o", "run.mp4")
        self.assertIn("--force", self.warren(*film, status=1))
        self.assertIn("status 3", self.warren(*film, "--force", status=1, path=str(self.home)))
        self.assertEqual((self.folder / "run.mp4").read_text(), "earlier")
        self.assertEqual(self.files(), ["run.mp4", "start.txt"])

    @unittest.skipUnless(HAS_FFMPEG, "ffmpeg is not installed")
    def test_a_video_is_420_with_sound_whatever_its_size_and_name(self):
        name = "a:b $(touch c); 'd' é.mp4"
        self.warren("render", "start.txt", "-o", name, "--size", "321x201", "--from", "20")
        self.assertEqual(self.files(), [name, "start.txt"])
        probed = subprocess.run(
            ["ffprobe", "-v", "error", "-show_streams", "-of", "json", self.folder / name],
            capture_output=True, check=True,
        )
        video, sound = json.loads(probed.stdout)["streams"]
        self.assertEqual((video["pix_fmt"], video["width"], video["height"]), ("yuv420p", 322, 202))
        self.assertEqual((video["nb_frames"], sound["codec_name"]), ("71", "aac"))
        self.assertAlmostEqual(float(sound["duration"]), 71 / 70, delta=0.05)


if __name__ == "__main__":
    unittest.main()
