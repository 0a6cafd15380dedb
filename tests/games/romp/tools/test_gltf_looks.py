"""Scenes that each use one part of glTF, packed and then looked at.

Most have a chequered panel straight ahead of the start. The two points that are read lie in its lower
left quarter, which is white, and its lower right, which is red.
"""
import base64
import json
import resource
import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

WARREN = sys.argv.pop(1)
SCENES = Path(__file__).parent / "fixtures" / "gltf"
WIDTH, HEIGHT = 320, 240
LEFT, RIGHT, SKY = (125, 45), (195, 45), (10, 5)
MEMORY_CAP_MIB = 1000

if not Path(WARREN).with_name("warren-gltf").exists():
    print("this build has no warren-gltf")
    sys.exit(77)

# ASan reserves terabytes of addresses, so it has to keep the cap itself.
IS_SANITIZED = b"__asan_init" in Path(WARREN).with_name("warren-gltf").read_bytes()


def cap_memory():
    if not IS_SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP_MIB << 20, MEMORY_CAP_MIB << 20))


def scene(name="a_plain.gltf"):
    return json.loads((SCENES / name).read_text())


def with_material(name="a_plain.gltf", **members):
    changed = scene(name)
    changed["materials"][1].update(members)
    return changed


def with_transform(**transform):
    texture = {"index": 0, "extensions": {"KHR_texture_transform": transform}}
    return with_material(pbrMetallicRoughness={"baseColorTexture": texture})


def embedded(item):
    return base64.b64decode(item["uri"].split(",")[1])


def embed(data):
    return "data:application/octet-stream;base64," + base64.b64encode(data).decode()


def at(frame, point):
    start = 3 * (point[1] * WIDTH + point[0])
    return tuple(frame[start:start + 3])


def is_red(frame, point):
    red, green, _ = at(frame, point)
    return red > 2 * green


class Looks(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name)
        (self.home / "wait.txt").write_text("warren-inputs 1\ngame romp\nlevel out.romp\n20\n")

    def warren(self, *words, **how):
        env = {"HOME": str(self.home), "ASAN_OPTIONS": f"hard_rss_limit_mb={MEMORY_CAP_MIB}"}
        return subprocess.run([WARREN, *words], cwd=self.home, env=env, capture_output=True, check=False, **how)

    def pack(self, source):
        path = SCENES / source if isinstance(source, str) else self.home / "in.gltf"
        if not isinstance(source, str):
            path.write_text(json.dumps(source))
        return self.warren("pack", path, "-o", "out.romp", "--force", preexec_fn=cap_memory)

    def facts(self, source):
        done = self.pack(source)
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(self.warren("info", "out.romp", "--json").stdout), done.stderr.decode()

    def look(self, source):
        done = self.pack(source)
        self.assertEqual(done.returncode, 0, done.stderr)
        video = self.warren("render", "wait.txt", "--video", "-", "--from", "20", "--size", f"{WIDTH}x{HEIGHT}")
        return video.stdout[-3 * WIDTH * HEIGHT:]

    def reds(self, source):
        frame = self.look(source)
        return is_red(frame, LEFT), is_red(frame, RIGHT)

    def stripes(self, source):
        frame = self.look(source)
        row = [is_red(frame, (x, LEFT[1])) for x in range(106, 214)]
        return 1 + sum(a != b for a, b in zip(row, row[1:], strict=False))

    def refusal(self, source):
        done = self.pack(source)
        self.assertEqual(done.returncode, 1)
        return done.stderr.decode()

    def test_the_panel_is_the_right_way_round(self):
        self.assertEqual(self.reds("a_plain.gltf"), (False, True))
        self.assertEqual(self.reds("g_negative_scale.gltf"), (True, False))

    def test_a_transform_or_a_second_uv_map_places_the_texture(self):
        self.assertEqual(self.stripes("b_texture_transform.gltf"), 8)
        self.assertEqual(self.stripes("c_texcoord1.gltf"), 8)
        self.assertEqual(self.stripes(with_transform(texCoord=1)), 8)
        self.assertEqual(self.reds(with_transform(offset=[0.5, 0])), (True, False))
        # A quarter turn takes (u, v) to (v, -u), which here all lies in the white lower left.
        turned = with_transform(rotation=1.5707963, scale=[0.5, 0.25])
        self.assertEqual(self.reds(turned), (False, False))

    def test_a_sampler_mirrors_or_clamps(self):
        for wrap, stripes in [(33648, 5), (33071, 2)]:
            changed = scene("c_texcoord1.gltf")
            changed["samplers"] = [{"wrapS": wrap}]
            changed["textures"][0]["sampler"] = 0
            self.assertEqual(self.stripes(changed), stripes)

    def test_coordinates_may_be_whole_numbers(self):
        changed = scene()
        changed["buffers"].append({"byteLength": 16, "uri": embed(struct.pack("<8H", 0, *[65535] * 4, 0, 0, 0))})
        changed["bufferViews"][1] = {"buffer": 1, "byteLength": 16}
        changed["accessors"][1].update(componentType=5123, normalized=True)
        self.assertEqual(self.look(changed), self.look("a_plain.gltf"))

    def test_emission_adds_to_the_base_colour(self):
        plain, faint = self.look("a_plain.gltf"), self.look("d_faint_emissive.gltf")
        self.assertTrue(5 < at(faint, RIGHT)[1] - at(plain, RIGHT)[1] < 30)
        self.assertAlmostEqual(at(faint, LEFT)[0], at(plain, LEFT)[0], delta=8)
        glowing = self.look("h_emissive_texture.gltf")
        for got, wanted in zip(at(glowing, LEFT) + at(glowing, RIGHT), (255, 255, 255, 255, 40, 40), strict=True):
            self.assertAlmostEqual(got, wanted, delta=2)
        lamp = with_material(pbrMetallicRoughness={}, emissiveFactor=[0, 1, 0])
        self.assertEqual(at(self.look(lamp), LEFT), (0, 255, 0))

    def test_alpha_counts_only_as_its_mode_says(self):
        plain = self.look("a_plain.gltf")
        behind = at(plain, (60, LEFT[1]))
        self.assertEqual(self.look("e_opaque_with_alpha.gltf"), plain)
        cut = self.look(with_material("e_opaque_with_alpha.gltf", alphaMode="MASK"))
        self.assertEqual((at(cut, LEFT), at(cut, RIGHT)), (behind, at(plain, RIGHT)))
        blended = self.look("f_blend_texture_alpha.gltf")
        self.assertTrue(at(plain, RIGHT)[2] + 20 < at(blended, RIGHT)[2] < behind[2] - 20)
        self.assertTrue(at(plain, LEFT)[2] < at(blended, LEFT)[2] < behind[2])
        all_cut = self.look(with_material("f_blend_texture_alpha.gltf", alphaMode="MASK", alphaCutoff=0.9))
        self.assertEqual(at(all_cut, RIGHT), behind)

    def test_a_jpeg_may_have_harmless_faults_but_not_be_cut_short(self):
        whole = self.look("l_jpeg.gltf")
        self.assertEqual(self.look("m_jpeg_padded.gltf"), whole)
        changed = scene("l_jpeg.gltf")
        jpeg = embedded(changed["images"][0])
        changed["images"][0]["uri"] = embed(jpeg[:-2])
        self.assertEqual(self.look(changed), whole)
        changed["images"][0]["uri"] = embed(jpeg[:-300])
        self.assertRegex(self.refusal(changed), "its texture: .*premature end")

    def test_a_scene_may_have_its_files_beside_it(self):
        changed = scene()
        (self.home / "art").mkdir()
        (self.home / "my scene.bin").write_bytes(embedded(changed["buffers"][0]))
        (self.home / "art" / "a.png").write_bytes(embedded(changed["images"][0]))
        changed["buffers"][0]["uri"] = "my%20scene.bin"
        changed["images"][0]["uri"] = "art/a.png"
        self.assertEqual(self.look(changed), self.look("a_plain.gltf"))
        changed["images"][0]["uri"] = "art/b.png"
        self.assertIn("art/b.png", self.refusal(changed))
        changed["images"][0]["uri"] = "%2e%2e/b.png"
        self.assertIn("outside its folder", self.refusal(changed))

    def test_a_colour_property_is_linear(self):
        as_list, as_text = scene("j_colour_array.gltf"), scene("j_colour_array.gltf")
        as_list["nodes"][3]["extras"]["horizon"] = [0.1, 0.2, 0.3, 1]
        as_text["nodes"][3]["extras"] = {"sky": "#597c95", "horizon": "#597c95"}
        self.assertEqual(at(self.look(as_list), SKY), (0x59, 0x7C, 0x95))
        self.assertEqual(self.look(as_list), self.look(as_text))

    def test_properties_may_be_on_a_mesh_and_names_may_repeat(self):
        self.assertEqual(self.facts("i_mesh_extras.gltf")[0]["goal"], "stars")
        changed = scene()
        changed["meshes"][1]["extras"] = {"romp": "wall"}
        changed["nodes"] += [{"name": "x", "extras": {"romp": "star"}, "translation": [x, 1, 0]} for x in (1, 2)]
        changed["scenes"][0]["nodes"] += [3, 4]
        self.assertEqual(self.facts(changed)[0]["placements"], 4)

    def test_a_name_does_what_was_meant_or_is_reported(self):
        facts, said = self.facts("room.gltf")
        self.assertEqual(facts["zones"], 0)
        self.assertIn("node 'Room' is only scenery", said)
        facts, said = self.facts("under.gltf")
        self.assertEqual((facts["placements"], "warning" in said), (5, False))
        for name, warning in [("wall_north", "name it 'wall.north'"), ("Goal", "its mesh is not drawn"),
                              ("Door", "would need the property 'level'")]:
            changed = scene("room.gltf")
            changed["nodes"][3]["name"] = name
            self.assertIn(warning, self.facts(changed)[1])

    def test_what_cannot_be_read_is_named_at_once(self):
        self.assertIn("requires the extension EXT_mesh_gpu_instancing", self.refusal("k_required_extension.gltf"))
        self.assertIn("has more than one parent", self.refusal("shared-children.glb"))
        vast = scene()
        vast["accessors"][0] = {"componentType": 5126, "count": 2000000000, "type": "VEC3"}
        self.assertIn("more than 400000 triangles", self.refusal(vast))
        optional = scene("k_required_extension.gltf")
        del optional["extensionsRequired"]
        self.assertIn("EXT_mesh_gpu_instancing is left out", self.facts(optional)[1])


unittest.main()
