"""The .deb holds a Warren that plays by itself, and a library that programs can build against."""
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

BUILD = Path(sys.argv.pop(1)).parent

if "WARREN_SANITIZE:BOOL=ON" in (BUILD / "CMakeCache.txt").read_text():
    print("a sanitised library cannot be linked by an ordinary program")
    sys.exit(77)
if not (shutil.which("dpkg-shlibdeps") and shutil.which("file")):
    print("making a .deb needs dpkg-dev and file")
    sys.exit(77)


class Installed(unittest.TestCase):
    @classmethod
    def run_there(cls, *words):
        done = subprocess.run([str(word) for word in words], cwd=cls.folder, env=cls.env,
                              capture_output=True, text=True, check=False)
        assert done.returncode == 0, f"{words}: {done.stdout}{done.stderr}"
        return done.stdout

    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name)
        cls.prefix = cls.folder / "root/usr"
        cls.env = {"PATH": f"{cls.prefix}/bin:{os.environ['PATH']}", "HOME": scratch.name}
        cls.run_there("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", cls.folder)
        (cls.deb,) = cls.folder.glob("warren_*.deb")
        cls.run_there("dpkg-deb", "--extract", cls.deb, "root")
        (pc,) = cls.prefix.rglob("warren.pc")
        cls.env.update(PKG_CONFIG_PATH=str(pc.parent), LD_LIBRARY_PATH=str(pc.parent.parent))
        cls.example = cls.prefix / "share/doc/warren/examples/lookahead.c"

    def test_it_names_what_it_depends_on(self):
        self.assertIn("libsdl2", self.run_there("dpkg-deb", "--field", self.deb, "Depends"))

    @unittest.skipUnless((BUILD / "warren-gltf").exists(), "this build has no warren-gltf")
    def test_gltf_is_a_package_of_its_own(self):
        self.assertNotIn("assimp", self.run_there("dpkg-deb", "--field", self.deb, "Depends"))
        (deb,) = self.folder.glob("warren-gltf_*.deb")
        self.assertIn("assimp", self.run_there("dpkg-deb", "--field", deb, "Depends"))
        self.run_there("dpkg-deb", "--extract", deb, "root")
        scene = Path(__file__).resolve().parents[1] / "games/romp/tools/fixtures/yard.glb"
        self.run_there("warren", "pack", scene, "-o", "yard.romp")

    def test_it_plays(self):
        self.assertIn("seen.png", self.run_there("warren", "--picture", "seen.png"))
        self.assertGreater((self.folder / "seen.png").stat().st_size, 5000)

    def test_the_example_builds_with_pkg_config(self):
        flags = self.run_there("pkg-config", "--cflags", "--libs", "warren").split()
        self.run_there("cc", self.example, *flags, "-o", "lookahead")
        self.run_there("./lookahead", "jj2", "end.ppm")
        self.assertEqual((self.folder / "end.ppm").read_bytes()[:2], b"P6")

    def test_the_example_builds_with_cmake(self):
        (self.folder / "CMakeLists.txt").write_text(
            "cmake_minimum_required(VERSION 3.22)\nproject(Bot C)\n"
            "find_package(Warren 0.1 REQUIRED)\n"
            f"add_executable(bot {self.example})\ntarget_link_libraries(bot Warren::warren)\n")
        self.run_there("cmake", "-B", "bot", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={self.prefix}")
        self.run_there("cmake", "--build", "bot")

    def test_the_desktop_finds_it(self):
        entry = (self.prefix / "share/applications/warren.desktop").read_text()
        self.assertIn("Icon=warren\n", entry)
        self.assertTrue((self.prefix / "share/icons/hicolor/scalable/apps/warren.svg").exists())

    def test_the_manual_has_the_flags(self):
        manual = (self.prefix / "share/man/man6/warren.6").read_text()
        self.assertIn(".TP\n.B \\-\\-record FILE\n", manual)
        self.assertIn(".B \\-\\-verify", manual)

    def complete(self, *words):
        script = ('. "$0"; COMP_WORDS=(warren "$@"); COMP_CWORD=$#; '
                  '_warren warren "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}"')
        completion = self.prefix / "share/bash-completion/completions/warren"
        return self.run_there("bash", "-c", script, completion, *words).split()

    def test_completion_knows_commands_flags_and_choices(self):
        self.assertEqual(self.complete("rep"), ["replay"])
        self.assertEqual(self.complete("replay", "--ver"), ["--verify"])
        self.assertEqual(self.complete("play", "--rules", "re"), ["reforged"])


unittest.main()
