"""`warren pack` on a scene that Blender exported from examples/blender_level.py, and on changes to it."""
import base64
import json
import shutil
import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

WARREN = sys.argv.pop(1)
FIXTURES = Path(__file__).parent / "fixtures"
YARD = (FIXTURES / "yard.glb").read_bytes()

if not Path(WARREN).with_name("warren-gltf").exists():
    print("this build has no warren-gltf")
    sys.exit(77)


def yard_as_json():
    size, = struct.unpack_from("<I", YARD, 12)
    scene = json.loads(YARD[20:20 + size])
    scene["buffers"][0]["uri"] = data_uri("application/octet-stream", YARD[28 + size:])
    return scene


def data_uri(kind, data):
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def node(scene, name):
    return next(item for item in scene["nodes"] if item["name"] == name)


class Pack(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name)

    def warren(self, *words):
        return subprocess.run([WARREN, *words], cwd=self.home, env={"HOME": str(self.home)},
                              capture_output=True, check=False)

    def pack(self, scene):
        name = "in.glb" if isinstance(scene, bytes) else "in.gltf"
        (self.home / name).write_bytes(scene if isinstance(scene, bytes) else json.dumps(scene).encode())
        return self.warren("pack", name, "-o", "out.romp", "--force")

    def test_the_level_can_be_won(self):
        self.assertEqual(self.pack(YARD).returncode, 0)
        facts = json.loads(self.warren("info", "out.romp", "--json").stdout)
        self.assertEqual((facts["title"], facts["goal"], facts["placements"], facts["zones"]),
                         ("The Yard", "stars", 9, 2))
        self.assertEqual(self.warren("solve", "out.romp", "--steps", "2000000", "-o", "won.wrn").returncode, 0)
        self.assertIn(b"outcome: won", self.warren("replay", "won.wrn", "--verify").stdout)

    def test_without_the_converter_it_says_what_is_missing(self):
        alone = shutil.copy(WARREN, self.home)
        done = subprocess.run([alone, "pack", FIXTURES / "yard.glb", "-o", self.home / "out.romp"],
                              capture_output=True, check=False)
        self.assertEqual(done.returncode, 1)
        self.assertIn(b"yard.glb: reading glTF needs warren-gltf", done.stderr)

    def test_a_jpeg_colours_the_ground(self):
        scene = yard_as_json()
        scene["images"] = [{"uri": data_uri("image/jpeg", (FIXTURES / "blue.jpg").read_bytes())}]
        self.assertEqual(self.pack(scene).returncode, 0)
        (self.home / "wait.txt").write_text('warren-inputs 1\ngame romp\nlevel out.romp\n20\n')
        frame = self.warren("render", "wait.txt", "--video", "-", "--from", "20", "--size", "320x240").stdout
        red, green, blue = frame[-3:]
        self.assertTrue(blue > 150 > green > red, (red, green, blue))

    def test_a_mistake_names_its_node(self):
        for name, change, cause in [
            ("star.crate", {"translation": [3, -1, 0]}, "inside the ground"),
            ("lift", {"extras": {"speed": "fast", "right": 2}}, "'speed' must be a number"),
            ("lift", {"extras": {}}, "needs to move"),
            ("crate", {"extras": {"romp": "bocks"}}, "'bocks', which is not a role"),
            ("toy", {"extras": {"romp": "door"}}, "needs the name of a level"),
            ("lift", {"extras": {"romp": "sliding", "up": 1, "needs": 3}}, "more puzzle pieces than can be had"),
            ("lift", {"extras": {"romp": "sliding", "up": 1, "needs": 1.5}}, "'needs' must be a whole number"),
            ("toy", {"extras": {"romp": "character", "catches": 1}}, "two waypoints"),
            ("settings", {"extras": {"controller": "car"}}, "toddler, float"),
            ("ground.pond", {"scale": [900, 1, 1]}, "255 metres"),
        ]:
            scene = yard_as_json()
            node(scene, name).update(change)
            done = self.pack(scene)
            self.assertEqual(done.returncode, 1)
            self.assertRegex(done.stderr.decode(), f"^in.gltf: node '{name}': .*{cause}")
            self.assertFalse((self.home / "out.romp").exists())

    def test_pieces_a_chase_golf_and_an_ending_can_be_made_and_won(self):
        def pack(name, goal, *nodes):
            scene = yard_as_json()
            node(scene, "settings")["extras"].update(goal)
            first = len(scene["nodes"])
            for added in nodes:
                scene["nodes"].append({**added, "children": [first + i for i in added.get("children", [])]})
            children = {child for added in scene["nodes"][first:] for child in added["children"]}
            scene["scenes"][0]["nodes"] += [i for i in range(first, len(scene["nodes"])) if i not in children]
            for item in scene["nodes"][:first]:
                if item["name"] == "toy":
                    item["extras"] = {"rolls": 1}
            done = self.pack(scene)
            self.assertRegex(done.stderr, b"^out.romp: wrote")
            (self.home / "out.romp").rename(self.home / name)

        x, y, z = node(yard_as_json(), "start")["translation"]
        pack("house.romp", {"goal": "levels", "stars_per_piece": 1},
             {"name": "door", "translation": [x + 2, y, z], "extras": {"level": "chase.romp", "gives": 1}},
             {"name": "door.2", "translation": [x - 2, y, z], "extras": {"level": "golf.romp", "needs": 2}},
             {"name": "piece", "translation": [x, y + 2, z], "extras": {"needs": 1}},
             {"name": "character", "translation": [x, y, z + 2],
              "extras": {"model": "cat", "label": "Tom", "says": "Hello", "says_1": "Press {use}"}})
        pack("chase.romp", {"goal": "catch", "home": "house.romp", "gravity": 0.5},
             {"name": "character", "translation": [x, y, z - 3], "children": [1, 2],
              "extras": {"model": "goose", "catches": 2, "says_1": "Honk"}},
             {"name": "waypoint.2", "translation": [3, 0, 0]},
             {"name": "waypoint.1", "translation": [0, 0, -3]})
        pack("golf.romp", {"goal": "toys", "home": "house.romp"},
             {"name": "goal", "translation": [x, y, z], "scale": [0.5, 0.5, 0.5]},
             {"name": "shot", "translation": [0, 3, 0], "extras": {"caption": "The End"}})
        solved = self.warren("solve", "house.romp", "--episode", "--steps", "3000000", "-o", "won.wrn")
        self.assertEqual(solved.returncode, 0, solved.stdout)
        verified = self.warren("replay", "won.wrn", "--verify").stdout
        self.assertIn(b"outcome: won", verified)
        self.assertIn(b"levels finished: 4", verified)

    def test_a_misspelt_property_is_a_warning(self):
        scene = yard_as_json()
        node(scene, "toy")["extras"] = {"bownce": 1}
        done = self.pack(scene)
        self.assertEqual(done.returncode, 0)
        self.assertIn(b"node 'toy': the property 'bownce' means nothing here", done.stderr)

    def test_bad_scenes_are_refused_by_name(self):
        no_start, outside, circular = yard_as_json(), yard_as_json(), yard_as_json()
        node(no_start, "start")["name"] = "begin"
        outside["buffers"][0]["uri"] = "../secret.bin"
        circular["nodes"][0]["children"] = [0]
        for scene, cause in [(no_start, "no start"), (outside, "export it as one .glb"), (circular, ""),
                             (YARD[:100], "cut short"), (YARD[:-900], ""), (b"", ""), ({}, "not a glTF 2")]:
            done = self.pack(scene)
            self.assertEqual(done.returncode, 1)
            self.assertRegex(done.stderr.decode(), f"(?m)^in.gl(b|tf):.*{cause}")


unittest.main()
