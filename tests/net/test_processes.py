"""Online play between real processes, at 150 ms round trip, 30 ms jitter and 5% loss."""
import random
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
import unittest
import xml.etree.ElementTree as xml
from pathlib import Path

from peers import Party
from relay import LOOPBACK

WARREN = sys.argv.pop(1)
PRACTICE = Path(WARREN).parent / "content/jj2/Practice.j2l"
ARENA = ("jj2", "--level", "Arena", "--mode", "battle")
TILE = 32


class Online(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name)

    def warren(self, *words, home=None):
        done = subprocess.run([WARREN, *map(str, words)], env={"HOME": str(home or self.home)},
                              capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def host(self, *words, **options):
        party = Party(WARREN, self.home, *words, **options)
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
        first_gid = int(tree.find("tileset[@source='events.tsx']").get("firstgid"))
        start_gid = first_gid + int(xml.parse(folder / "events.tsx").find("tile[@type='start-jazz']").get("id"))
        start = events.find(f"object[@gid='{start_gid}']")
        # A tile's object stands on its y, and a plain one hangs from it.
        exit_place = int(start.get("x")) + 5 * TILE, int(start.get("y")) - TILE
        for item in [item for item in events if item is not start]:
            events.remove(item)
        last = [(int(tree.getroot().get(side)) - 1) * TILE for side in ("width", "height")]
        for event, x, y in (("pit", *last), ("teleport-exit", *exit_place)):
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
            party.host.wait_to_say("joined", seed + 1)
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
        party = self.host(level, "--password", "open sesame", "--wait", 8, has_code=False)
        right = ("--password", "open sesame")
        for guest, cause in [
            (party.join("--watch"), "asks for a password"),
            (party.join("--watch", "--password", "open barley"), "the password is wrong"),
            (party.join("--watch", *right), "needs One.j2l"),
            (party.join("--watch", *right, "--data", other), "your One.j2l differs"),
            (party.join("--watch", *right, "--data", level.parent, "--rules", "reforged"),
             "the host plays with --rules classic"),
        ]:
            self.assertEqual(guest.finish()["status"], 1)
            self.assertIn(cause, guest.said())
        self.assertNotIn(b"open ", party.relay.seen)

    def test_a_capture_holds_nothing_and_meddling_changes_nothing(self):
        party = self.host(*ARENA, "--name", "Blackberry", "--ticks", 280, mischief=0.5)
        self.assertRegex(party.code, "^[0-9A-Z]{5}-[0-9A-Z]{5}$")
        bare = party.join("--watch", knows_code=False)
        self.assertEqual(bare.finish()["status"], 1)
        self.assertIn("the host asks for a code (give it with --code)", bare.said())
        guest = party.join("--bot", 1, "--name", "Dandelion")
        party.host.wait_to_say("joined")
        party.host.command("say meet at the warren")
        self.assert_agree([party.host, guest])
        self.assertEqual(guest.said().count("<Blackberry> meet at the warren"), 1)
        self.assertGreater(len(party.relay.seen), 10000)
        for secret in ("Blackberry", "Dandelion", "meet at", "Arena", party.code):
            self.assertNotIn(secret.encode(), party.relay.seen)
        folder = guest.home / ".local/share/warren"
        for path, mode in (folder, 0o700), (folder / "replays", 0o700), (folder / "online-key.txt", 0o600):
            self.assertEqual(path.stat().st_mode & 0o777, mode, path)

    def test_guests_join_through_two_hundred_idle_connections(self):
        party = self.host(*ARENA, "--ticks", 70)
        party.join("--watch", knows_code=False).finish()
        for _ in range(200):
            idler = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
            self.addCleanup(idler.close)
            idler.settimeout(10)
            idler.sendto(party.relay.first_datagram, (LOOPBACK, party.port))
            self.assertLessEqual(len(idler.recv(2000)), len(party.relay.first_datagram))
        self.assert_agree([party.host, party.join("--bot", 1)])
        self.assertRegex(party.host.said(), r"\d+ connections? proved nothing")

    def test_a_settings_file_the_console_and_downloads(self):
        level = self.make_level("One", "endepis")
        self.make_level("Two", "endepis")
        settings = self.home / "host.ini"
        settings.write_text("\ufeff; Fridays\r\n[host]\r\nName = Owsla\r\nopen = yes\r\n"
                            "levels = One, Two\r\nmatches = 2\r\nbots = 1\r\nwait = 2\r\nport = 1\r\n")
        party = self.host(level, "--settings", settings, "--ticks", 140, has_code=False)
        unwilling = party.join("--bot", 1)
        self.assertEqual(unwilling.finish()["status"], 1)
        self.assertIn("needs One.j2l, which was not found; the host offers it", unwilling.said())
        pest = party.join("--watch", "--name", "Big Wig", "--download")
        guest = party.join("--bot", 2, "--name", "Fiver", "--download", "--record", self.home / "got.wrn")
        party.host.wait_to_say("Big Wig is watching")
        party.host.wait_to_say("Fiver joined")
        for line in "who", "mode sideways", "levels Nowhere", "kick big wig", "wait = 1":
            party.host.command(line)
        self.assertEqual(pest.finish()["status"], 1)
        self.assertIn("the host removed you", pest.said())
        self.assert_agree([party.host, guest])
        for answer in "Bot 1 (bot", "sideways", "Nowhere", "Big Wig was removed", "The match is over":
            self.assertIn(answer, party.host.said())
        kept = guest.home.glob(".local/share/warren/downloads/*/*")
        self.assertEqual(sorted(path.name for path in kept), ["One.j2l", "Two.j2l"])
        self.assertIn("verified: yes", self.warren("replay", self.home / "got.wrn", "--verify", home=guest.home))

    def test_a_mistake_in_the_settings_is_named(self):
        settings = self.home / "host.ini"
        for text, cause in ("\nbots = many", "host.ini:2: bots"), ("speed 3", "host.ini:1: expected"):
            settings.write_text(text)
            done = subprocess.run([WARREN, "host", "jj2", "--dedicated", "--bind", LOOPBACK, "--settings", settings],
                                  env={"HOME": str(self.home)}, capture_output=True, text=True, check=False,
                                  timeout=30)
            self.assertEqual(done.returncode, 1)
            self.assertIn(cause, done.stderr)

    def test_a_guest_downloads_the_next_level_in_the_middle_of_a_match(self):
        first = self.make_level("One", "Two")
        self.make_level("Two", "endepis")
        party = self.host(first, "--players", 2, "--ticks", 6000)
        guest = party.join("--input", self.write_inputs(1, [(5000, "right")]), "--download")
        hosted, joined = self.assert_agree([party.host, guest])
        self.assertEqual((hosted["levels finished"], joined["outcome"]), ("2", "won"))


unittest.main()
