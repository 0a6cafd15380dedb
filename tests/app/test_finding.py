"""Which file each command takes, on folders and zips made from the built-in levels."""

import os
import pathlib
import struct
import subprocess
import sys
import tempfile
import unicodedata
import unittest
import zipfile
import zlib

WARREN = pathlib.Path(sys.argv.pop(1)).resolve()
CONTENT = WARREN.parent / "content" / "jj2"
JUNK = b"not a file of the game"
# Where a level's settings hold the names of other files, and where its header holds their sizes.
FIELDS = {"tileset": 51, "next_level": 115, "music": 179}
SIZES_AT, HEADER_BYTES = 230, 262


def builtin(name):
    return (CONTENT / name).read_bytes()


def level(source="Practice.j2l", **names):
    """A built-in level that names other files."""
    data = builtin(source)
    (packed_size,) = struct.unpack_from("<I", data, SIZES_AT)
    settings = bytearray(zlib.decompress(data[HEADER_BYTES : HEADER_BYTES + packed_size]))
    for field, name in {"tileset": b"Own.j2t", "next_level": b"One", "music": b"", **names}.items():
        settings[FIELDS[field] : FIELDS[field] + 32] = name.ljust(32, b"\0")
    packed = zlib.compress(settings)
    body = packed + data[HEADER_BYTES + packed_size :]
    header = bytearray(data[:HEADER_BYTES])
    struct.pack_into(
        "<III", header, SIZES_AT - 8, HEADER_BYTES + len(body), zlib.crc32(body), len(packed)
    )
    return bytes(header) + body


TILES = builtin("Meadow.j2t")
PACK = {"One.j2l": level(), "Own.j2t": TILES}


class Finding(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = pathlib.Path(folder.name).resolve()

    def put(self, folder, files):
        for name, data in files.items():
            path = self.root / folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)

    def put_zip(self, name, files, encoding="ascii"):
        """Names are stored in `encoding`, with no flag to say so, as old programs did."""
        stored = {inner: inner.encode(encoding) for inner in files}
        blanks = {inner: f"{i}#".ljust(len(stored[inner]), "#") for i, inner in enumerate(files)}
        with zipfile.ZipFile(self.root / name, "w") as archive:
            for inner, data in files.items():
                archive.writestr(blanks[inner], data)
        data = (self.root / name).read_bytes()
        for inner in files:
            data = data.replace(blanks[inner].encode(), stored[inner])
        (self.root / name).write_bytes(data)

    def note(self, list_name, *folders):
        lines = "".join(f"{self.root / folder}\n" for folder in folders)
        self.put("user/warren", {list_name: lines.encode()})

    def warren(self, *arguments, status=0, user="user"):
        home = str(self.root / user)
        environment = {**os.environ, "HOME": home, "XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home}
        run = subprocess.run(
            [WARREN, *arguments],
            cwd=self.root,
            env=environment,
            capture_output=True,
            text=True,
            check=False,
        )
        self.assertEqual(run.returncode, status, run.stderr)
        return run

    def render(self, *arguments, **options):
        return self.warren("render", *arguments, "-o", "out.png", "--size", "320x200", **options)

    def inputs(self, folder, name, lines="20 right"):
        text = f'warren-inputs 1\ngame jj2\nlevel "{name}"\n{lines}\n'
        self.put(folder, {"run.txt": text.encode()})
        return f"{folder}/run.txt"

    def record(self, folder, name, output):
        """As another user, so that no note tells where its files are."""
        (self.root / output).parent.mkdir(exist_ok=True)
        self.warren("replay", self.inputs(folder, name), "-o", output, user="other")

    def files_of(self, run, *arguments):
        out = self.warren("replay", run, "--verify", *arguments).stdout
        lines = [line.split(" ", 3) for line in out.splitlines() if line.startswith("file: ")]
        return {name: path.removeprefix(f"{self.root}/") for _, name, _, path in lines}

    def test_a_built_in_level_takes_built_in_files(self):
        self.put("pack", {"Meadow.j2t": JUNK, "Toad1.j2l": JUNK})
        self.put("data", {"Meadow.j2t": JUNK})
        self.note("games.txt", "pack")
        self.render("jj2", "--data", "data")

    def test_mods_reach_every_command_but_verifying(self):
        self.put("mod", {"Meadow.j2t": JUNK})
        self.note("mods.txt", "mod")
        run = self.inputs("runs", "Toad1.j2l")
        self.assertIn("mod/Meadow.j2t", self.render("jj2", status=1).stderr)
        for command in (["trace", run], ["solve", "jj2", "-o", "a.wrn"], ["bench", "jj2"]):
            self.assertIn("mod/Meadow.j2t", self.warren(*command, status=1).stderr)
        self.assertEqual(self.files_of(run)["Meadow.j2t"], "built-in/Meadow.j2t")

    def test_a_level_takes_the_tileset_beside_it(self):
        self.put("a", {"Own.j2t": JUNK})
        self.put("b", PACK)
        self.note("games.txt", "a", "b")
        self.assertEqual(self.files_of(self.inputs("runs", "One"))["Own.j2t"], "b/Own.j2t")
        self.put_zip("both.zip", {"a/Own.j2t": JUNK, **{f"b/{n}": d for n, d in PACK.items()}})
        self.render("both.zip")

    def test_a_recording_takes_the_files_it_was_made_with(self):
        self.put("a", {"One.j2l": level("Arena.j2l"), "Own.j2t": builtin("Keep.j2t")})
        self.put("b", {"One.j2l": level()})
        self.put("c", {"Own.j2t": TILES})
        self.put("made", PACK)
        self.record("made", "One.j2l", "a/run.wrn")
        self.note("games.txt", "a", "b", "c")
        found = self.files_of("a/run.wrn")
        self.assertEqual(found, {"One.j2l": "b/One.j2l", "Own.j2t": "c/Own.j2t"})
        self.note("mods.txt", "a")
        self.assertEqual(self.warren("trace", "a/run.wrn").stderr, "")

    def test_the_judges_file_wins(self):
        self.put("real", PACK)
        self.put("runs", {"One.j2l": level("Arena.j2l"), "Own.j2t": TILES})
        self.record("runs", "One.j2l", "runs/run.wrn")
        self.assertEqual(self.files_of("runs/run.wrn")["One.j2l"], "runs/One.j2l")
        refusal = self.warren("replay", "runs/run.wrn", "--verify", "--data", "real", status=1)
        self.assertIn("real/One.j2l differs", refusal.stderr)
        found = self.files_of("runs/run.txt", "--data", "real")
        self.assertEqual(found, {"One.j2l": "real/One.j2l", "Own.j2t": "real/Own.j2t"})

    def test_a_judge_whose_folder_holds_two_versions_is_asked_which(self):
        self.put("all/real", PACK)
        self.put("all/runs", {"One.j2l": level("Arena.j2l"), "Own.j2t": TILES})
        self.record("all/runs", "One.j2l", "all/runs/run.wrn")
        refusal = self.warren("replay", "all/runs/run.wrn", "--verify", "--data", "all", status=1)
        self.assertIn("two different files named One.j2l", refusal.stderr)

    def test_a_ghost_finds_its_level_in_the_game_that_was_named(self):
        self.put("friend", PACK)
        self.record("friend", "One.j2l", "runs/run.wrn")
        (self.root / "friend").rename(self.root / "mine")
        ghost = ["--ghost", "runs/run.wrn", "-o", "frame.png"]
        self.assertNotIn("run.wrn", self.warren("render", "mine/One.j2l", *ghost).stderr)

    def test_a_ghost_of_another_level_of_that_name_is_left_out(self):
        self.put("a", PACK)
        self.put("b", {"One.j2l": level("Arena.j2l"), "Own.j2t": TILES})
        self.record("a", "One.j2l", "a/run.wrn")
        said = self.warren("render", "b/One.j2l", "--ghost", "a/run.wrn", "-o", "with.png").stderr
        self.assertIn("is another level", said)
        self.warren("render", "b/One.j2l", "-o", "without.png")
        pictures = [(self.root / name).read_bytes() for name in ("with.png", "without.png")]
        self.assertEqual(*pictures)

    def test_a_zip_of_two_games_says_which_is_taken(self):
        garden = (CONTENT.parent / "romp" / "garden.romp").read_bytes()
        self.put_zip("two.zip", {**PACK, "Romp/yard.romp": garden})
        self.assertIn("also holds Romp", self.warren("render", "two.zip", "-o", "frame.png").stderr)

    def test_verifying_prints_the_seed_and_each_file(self):
        self.put("runs", PACK)
        out = self.warren("replay", self.inputs("runs", "One", "seed 7\n5"), "--verify").stdout
        self.assertIn("\nseed: 7\n", out)
        self.assertRegex(out, r"\nfile: One.j2l [0-9a-f]{16} runs/One.j2l\n")

    def test_hundreds_of_places_are_searched(self):
        for i in range(300):
            self.put_zip(f"{i}.zip", {"Files/One.j2l": JUNK})
        self.put("last", PACK)
        self.record("last", "One.j2l", "runs/run.wrn")
        self.note("games.txt", *(f"{i}.zip" for i in range(300)), "last")
        self.assertEqual(self.files_of("runs/run.wrn")["One.j2l"], "last/One.j2l")

    def test_a_game_is_found_further_down(self):
        self.put("top/GOG/Jazz", PACK)
        self.assertNotIn("places", self.render("top").stderr)
        self.assertEqual(
            self.files_of(self.inputs("runs", "One"), "--data", "top")["One.j2l"],
            "top/GOG/Jazz/One.j2l",
        )
        self.put("top/Other/deeper/still", {"Two.j2l": JUNK})
        self.assertIn("in 2 places; taking top/GOG/Jazz", self.render("top").stderr)
        self.assertIn("still/Two.j2l", self.render("top", "--level", "Two", status=1).stderr)

    def test_a_zip_may_have_backslashes(self):
        self.put_zip("a.zip", {f"Games\\Jazz\\{name}": data for name, data in PACK.items()})
        self.render("a.zip")

    def test_resurrections_cache_is_left_out(self):
        files = {f"R/Source/{name}": data for name, data in PACK.items()}
        files |= {"R/Cache/Episodes/a/One.j2l": JUNK, "R/Cache/Tilesets/Own.j2t": JUNK}
        self.put_zip("r.zip", files)
        self.assertIn("2 files checked: 0 errors", self.warren("check", "r.zip").stdout)
        files |= {"R/Cache/One.j2l": JUNK}
        self.put_zip("r.zip", files)
        self.put(".", files)
        self.render("r.zip")
        self.render("R")

    def test_levels_in_the_cache_of_jj2_plus_play(self):
        files = {"J/Anims.j2a": JUNK, "J/Own.j2t": TILES, "J/cache/One.j2l": level()}
        self.put(".", files)
        self.put_zip("j.zip", files)
        for path in ("J", "j.zip", "J/cache/One.j2l"):
            self.render(path, "--level", "One")

    def test_the_mac_edition_has_tiles_and_modules_beside_its_levels(self):
        for tune, file in ((b"tune", "Tune.it"), (b"other.j2b", "OTHER.S3M")):
            self.put("Mac", {"Data/One.j2l": level(music=tune), "Tiles/Own.j2t": TILES})
            play = ("Mac", "--audio", "out.wav", "--to", "5", "--force")
            self.assertIn("without music", self.warren("render", *play).stderr)
            self.put("Mac/Music", {file: builtin("Meadow.it")})
            self.assertNotIn("without music", self.warren("render", *play).stderr)

    def test_accented_names_match_however_they_are_spelled(self):
        accented = level(tileset="Forêt Œuf.j2t".encode("cp1252"))
        for i, name in enumerate(("FORÊT œUF.J2T", unicodedata.normalize("NFD", "forêt œuf.j2t"))):
            self.put(str(i), {"Été.j2l": accented, name: TILES})
            self.render(str(i), "--level", unicodedata.normalize("NFD", "éTÉ"))
        self.put_zip("windows.zip", {"Été.j2l": accented, "forêt œuf.j2t": TILES}, "cp1252")
        self.render("windows.zip", "--level", "été")
        for encoding, name in (("cp437", "Forêt.j2t"), ("cp1252", "Šuma.j2t")):
            files = {"One.j2l": level(tileset=name.encode("cp1252")), name: TILES}
            self.put_zip("old.zip", files, encoding)
            self.render("old.zip")


if __name__ == "__main__":
    unittest.main()
