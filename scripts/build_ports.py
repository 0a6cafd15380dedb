#!/usr/bin/env python3
"""Builds Warren's libraries for Windows or the web from Debian's source packages, and prints
the folder that holds them, for CMake's WARREN_PORTS.

apt fetches the sources from this machine's Debian mirror and checks their signatures. They are
built as their makers ship them, without Debian's patches. Everything is kept in the user's cache
folder, and a library is built again only when its recipe in ports.py changes.
"""

import argparse
import fcntl
import functools
import getpass
import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ports import PORTS, Port

PROJECT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "warren" / "ports"
SOURCES = CACHE / "sources"
# A mirror may lack the files of a version that it lists, so each of these is asked in turn.
SUITES = ("trixie-security", "trixie", "bookworm")
KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
# Each function has a section of its own, so that the linker can leave out those not used.
FLAGS = "-O2 -DNDEBUG -w -ffunction-sections -fdata-sections"


def run(*words: str | Path, folder: Path | None = None) -> str:
    """What the command prints. If it fails, that is shown and this program ends."""
    done = subprocess.run(
        words, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False
    )
    if done.returncode != 0:
        sys.exit(f"{done.stdout}\nbuild_ports.py: {words[0]} failed")
    return done.stdout


def apt_command(suite: str) -> list[str]:
    """apt with a private list of the suite's sources, which leaves the machine's lists alone."""
    folder = SOURCES / "suites" / suite
    settings = (
        f"Dir::Etc::SourceList={folder}/sources.list",
        "Dir::Etc::SourceParts=-",
        f"Dir::State::Lists={folder}/lists",
        f"Dir::Cache={folder}",
        f"APT::Sandbox::User={getpass.getuser()}",
        "Acquire::Retries=3",
    )
    return ["apt-get", "-qq", *(f"-o{setting}" for setting in settings)]


@functools.cache
def update_suite(suite: str) -> None:
    """A suite that cannot be reached is left empty, and the next one is asked."""
    label = "Label: Debian-Security" if suite.endswith("-security") else "Label: Debian"
    mirrors = run("apt-get", "indextargets", "--format=$(REPO_URI)", label).split()
    folder = SOURCES / "suites" / suite
    (folder / "lists" / "partial").mkdir(parents=True, exist_ok=True)
    line = f"deb-src [signed-by={KEYRING}] {mirrors[0]} {suite} main\n" if mirrors else ""
    (folder / "sources.list").write_text(line)
    subprocess.run([*apt_command(suite), "update"], stdout=sys.stderr, check=False)


def fetch(package: str) -> Path:
    """The package's .dsc file, which lies beside the files that it lists."""
    kept = SOURCES / package
    if kept.exists():
        return next(kept.glob("*.dsc"))
    refusals = ""
    for suite in SUITES:
        update_suite(suite)
        partial = SOURCES / "partial"
        shutil.rmtree(partial, ignore_errors=True)
        partial.mkdir()
        words = [*apt_command(suite), "source", "--download-only", "--only-source", package]
        done = subprocess.run(words, cwd=partial, capture_output=True, text=True, check=False)
        if done.returncode == 0:
            return next(partial.rename(kept).glob("*.dsc"))
        refusals += f"{suite}: {done.stderr}"
    sys.exit(
        f"{refusals}build_ports.py: no suite has the source of {package}."
        " This needs Debian, on which apt-get update has been run."
    )


def matching(source: Path, patterns: tuple[str, ...]) -> list[str]:
    found: list[str] = []
    for pattern in patterns:
        paths = sorted(source.glob(pattern))
        if not paths:
            sys.exit(f"build_ports.py: {source.name} no longer has {pattern}")
        found += map(str, paths)
    return found


def project_options(port: Port, source: Path) -> list[str]:
    """Which CMake project builds the library, and what it is told."""
    if not port.sources:
        return [f"-S{source / port.project}"]
    files = matching(source, port.sources)
    return [
        f"-S{PROJECT}/cmake/ports",
        f"-DNAME={port.module.removeprefix('lib')}",
        f"-DLANGUAGE={'CXX' if files[0].endswith('.cpp') else 'C'}",
        f"-DSOURCES={';'.join(files)}",
        f"-DAPART={';'.join(matching(source, port.apart))}",
        f"-DHOT={';'.join(matching(source, port.hot))}",
        f"-DINCLUDES={';'.join(str(source / folder) for folder in port.includes)}",
    ]


@functools.cache
def web_clang_options() -> list[str]:
    """CMake's options for running emcc's compiler directly. emcc takes half a second to start and
    three to link, which over libzip's files and checks comes to minutes."""
    clang = re.findall(r"/[^\s\"]*/clang[-0-9]*", run("emcc", "-v", "-E", "-xc", os.devnull))[0]
    tools = Path(clang).resolve().parent
    flags = run("emcc", "--cflags").strip()
    sysroot = re.findall(r"--sysroot=(\S+)", flags)[0]
    # A check for a function then links if and only if the C library has that name.
    libc = f"{sysroot}/lib/wasm32-emscripten/libc.a"
    names = CACHE / "web" / "libc.txt"
    names.write_text(run(tools / "llvm-nm", "--defined-only", "--extern-only", "-j", libc))
    linker = f"{tools}/wasm-ld --no-entry --export-all --allow-undefined-file={names}"
    return [
        "-DCMAKE_SYSTEM_NAME=Generic",
        f"-DCMAKE_C_COMPILER={clang}",
        f"-DCMAKE_AR={tools}/llvm-ar",
        f"-DCMAKE_RANLIB={tools}/llvm-ranlib",
        f"-DCMAKE_C_FLAGS={flags}",
        f"-DCMAKE_C_LINK_EXECUTABLE={linker} <OBJECTS> -o <TARGET>",
        "-DCMAKE_TRY_COMPILE_PLATFORM_VARIABLES=CMAKE_C_LINK_EXECUTABLE",
    ]


def cmake_command(port: Port, target: str) -> list[str]:
    if target == "windows":
        return ["cmake", f"-DCMAKE_TOOLCHAIN_FILE={PROJECT}/cmake/Windows.toolchain.cmake"]
    if any(pattern.endswith(".cpp") for pattern in port.sources):
        return ["emcmake", "cmake"]
    return ["cmake", *web_clang_options()]


def compile_port(port: Port, target: str, source: Path, prefix: Path, jobs: int) -> None:
    build = source.parent / "build"
    flags = f"{FLAGS} {port.flags} -I{prefix}/include"
    run(
        *cmake_command(port, target),
        *project_options(port, source),
        *(option.format(prefix=prefix, is_web=target == "web") for option in port.options),
        f"-B{build}",
        "-GNinja",
        "-DCMAKE_BUILD_TYPE=Release",
        f"-DCMAKE_C_FLAGS_RELEASE={flags}",
        f"-DCMAKE_CXX_FLAGS_RELEASE={flags}",
        f"-DCMAKE_INSTALL_PREFIX={prefix}",
        "-DCMAKE_INSTALL_LIBDIR=lib",
        "-DBUILD_SHARED_LIBS=OFF",
    )
    run("cmake", "--build", build, "--target", "install", "--parallel", str(jobs))


def describe_port(port: Port, source: Path, prefix: Path, origin: str) -> None:
    """Installs its headers, its licence and its file for pkg-config."""
    for pattern, folder in port.headers.items():
        (prefix / "include" / folder).mkdir(parents=True, exist_ok=True)
        for header in matching(source, (pattern,)):
            shutil.copy(header, prefix / "include" / folder)
    notices = [Path(path).read_bytes() for path in matching(source, port.licences)]
    heading = f"Built from Debian's source package {origin}, without Debian's patches.\n"
    if notices:
        (prefix / "licences" / f"{port.package}.txt").write_bytes(
            b"\n".join([heading.encode(), *notices])
        )
    own = f"-l{port.module.removeprefix('lib')}" if port.sources else ""
    (prefix / "pkgconfig" / f"{port.module}.pc").write_text(
        f"prefix={prefix}\nName: {port.module}\nDescription: {origin}\nVersion: 0\n"
        f"Cflags: -I${{prefix}}/include {port.user_flags}\n"
        f"Libs: -L${{prefix}}/lib {own} {port.user_libraries}\n"
    )


def recipe_of(port: Port) -> str:
    return f"{FLAGS} {port}"


def is_built(port: Port, target: str) -> bool:
    stamp = CACHE / target / "recipes" / port.package
    return stamp.exists() and stamp.read_text() == recipe_of(port)


def build_port(port: Port, target: str, description: Path, jobs: int) -> None:
    prefix = CACHE / target
    before = os.times()
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch) / port.package
        run("dpkg-source", "--extract", "--skip-debianization", description, source)
        compile_port(port, target, source, prefix, jobs)
        describe_port(port, source, prefix, description.stem.replace("_", " "))
    (prefix / "recipes" / port.package).write_text(recipe_of(port))
    after = os.times()
    seconds = after.children_user - before.children_user
    seconds += after.children_system - before.children_system
    print(f"Built {description.stem} for {target}: {seconds:.0f} s of processor", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=("windows", "web"))
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    arguments = parser.parse_args()
    target: str = arguments.target
    prefix = CACHE / target
    for folder in ("licences", "pkgconfig", "recipes"):
        (prefix / folder).mkdir(parents=True, exist_ok=True)
    with (CACHE / "lock").open("w") as lock, ThreadPoolExecutor(max_workers=1) as downloader:
        fcntl.flock(lock, fcntl.LOCK_EX)
        wanted = [port for port in PORTS if port.for_web or target != "web"]
        missing = [port for port in wanted if not is_built(port, target)]
        if missing:
            print(f"Building {len(missing)} libraries in {prefix}", file=sys.stderr)
        # The later sources arrive while the earlier ones compile.
        descriptions = downloader.map(fetch, [port.package for port in missing])
        for port, description in zip(missing, descriptions, strict=True):
            build_port(port, target, description, arguments.jobs)
    print(prefix)


if __name__ == "__main__":
    main()
