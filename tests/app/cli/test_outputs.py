"""The rule for outputs, through every command that writes."""
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

WARREN = Path(sys.argv.pop(1)).resolve()
CONTENT = WARREN.parent / "content" / "jj2"
PLAY = ("play", "jj2", "--level", "Practice", "--size", "320x200", "--picture", "seen.png")
FILM = ("render", "run.wrn", "--size", "320x200", "--to", "2")
SOLVE = ("solve", "jj2", "--level", "Practice")
INPUTS = "warren-inputs 1\ngame jj2\nlevel Practice.j2l\n20 right\n"

# Each ends with the flag that names an output, and is paired with the ending that it wants.
WRITERS = [
    ((*PLAY, "--frames", "5", "--record"), ".wrn"),
    ((*PLAY, "--frames", "5", "--picture"), ".png"),
    (("host", "jj2", "--dedicated", "--bind", "127.0.0.1", "--port", "0", "--record"), ".wrn"),
    (("join", "127.0.0.1:0", "--bot", "1", "--record"), ".wrn"),
    (("replay", "run.wrn", "-o"), ".wrn"),
    (("replay", "run.wrn", "-o"), ".txt"),
    ((*SOLVE, "-o"), ".wrn"),
    ((*SOLVE, "--map"), ".png"),
    (("render", "run.wrn", "-o"), ".png"),
    (("render", "run.wrn", "--whole", "-o"), ".png"),
    ((*FILM, "--audio"), ".wav"),
    ((*FILM, "--video"), ".rgb"),
]


class Outputs(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name)
        self.folder = self.home / "work"
        self.folder.mkdir()
        self.path("inputs.txt").write_text(INPUTS)
        self.succeed("replay", "inputs.txt", "-o", "run.wrn")

    def path(self, name):
        return self.folder / name

    def warren(self, *arguments):
        return subprocess.run([WARREN, *arguments], cwd=self.folder, env={"HOME": str(self.home)},
                              capture_output=True, text=True, timeout=60, check=False)

    def succeed(self, *arguments):
        result = self.warren(*arguments)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stderr

    def files(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def refuse(self, cause, *arguments, status=1):
        before = self.files()
        result = self.warren(*arguments)
        self.assertEqual(result.returncode, status, (arguments, result.stderr))
        self.assertIn(cause, result.stderr)
        self.assertEqual(self.files(), before)

    def copy_level(self):
        for file in [CONTENT / "Practice.j2l", *CONTENT.glob("*.j2t")]:
            shutil.copy(file, self.folder)

    def test_a_level_a_save_or_a_note_needs_force_under_any_ending(self):
        save = self.path("run.wrn").read_bytes().replace(b"WRN", b"WSV", 1)
        for content in [(CONTENT / "Practice.j2l").read_bytes(), save, b"my notes\n"]:
            for command, ending in WRITERS:
                self.path("mine" + ending).write_bytes(content)
                self.refuse("--force replaces it", *command, "mine" + ending)
        self.succeed("render", "run.wrn", "-o", "mine.png", "--force")
        self.assertEqual(self.path("mine.png").read_bytes()[1:4], b"PNG")

    def test_a_run_is_not_replaced_by_a_picture_sound_or_video(self):
        for command, ending in WRITERS:
            if ending not in (".wrn", ".txt"):
                shutil.copy(self.path("run.wrn"), self.path("best" + ending))
                self.refuse("--force replaces it", *command, "best" + ending)
        self.path("shots").mkdir()
        shutil.copy(self.path("run.wrn"), self.path("shots/000002.png"))
        self.refuse("000002.png: already exists", *FILM, "--frames", "shots")

    def test_an_input_is_never_replaced_under_any_spelling(self):
        self.path("soft.wrn").symlink_to("run.wrn")
        os.link(self.path("run.wrn"), self.path("hard.wrn"))
        for name in ["run.wrn", "../work/run.wrn", "soft.wrn", "hard.wrn"]:
            for command in [(*PLAY, "--ghost", "run.wrn", "--record"), (*FILM, "--audio"),
                            (*FILM, "--video"), ("replay", "run.wrn", "--bare", "-o")]:
                self.refuse("is an input", *command, name, "--force")

    def test_nor_is_a_file_that_the_level_needs(self):
        self.copy_level()
        self.path("tiles.png").symlink_to("Meadow.j2t")
        self.path("tiles.wrn").symlink_to("Meadow.j2t")
        for command in [("render", "Practice.j2l", "--to", "2", "--audio", "Meadow.j2t"),
                        ("render", "Practice.j2l", "-o", "tiles.png"),
                        ("solve", "Practice.j2l", "-o", "tiles.wrn"),
                        ("play", "Practice.j2l", "--picture", "tiles.png"),
                        ("play", "Practice.j2l", "--record", "tiles.wrn"),
                        ("convert", "Meadow.j2t", "-o", "./Meadow.j2t")]:
            self.refuse("is an input", *command, "--force")

    def test_nor_is_the_input_of_pack_or_extract(self):
        self.copy_level()
        self.succeed("extract", "Meadow.j2t", "-o", "art")
        self.path("link.j2t").symlink_to("art/mask.png")
        self.refuse("is an input", "pack", "art", "-o", "link.j2t", "--force")
        self.path("art/tiles.png").unlink()
        self.path("art/tiles.png").symlink_to("../Meadow.j2t")
        self.refuse("is an input", "extract", "Meadow.j2t", "-o", "art", "--force")

    def test_two_outputs_need_a_file_each(self):
        self.refuse("a file each", *FILM, "--video", "a", "--audio", "./a", status=2)
        self.refuse("a file each", *SOLVE, "-o", "a.wrn", "--map", "a.wrn", status=2)

    def test_recording_again_keeps_each_earlier_run(self):
        for number in (1, 2):
            earlier = self.path("run.wrn").read_bytes()
            said = self.succeed(*PLAY, "--frames", str(10 * number), "--record", "run.wrn")
            self.assertIn(f"kept as run.{number}.wrn", said)
            self.assertEqual(self.path(f"run.{number}.wrn").read_bytes(), earlier)
        self.succeed(*PLAY, "--frames", "5", "--record", "run.wrn", "--force")
        self.assertFalse(self.path("run.3.wrn").exists())

    def test_an_edited_text_is_kept_and_an_unchanged_one_is_not_copied(self):
        self.succeed("replay", "run.wrn", "-o", "inputs.txt")
        self.succeed("replay", "run.wrn", "-o", "inputs.txt")
        self.assertEqual(self.path("inputs.1.txt").read_text(), INPUTS)
        self.assertFalse(self.path("inputs.2.txt").exists())

    def test_rendering_twice_needs_no_force(self):
        for _ in range(2):
            self.succeed("render", "run.wrn", "-o", "frame.png")
            self.succeed(*FILM, "--frames", "shots", "--video", "shots/a.rgb", "--audio", "a.wav")
        self.succeed(*FILM, "--video", os.devnull)

    def test_a_link_stays_a_link_and_a_file_keeps_its_permissions(self):
        self.path("real").mkdir()
        self.path("link.png").symlink_to("real/frame.png")
        self.succeed("render", "run.wrn", "-o", "link.png")
        first = self.path("real/frame.png").read_bytes()
        self.path("real/frame.png").chmod(0o600)
        self.succeed("render", "run.wrn", "--tick", "20", "-o", "link.png")
        self.assertTrue(self.path("link.png").is_symlink())
        self.assertNotEqual(self.path("real/frame.png").read_bytes(), first)
        self.assertEqual(self.path("real/frame.png").stat().st_mode & 0o777, 0o600)


unittest.main()
