"""A file that claims more than the limits is refused for that, in 256 MiB of memory."""
import os
import resource
import struct
import subprocess
import sys
import tempfile
import unittest
import zlib
from pathlib import Path

WARREN = Path(sys.argv.pop(1))
CONTENT = WARREN.parent / "content"
FIXTURES = Path(__file__).parent.parent
CAP_BYTES = 256 << 20
HUGE = 0x7FFFFFF0
# ASan reserves terabytes of addresses, so there each allocation is capped instead.
IS_SANITIZED = b"__asan_init" in WARREN.read_bytes()
HEADER_BYTES, SIZES_AT, CRC_AT = 262, 230, 226


def cap_memory():
    if not IS_SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (CAP_BYTES, CAP_BYTES))


def patched(data, offset, *values):
    return data[:offset] + struct.pack(f"<{len(values)}I", *values) + data[offset + 4 * len(values):]


def with_stream_changed(name, change):
    """A level or tileset whose first stream is changed, and whose checksum is right."""
    data = (CONTENT / "jj2" / name).read_bytes()
    size = struct.unpack_from("<I", data, SIZES_AT)[0]
    packed = zlib.compress(change(zlib.decompress(data[HEADER_BYTES:HEADER_BYTES + size])))
    body = packed + data[HEADER_BYTES + size:]
    head = patched(data[:HEADER_BYTES], CRC_AT - 4, HEADER_BYTES + len(body), zlib.crc32(body), len(packed))
    return head + body


def chunk(tag, body):
    whole = tag + struct.pack("<I", len(body)) + body
    return whole + struct.pack("<I", zlib.crc32(whole))


def replay_with(tag, body):
    data = (FIXTURES / "games/jj2/replays/toad-jazz.wrn").read_bytes()
    return data[:-12] + chunk(tag, body) + data[-12:]


def png_of(side):
    def part(tag, body):
        return struct.pack(">I", len(body)) + tag + body + struct.pack(">I", zlib.crc32(tag + body))
    return (b"\x89PNG\r\n\x1a\n" + part(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0)) +
            part(b"IDAT", zlib.compress(b"\0")) + part(b"IEND", b""))


class Limits(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name)

    def warren(self, *words):
        env = {"HOME": str(self.home),
               "ASAN_OPTIONS": "max_allocation_size_mb=256:allocator_may_return_null=1"}
        return subprocess.run([WARREN, *map(str, words)], env=env, capture_output=True, text=True,
                              preexec_fn=cap_memory, cwd=self.home, check=False)

    def assert_refused(self, name, data, cause, *words):
        with self.subTest(name):
            if data is not None:
                (self.home / name).write_bytes(data)
            done = self.warren(*(words or ("info", name)))
            self.assertEqual(done.returncode, 1, done.stderr)
            self.assertIn(name, done.stderr)
            self.assertIn(cause, done.stderr)

    def test_the_files_of_the_games(self):
        level = (CONTENT / "jj2/Practice.j2l").read_bytes()
        library = (CONTENT / "jj2/Builtin.j2a").read_bytes()
        romp = (CONTENT / "romp/hub.romp").read_bytes()
        widths_at = 8451
        for name, data, cause in [
            ("stream.j2l", patched(level, SIZES_AT + 4, HUGE), "cannot be 2147483632 bytes long"),
            ("wide.j2l", with_stream_changed("Practice.j2l", lambda s: patched(s, widths_at + 12, 60000)), "each side must be 1 to 1024"),
            ("tiles.j2t", with_stream_changed("Meadow.j2t", lambda s: patched(s, 1024, HUGE)), "where 1 to 4096 fit"),
            ("sets.j2a", patched(library, 24, HUGE), "cannot hold 2147483632 sets"),
            ("section.romp", patched(romp, 16, HUGE), "is damaged"),
            ("entries.pak", b"\0\xff\xff\xff\x7f\xf0\x9f\x8c\xaa\1\0\0\0" + bytes(8), "lies outside"),
            ("ticks.j2m", b"21  " + bytes(32) + struct.pack("<5I", 1, 0, 1, 0, HUGE), "cut short"),
            ("COSMO1.VOL", (b"A1.MNI".ljust(12, b"\0") + struct.pack("<2I", 4000, HUGE)).ljust(4000, b"\0"), "cut short"),
        ]:
            self.assert_refused(name, data, cause)

    def test_a_file_past_the_limit_is_not_read(self):
        with open(self.home / "sparse.j2l", "wb") as file:
            file.truncate(1 << 32)
        self.assert_refused("sparse.j2l", None, "larger than")
        os.mkfifo(self.home / "pipe.j2l")
        self.assert_refused("pipe.j2l", None, "not a regular")

    def test_recordings_and_texts(self):
        for name, data, cause in [
            ("ticks.wrn", replay_with(b"TICK", b"\0\xf0\xff\xff\xff\x07"), "damaged at byte"),
            ("state.wrn", replay_with(b"STAT", struct.pack("<2I", 0, HUGE) + b"\3\0"), "damaged at byte"),
            ("long.txt", b"warren-inputs 1\ngame jj2\nlevel Practice\n2000000000 right\n", "1 to 16777216 ticks"),
            ("size.scn", b"size 60000 60000\nstart 1 1\nticks 1\n", "from 1 to 1024"),
            ("ticks.scn", b"start 1 1\nticks 2000000000\n", "to 1000000"),
        ]:
            self.assert_refused(name, data, cause, "replay", name, "--verify")

    def test_what_pack_reads(self):
        self.assertEqual(self.warren("extract", CONTENT / "jj2/Clouds.j2t", "-o", ".").returncode, 0)
        self.assert_refused("tiles.png", png_of(60000), "more than 67108864 pixels", "pack", ".", "-o", "a.j2t")
        for name, data, cause in [("deep.tmx", b"<map>" + b"<group>" * 100000, "too deeply"),
                                  ("deep.tmj", b'{"a":' + b"[" * 100000, "depth")]:
            self.assert_refused(name, data, cause, "pack", name, "-o", "a.j2l")

    def test_the_largest_level_plays(self):
        rows = ",".join(str(1 + cell % 7) for cell in range(1024)).join(["", ","]) * 1024
        layers = "".join(f'<layer name="Layer {n}" width="1024" height="1024"><data encoding="csv">'
                         f"{rows[:-1]}</data></layer>" for n in (3, 4, 5))
        (self.home / "large.tmx").write_text(
            '<map orientation="orthogonal" width="1024" height="1024" tilewidth="32" tileheight="32">'
            '<properties><property name="tileset" value="Meadow.j2t"/></properties>'
            f'<tileset firstgid="1" name="tiles"/>{layers}<objectgroup>'
            '<object name="start-jazz" x="32700" y="32700"/></objectgroup></map>')
        for words in [("pack", "large.tmx", "-o", "large.j2l"),
                      ("render", "large.j2l", "--tick", 200, "-o", "large.png")]:
            done = self.warren(*words)
            self.assertEqual(done.returncode, 0, done.stderr)


unittest.main()
