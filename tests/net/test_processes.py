"""Online play between real processes, at 150 ms round trip, 30 ms jitter and 5% loss."""
import random
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
import xml.etree.ElementTree as xml
from pathlib import Path

from peers import Party

WARREN = sys.argv.pop(1)
PRACTICE = Path(WARREN).parent / "content/jj2/Practice.j2l"
ARENA = ("jj2", "--level", "Arena", "--mode", "battle")
TILE = 32


class Online(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name)

    def warren(self, *words):
        done = subprocess.run([WARREN, *map(str, words)], env={"HOME": str(self.home)},
                              capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def host(self, *words):
        party = Party(WARREN, self.home, *words)
        self.addCleanup(party.close)
        return party

    def assert_agree(self, peers):
        summaries = [peer.finish() for peer in peers]
        for peer, summary in zip(peers, summaries):
            self.assertEqual((summary["status"], summary.get("restorations")), (0, "0"), peer.said())
            for key in ("ticks", "outcome", "hash sum"):
                self.assertEqual(summary[key], summaries[0][key])
        return summaries

    def make_level(self, name, next_name):
        """The practice level, with a pit left of the start and an exit to its right."""
        folder = self.home / name
        self.warren("extract", PRACTICE, "-o", folder)
        tree = xml.parse(folder / "level.tmx")
        tree.find("properties/property[@name='nextLevel']").set("value", next_name)
        events = tree.find("objectgroup")
        start = next(item for item in events if "start" in item.get("name"))
        for item in [item for item in events if item is not start]:
            events.remove(item)
        last = [(int(tree.getroot().get(side)) - 1) * TILE for side in ("width", "height")]
        for event, x, y in (("pit", *last), ("teleport-exit", int(start.get("x")) + 5 * TILE, start.get("y"))):
            xml.SubElement(events, "object", name=event, x=str(x), y=str(y), width=str(TILE), height=str(TILE))
        ground = tree.find("layer[@id='4']/data")
        ground.text = re.sub(r"(?m)^(\d+,){6}", "0," * 6, ground.text)
        tree.write(folder / "level.tmx")
        (self.home / "levels").mkdir(exist_ok=True)
        self.warren("pack", folder, "-o", self.home / f"levels/{name}.j2l")
        return self.home / f"levels/{name}.j2l"

    def write_inputs(self, seed, moves):
        """With a key that changes all the time, so that the others often guess wrong."""
        dice = random.Random(seed)
        lines = ["warren-inputs 1", "game jj2", "level Practice"]
        for ticks, keys in moves:
            lines += [f"5 {keys} {dice.choice(['', 'fire'])}" for _ in range(ticks // 5)]
        (self.home / f"{seed}.txt").write_text("\n".join(lines))
        return self.home / f"{seed}.txt"

    def test_four_finish_two_levels_through_a_death(self):
        first = self.make_level("One", "Two")
        self.make_level("Two", "endepis")
        replay = self.home / "match.wrn"
        party = self.host(first, "--players", 4, "--wait", 4, "--record", replay, "--ticks", 6000)
        for seed in range(4):
            moves = [(60, "left" if seed == 0 else ""), (300, ""), (5000, "right")]
            party.join("--input", self.write_inputs(seed, moves), "--data", first.parent)
            # The first seat is the one that a trace shows.
            party.host.wait_to_say("joined")
        summaries = self.assert_agree(party.peers)
        self.assertEqual((summaries[0]["outcome"], summaries[0]["levels finished"]), ("won", "2"))
        for guest in summaries[1:]:
            self.assertGreater(int(guest["ticks redone"]), 100)
            self.assertLess(int(guest["bytes sent a second"]), 4000)
        self.assertIn("verified: yes", self.warren("replay", replay, "--verify"))
        self.assertIn(",dying,", self.warren("trace", replay))

    def test_a_stall_and_a_killed_guest_who_comes_back(self):
        party = self.host(*ARENA, "--wait", 3, "--ticks", 630)
        steady, stalled, killed = (party.join("--bot", i, "--name", n, user=n)
                                   for i, n in enumerate("ABC"))
        party.host.wait_to_say("joined", 3)
        time.sleep(1)
        killed.process.kill()
        back = party.join("--bot", 3, "--name", "C", user="C")
        for peer in (stalled, party.host):
            peer.process.send_signal(signal.SIGSTOP)
            time.sleep(2)
            peer.process.send_signal(signal.SIGCONT)
            time.sleep(1)
        self.assert_agree([party.host, steady, stalled, back])
        self.assertEqual(party.host.said().count("C joined"), 2, party.host.said())
        self.assertEqual(party.host.said().count("dropped"), 1, party.host.said())

    def test_a_killed_host_is_reported_and_leaves_a_replay(self):
        party = self.host(*ARENA)
        guest = party.join("--bot", 1, "--record", self.home / "kept.wrn")
        guest.wait_to_say("joined")
        time.sleep(1.5)
        party.host.process.kill()
        self.assertEqual(guest.finish()["status"], 1)
        self.assertIn("the host stopped answering", guest.said())
        self.assertIn("verified: yes", self.warren("replay", self.home / "kept.wrn", "--verify"))

    def test_refusals_name_their_cause_and_the_password_stays_home(self):
        level = self.make_level("One", "One")
        other = self.home / "other"
        other.mkdir()
        shutil.copy(PRACTICE, other / "One.j2l")
        party = self.host(level, "--password", "open sesame", "--wait", 8)
        right = ("--password", "open sesame")
        for guest, cause in [
            (party.join("--watch"), "asks for a password"),
            (party.join("--watch", "--password", "open barley"), "the password is wrong"),
            (party.join("--watch", *right), "needs One.j2l"),
            (party.join("--watch", *right, "--data", other), "One.j2l differs"),
            (party.join("--watch", *right, "--data", level.parent, "--rules", "reforged"),
             "the host plays with --rules classic"),
        ]:
            self.assertEqual(guest.finish()["status"], 1)
            self.assertIn(cause, guest.said())
        self.assertIn(b"One.j2l", party.relay.seen)
        self.assertNotIn(b"open ", party.relay.seen)


unittest.main()
