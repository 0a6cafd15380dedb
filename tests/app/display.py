"""A test case with an X server and a home folder of its own."""
import os
import subprocess
import tempfile
import unittest
from pathlib import Path


class OnDisplay(unittest.TestCase):
    def start(self, *words, **options):
        process = subprocess.Popen(words, env=self.env, text=True, **options)
        self.addCleanup(process.communicate)
        self.addCleanup(process.terminate)
        return process

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name)
        # No sound server, session bus or settings of the user's. SDL and Xlib keep memory at exit.
        self.env = {"PATH": os.environ["PATH"], "HOME": scratch.name, "SDL_AUDIODRIVER": "none",
                    "DBUS_SESSION_BUS_ADDRESS": "disabled:", "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
                    "ASAN_OPTIONS": "detect_leaks=0"}
        self.server = self.start("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen",
                                 "0", "640x360x24", stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.env["DISPLAY"] = ":" + self.server.stdout.readline().strip()
