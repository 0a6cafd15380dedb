"""The Windows zip, unpacked and used under Wine beside the native program.

usage: under_wine.py NATIVE_WARREN WINDOWS_BUILD [TEST...]
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
import zipfile
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
sys.path.append(str(PROJECT / "scripts"))

from compare_builds import compare  # noqa: E402

NATIVE = Path(sys.argv.pop(1)).resolve()
BUILD = Path(sys.argv.pop(1)).resolve()
LEVELS = NATIVE.parent / "content/jj2"
PATIENCE_SECONDS = 120
# No one code page has all of these.
FOREIGN = "Zoë Кролик 兎🐇"

scratch = tempfile.TemporaryDirectory()
TOP = Path(scratch.name)
PROGRAMS = TOP / f"Warren {FOREIGN}"
WINDOWS = ["wine", str(PROGRAMS / "warren.exe")]
PREFIX = Path(os.environ.get("WARREN_TEST_WINEPREFIX") or TOP / "wine")


def setUpModule():
    with zipfile.ZipFile(max(BUILD.glob("warren-*.zip"), key=os.path.getmtime)) as package:
        package.extractall(PROGRAMS)
    screen = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "800x600x24"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    )
    unittest.addModuleCleanup(scratch.cleanup)
    unittest.addModuleCleanup(screen.communicate)
    unittest.addModuleCleanup(screen.terminate)
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "WAYLAND_DISPLAY"):
        os.environ.pop(name, None)
    os.environ.update(
        DISPLAY=":" + screen.stdout.readline().strip(),
        HOME=tempfile.mkdtemp(dir=TOP),
        LC_ALL="C.UTF-8",
        WINEPREFIX=str(PREFIX),
        WINEDEBUG="-all",
        SDL_AUDIODRIVER="dummy",
        # Wine would offer to download .NET and a browser, and would add entries to menus.
        WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=",
    )
    # Wine's own services stay for all the tests, and must not hold any test's pipes.
    PREFIX.mkdir(exist_ok=True)
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(["wineserver", "--persistent"], check=True, **quiet)
    unittest.addModuleCleanup(subprocess.run, ["wineserver", "--wait"], check=False)
    unittest.addModuleCleanup(subprocess.run, ["wineserver", "--kill"], check=False)
    subprocess.run(["wineboot"], check=True, **quiet)


def run(program, *words, folder=None):
    done = subprocess.run(
        [*program, *map(str, words)],
        cwd=folder,
        capture_output=True,
        stdin=subprocess.DEVNULL,
        timeout=PATIENCE_SECONDS,
        check=False,
    )
    return done.returncode, done.stdout, done.stderr


def files_below(folder):
    return {
        path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def summary(text):
    return dict(line.split(": ") for line in text.splitlines())


class Case(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(FOREIGN, dir=TOP))

    def start(self, *words):
        process = subprocess.Popen(
            list(map(str, words)), stdout=subprocess.PIPE, text=True, stdin=subprocess.DEVNULL
        )
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def succeed(self, program, *words):
        status, out, errors = run(program, *words, folder=self.folder)
        self.assertEqual(status, 0, errors)
        return out.decode()


class Commands(Case):
    def test_replays_give_the_same_states_and_frames(self):
        self.assertTrue(compare([str(NATIVE)], WINDOWS))

    def test_restored_games_run_on_as_they_did_with_and_without_scripts(self):
        status, out, errors = run(["wine", BUILD / "warren-tests.exe"], folder=self.folder)
        self.assertEqual(status, 0, (out + errors).decode(errors="replace"))
        self.assertIn(b"OK ] a_scripted_level_stays_in_sync", out)

    def test_commands_print_and_write_the_same_bytes(self):
        level = f"{FOREIGN}/Toad1.j2l"
        commands = [
            (0, "--help"),
            (0, "trace", "--help"),
            (2, "trace", "--no-such-flag"),
            (1, "info", f"no {FOREIGN}.j2l"),
            (0, "info", level),
            (0, "info", level, "--json"),
            (0, "check", FOREIGN),
            (0, "replay", "run.wrn", "-o", f"{FOREIGN}.txt"),
            (0, "replay", f"{FOREIGN}.txt", "--bare", "-o", "again.wrn"),
            (0, "trace", "run.wrn"),
            (0, "render", f"{FOREIGN}.zip", "--level", "Toad1", "-o", "a.png"),
            (0, "render", "run.wrn", "--to", "200", "--audio", "a.wav"),
            (0, "extract", level, "-o", f"out/{FOREIGN}"),
            (1, "extract", level, "-o", f"out/{FOREIGN}"),
            (0, "extract", level, "-o", f"out/{FOREIGN}", "--force"),
            (0, "pack", f"out/{FOREIGN}", "-o", "packed.j2l"),
        ]
        here, there = self.folder / "native", self.folder / "windows"
        shutil.copytree(LEVELS, here / FOREIGN)
        shutil.make_archive(here / FOREIGN, "zip", here, FOREIGN)
        shutil.copy(PROJECT / "tests/games/romp/fixtures/all-doors.wrn", here / "run.wrn")
        shutil.copytree(here, there)
        for status, *words in commands:
            with self.subTest(words):
                expected = run([NATIVE], *words, folder=here)
                self.assertEqual(expected[0], status, expected[2])
                self.assertEqual(run(WINDOWS, *words, folder=there), expected)
        written, expected = files_below(there), files_below(here)
        self.assertEqual(written.keys(), expected.keys())
        # Tiled's commands name the program that wrote them and the level's folder, by whole paths.
        project = Path("out", FOREIGN, "level.tiled-project")
        self.assertIn(b'/warren.exe"', written[project])
        self.assertIn(f'/windows/{FOREIGN}\\"'.encode(), written[project])
        for files in (written, expected):
            files[project] = re.sub(rb'"command": .*|--data .*', b"", files[project])
        self.assertEqual([name for name in written if written[name] != expected[name]], [])

    def test_the_terminal_program_passes_on_words_output_and_status(self):
        for words in (["--version"], ["info", f'no "{FOREIGN}".j2l\\'], ["trace"]):
            self.assertEqual(run(["wine", PROGRAMS / "warren.com"], *words), run(WINDOWS, *words))

    def test_paths_may_have_drives_and_backslashes_and_be_long(self):
        deep = self.folder.joinpath(*[FOREIGN * 4] * 6)
        out = "Z:" + str(deep).replace("/", "\\")
        level = "Z:" + str(LEVELS / "Toad1.j2l").replace("/", "\\")
        self.succeed(WINDOWS, "extract", level, "-o", out + "\\")
        self.assertTrue((deep / "level.tmx").exists())

    def test_wildcards_are_expanded_and_paths_printed_with_slashes(self):
        shutil.copytree(LEVELS, self.folder / FOREIGN)
        levels = sorted(f"{FOREIGN}/{path.name}" for path in LEVELS.glob("*.j2l"))
        out = self.succeed(WINDOWS, "info", f"{FOREIGN}\\*.j2l")
        named = [line[5:].strip() for line in out.splitlines() if line.startswith("file:")]
        self.assertGreater(len(levels), 1)
        self.assertEqual(sorted(named), levels)

    def test_extract_refuses_names_that_windows_would_misread(self):
        for number, name in enumerate(["CON", "nul.MNI", "Com1.x", "A:B.MNI", "END.", "WHO?"]):
            with self.subTest(name):
                # A Cosmo group file: twelve bytes of name, an offset and a size for each entry.
                entry = name.encode().ljust(12, b"\0") + (4000).to_bytes(4, "little") + b"\1\0\0\0"
                (self.folder / "COSMO1.VOL").write_bytes(entry.ljust(4001, b"\0"))
                self.succeed([NATIVE], "extract", "COSMO1.VOL", "-o", f"native{number}")
                status, _, errors = run(
                    WINDOWS, "extract", "COSMO1.VOL", "-o", "out", folder=self.folder
                )
                self.assertEqual(status, 1)
                self.assertIn(b"cannot be a file's name", errors)
                self.assertFalse((self.folder / "out").exists())

    def test_an_output_may_not_replace_an_input_by_another_spelling(self):
        shutil.copy(PROJECT / "tests/games/romp/fixtures/all-doors.wrn", self.folder / "run.wrn")
        before = files_below(self.folder)
        _, _, errors = run(
            WINDOWS,
            "render",
            "run.wrn",
            "--to",
            "1",
            "--video",
            ".\\RUN.WRN",
            "--force",
            folder=self.folder,
        )
        self.assertIn(b"is an input of this command", errors)
        self.assertEqual(files_below(self.folder), before)

    def test_a_linux_guest_joins_a_windows_host_by_its_code(self):
        place = ("--bind", "127.0.0.1", "--port", 0)
        host = self.start(*WINDOWS, "host", "jj2", "--dedicated", "--ticks", 70, *place)
        told = summary(host.stdout.readline() + host.stdout.readline())
        guest = summary(
            self.succeed([NATIVE], "join", told["address"], "--code", told["code"], "--bot", 1)
        )
        hosted = summary(host.communicate(timeout=PATIENCE_SECONDS)[0])
        self.assertEqual((guest["ticks"], guest["hash sum"]), ("70", hosted["hash sum"]))

    def test_a_windows_guest_plays_with_a_linux_host(self):
        password = ("--password", FOREIGN)
        host = self.start(
            NATIVE,
            "host",
            "jj2",
            "--level",
            "Arena",
            "--dedicated",
            "--ticks",
            350,
            "--bind",
            "127.0.0.1",
            "--port",
            0,
            *password,
        )
        address = summary(host.stdout.readline())["address"]
        _, _, errors = run(
            WINDOWS,
            "host",
            "jj2",
            "--dedicated",
            "--bind",
            "127.0.0.1",
            "--port",
            address.split(":")[1],
        )
        self.assertIn(b"in use", errors)
        guest = summary(
            self.succeed(WINDOWS, "join", address, "--bot", 1, "--record", "a.wrn", *password)
        )
        hosted = summary(host.communicate(timeout=PATIENCE_SECONDS)[0])
        self.assertEqual(guest["restorations"], "0")
        self.assertEqual((guest["ticks"], guest["hash sum"]), ("350", hosted["hash sum"]))
        self.assertIn("verified: yes", self.succeed([NATIVE], "replay", "a.wrn", "--verify"))


class Window(Case):
    def setUp(self):
        super().setUp()
        self.data = next(PREFIX.glob("drive_c/users/*/AppData/Roaming")) / "warren"
        shutil.rmtree(self.data, ignore_errors=True)

    def wait_for(self, what, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            self.assertLess(time.monotonic(), deadline, f"waiting for {what}")
            time.sleep(0.05)

    def focus(self, title):
        search = ["xdotool", "search", "--onlyvisible", "--name", title, "windowfocus", "--sync"]
        self.wait_for(title, lambda: run(search)[0] == 0)

    def test_installs_are_found_in_the_registry(self):
        gog = self.folder / "GOG"
        library = self.folder / "Library"
        steam = self.folder / "Steam"
        shutil.copytree(LEVELS, gog)
        shutil.copytree(LEVELS, library / "steamapps/common/Jazz")
        (steam / "steamapps").mkdir(parents=True)
        escaped = f"Z:{library}".replace("/", "\\\\")
        (steam / "steamapps/libraryfolders.vdf").write_text(f'"0"\n{{\n\t"path"\t\t"{escaped}"\n}}')
        for key, name, path in (
            (r"HKLM\SOFTWARE\WOW6432Node\GOG.com\Games\1", "path", gog),
            (r"HKCU\Software\Valve\Steam", "SteamPath", steam),
        ):
            self.succeed(["wine", "reg"], "add", key, "/f", "/v", name, "/d", f"Z:{path}")
        self.succeed(WINDOWS, "--frames", 1)
        self.assertEqual(
            (self.data / "games.txt").read_text().splitlines(),
            [f"Z:{gog}", f"Z:{library}/steamapps/common/Jazz"],
        )

    def test_a_game_played_by_keys_leaves_a_replay_that_linux_verifies(self):
        game = self.start(*WINDOWS, "play", "jj2", "--size", "640x360")
        self.focus(". - Warren$")
        run(
            ["xdotool"],
            "key",
            "Return",
            "keydown",
            "Right",
            "sleep",
            2,
            "keyup",
            "Right",
            "key",
            "F12",
        )
        self.wait_for("the screenshot", lambda: list(self.data.glob("screenshots/*.png")))
        # The second quick save replaces the first.
        run(["xdotool"], "key", "F5", "sleep", 0.3, "key", "F5", "Escape", "End", "Return")
        self.assertEqual(game.wait(PATIENCE_SECONDS), 0)
        (replay,) = self.data.glob("replays/[!.]*")
        self.succeed([NATIVE], "replay", replay, "--verify", "-o", "inputs.txt")
        self.assertRegex((self.folder / "inputs.txt").read_text().lower(), r"\bright\b")
        self.assertEqual({path.suffix for path in self.data.glob("saves/[!.]*")}, {".wsv"})
        self.succeed([NATIVE], "replay", next(self.data.glob("saves/quick*")), "--verify")


unittest.main()
