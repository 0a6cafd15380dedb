"""The core in a real RetroArch: with run-ahead it saves a state on leaving, and loads it again."""
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from display import OnDisplay

BUILD = Path(sys.argv.pop(1)).parent
CORE = BUILD / "warren_libretro.so"

if not all(map(shutil.which, ["retroarch", "Xvfb", "dbus-run-session"])) or b"__asan_init" in CORE.read_bytes():
    print("needs RetroArch, Xvfb, dbus-run-session and a build without sanitizers")
    sys.exit(77)


class RetroArch(OnDisplay):
    def play(self, level):
        settings = {"video_driver": "sdl2", "input_driver": "sdl2", "input_joypad_driver": "null",
                    "audio_driver": "null", "midi_driver": "null", "menu_driver": "rgui",
                    "libretro_directory": self.home, "libretro_info_path": self.home,
                    "savestate_directory": self.home, "savestate_file_compression": "false",
                    "savestate_auto_save": "true", "savestate_auto_load": "true",
                    "run_ahead_enabled": "true", "run_ahead_secondary_instance": "false",
                    "pause_nonactive": "false", "suspend_screensaver_enable": "false"}
        (self.home / "test.cfg").write_text("".join(f'{k} = "{v}"\n' for k, v in settings.items()))
        # It stops at once if it finds no session bus, so it gets a private one.
        done = subprocess.run(["dbus-run-session", "retroarch", "-v", "-c", self.home / "test.cfg",
                               "-L", self.home / CORE.name, "--max-frames=40", level],
                              env=self.env, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stderr)
        state = (self.home / f"{level.stem}.state.auto").read_bytes()
        at = state.index(b"\4tick\0\1") + 7
        return (state[at] & 0x7F | (state[at + 1] << 7 if state[at] & 0x80 else 0)) // 2

    def test_a_game_goes_on_from_its_state(self):
        shutil.copy(CORE, self.home)
        shutil.copy(CORE.with_suffix(".info"), self.home)
        for level in (BUILD / "content/jj2/Practice.j2l", BUILD / "content/romp/hub.romp"):
            first_ticks = self.play(level)
            self.assertGreater(first_ticks, 10)
            self.assertGreater(self.play(level), first_ticks + 10)


unittest.main()
