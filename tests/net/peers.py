"""Real `warren host` and `warren join` processes, on loopback only."""
import os
import subprocess
import tempfile
import time
from pathlib import Path

from relay import LOOPBACK, Relay

PATIENCE_SECONDS = 40


class Peer:
    def __init__(self, warren, home, words):
        home.mkdir(exist_ok=True)
        self.home = home
        self.errors = tempfile.NamedTemporaryFile("r", dir=home)
        with open(self.errors.name, "w") as errors:
            self.process = subprocess.Popen([warren, *map(str, words)], stdin=subprocess.PIPE,
                                            stdout=subprocess.PIPE,
                                            stderr=errors, text=True,
                                            env={"PATH": os.environ["PATH"], "HOME": str(home)})

    def said(self):
        return Path(self.errors.name).read_text()

    def wait_to_say(self, text, times=1):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self.said().count(text) < times:
            assert time.monotonic() < deadline, f"never said '{text}': {self.said()}"
            time.sleep(0.02)

    def command(self, line):
        print(line, file=self.process.stdin, flush=True)

    def read(self, key):
        line = self.process.stdout.readline()
        assert line.startswith(f"{key}: "), self.said()
        return line.split()[1]

    def finish(self, seconds=PATIENCE_SECONDS):
        """Waits for its end, and gives its summary with its exit status."""
        out = self.process.communicate(timeout=seconds)[0]
        return dict((line.split(": ") for line in out.splitlines()), status=self.process.returncode)


class Party:
    """A dedicated host, and guests who reach it through the lossy relay."""

    def __init__(self, warren, home, *words, bind=LOOPBACK, reach=LOOPBACK, has_code=True, **network):
        self.warren, self.home = warren, Path(home)
        self.host = Peer(warren, self.home, ["host", "--dedicated", "--bind", bind, "--port", 0, *words])
        self.peers = [self.host]
        self.port = int(self.host.read("address").rsplit(":")[-1])
        self.code = self.host.read("code") if has_code else None
        self.relay = Relay((reach, self.port), **network)

    def join(self, *words, user=None, knows_code=True):
        home = self.home / (user or f"guest-{len(self.peers)}")
        code = ("--code", self.code) if self.code and knows_code else ()
        self.peers.append(Peer(self.warren, home, ["join", f"{LOOPBACK}:{self.relay.port}", *code, *words]))
        return self.peers[-1]

    def close(self):
        for peer in self.peers:
            peer.process.kill()
            peer.process.wait()
            peer.process.stdin.close()
            peer.process.stdout.close()
            peer.errors.close()
        self.relay.close()
