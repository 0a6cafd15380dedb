"""Hosts on every interface, and discovery, inside a network namespace that leads nowhere."""

import os
import subprocess
import sys
import tempfile
import unittest

from peers import Party

SKIPPED = 77
# Two networks, whose cable has both of its ends in the namespace.
SET_UP = """ip link set lo up && ip link add near type veth peer name far &&
ip address add 192.0.2.1/24 broadcast + dev near && ip link set near up &&
ip address add 198.51.100.1/24 broadcast + dev far && ip link set far up"""
NAMESPACE = ["unshare", "--map-root-user", "--net", "sh", "-c"]

if sys.argv[-1] != "--inside":
    os.environ["PATH"] += ":/usr/sbin:/sbin"
    if subprocess.run(["env", *NAMESPACE, SET_UP], check=False).returncode != 0:
        sys.exit(SKIPPED)
    os.execvp(
        NAMESPACE[0],
        [*NAMESPACE, SET_UP + ' && exec "$@"', "sh", sys.executable, "-B", *sys.argv, "--inside"],
    )
WARREN = sys.argv[1]


class Interfaces(unittest.TestCase):
    def host(self, *words, **options):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        party = Party(WARREN, scratch.name, "jj2", "--level", "Arena", *words, **options)
        self.addCleanup(party.close)
        return party

    def test_a_host_answers_from_the_address_that_it_was_called_by(self):
        party = self.host("--ticks", 35, bind="0.0.0.0", reach="127.0.1.1")
        guest = party.join("--bot", 1)
        self.assertEqual(guest.finish().get("ticks"), "35", guest.said())

    def test_listed_hosts_are_found_once_each(self):
        everywhere = self.host("--name", "Hazel", "--players", 4, bind="0.0.0.0")
        bound = self.host("--name", "Holly", "--open", bind="198.51.100.1", has_code=False)
        self.host("--name", "Shy", "--unlisted", bind="0.0.0.0")
        self.host("--name", "Alone")
        listed = subprocess.run(
            [WARREN, "join", "--list"], capture_output=True, text=True, check=True
        )
        rows = sorted(
            (line.split("\t") for line in listed.stdout.splitlines()), key=lambda row: row[3]
        )
        self.assertEqual(
            [row[1:4] for row in rows], [["code", "0/4", "Hazel"], ["open", "0/32", "Holly"]]
        )
        self.assertTrue(rows[0][0].endswith(f":{everywhere.port}"))
        self.assertEqual(rows[1][0], f"198.51.100.1:{bound.port}")
        self.assertNotIn(everywhere.code, listed.stdout)


unittest.main(argv=sys.argv[:1])
