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
        self.errors = tempfile.NamedTemporaryFile("r", dir=home)
        with open(self.errors.name, "w") as errors:
            self.process = subprocess.Popen([warren, *map(str, words)], stdout=subprocess.PIPE,
                                            stderr=errors, text=True,
                                            env={"PATH": os.environ["PATH"], "HOME": str(home)})

    def said(self):
        return Path(self.errors.name).read_text()

    def wait_to_say(self, text, times=1):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self.said().count(text) < times:
            assert time.monotonic() < deadline, f"never said '{text}': {self.said()}"
            time.sleep(0.02)

    def finish(self, seconds=PATIENCE_SECONDS):
        """Waits for its end, and gives its summary with its exit status."""
        out = self.process.communicate(timeout=seconds)[0]
        return dict((line.split(": ") for line in out.splitlines()), status=self.process.returncode)


class Party:
    """A dedicated host, and guests who reach it through the lossy relay."""

    def __init__(self, warren, home, *words):
        self.warren, self.home = warren, Path(home)
        self.host = Peer(warren, self.home, ["host", "--dedicated", "--bind", LOOPBACK, "--port", 0, *words])
        self.peers = [self.host]
        address = self.host.process.stdout.readline()
        assert address.startswith(f"address: {LOOPBACK}:"), self.host.said()
        self.relay = Relay(int(address.rsplit(":")[-1]))

    def join(self, *words, user=None):
        home = self.home / (user or f"guest-{len(self.peers)}")
        self.peers.append(Peer(self.warren, home, ["join", f"{LOOPBACK}:{self.relay.port}", *words]))
        return self.peers[-1]

    def close(self):
        for peer in self.peers:
            peer.process.kill()
            peer.process.wait()
            peer.process.stdout.close()
            peer.errors.close()
        self.relay.close()
