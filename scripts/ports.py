"""The libraries that build_ports.py builds, in the order that it builds them."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Port:
    """A library. It is built by its own CMake project unless `sources` lists its files."""

    module: str  # Its name for pkg-config.
    package: str  # Debian's source package.
    licences: tuple[str, ...]  # None for a library that is not shipped.
    for_web: bool = True
    project: str = "."  # The folder of its CMake project.
    options: tuple[str, ...] = ()  # For CMake, with {prefix} and {is_web} filled in.
    sources: tuple[str, ...] = ()  # Patterns.
    apart: tuple[str, ...] = ()  # Sources that cannot share a unity build with the others.
    hot: tuple[str, ...] = ()  # Sources that are fully optimised, whatever `flags` says.
    headers: dict[str, str] = field(default_factory=dict)  # Each pattern's folder under include/.
    includes: tuple[str, ...] = ()
    flags: str = ""
    user_flags: str = ""  # What a program that uses it compiles with,
    user_libraries: str = ""  # and links.


PORTS = (
    Port(
        "libdeflate",
        "libdeflate",
        ("COPYING",),
        sources=("lib/**/*.c",),
        headers={"libdeflate.h": ""},
    ),
    Port(
        "liblz4",
        "lz4",
        ("lib/LICENSE",),
        sources=("lib/lz4.c", "lib/lz4hc.c", "lib/lz4frame.c", "lib/xxhash.c"),
        headers={"lib/lz4*.h": ""},
        flags="-DXXH_NAMESPACE=LZ4_",
    ),
    Port(
        "libutf8proc",
        "utf8proc",
        ("LICENSE.md",),
        sources=("utf8proc.c",),
        headers={"utf8proc.h": ""},
        flags="-DUTF8PROC_STATIC",
        user_flags="-DUTF8PROC_STATIC",
    ),
    Port("libxxhash", "xxhash", ("LICENSE",), sources=("xxhash.c",), headers={"xxhash.h": ""}),
    Port(
        "zlib",
        "zlib",
        ("LICENSE",),
        sources=("adler32.c", "compress.c", "crc32.c", "deflate.c", "inf*.c", "trees.c", "zutil.c"),
        headers={"zlib.h": "", "zconf.h": ""},
    ),
    Port(
        "libzip",
        "libzip",
        ("LICENSE",),
        options=(
            "-DZLIB_INCLUDE_DIR={prefix}/include",
            "-DZLIB_LIBRARY={prefix}/lib/libzlib.a",
            *(f"-DBUILD_{part}=OFF" for part in ("TOOLS", "REGRESS", "OSSFUZZ", "EXAMPLES", "DOC")),
            *(f"-DENABLE_{packing}=OFF" for packing in ("BZIP2", "LZMA", "ZSTD")),
            *(
                f"-DENABLE_{cipher}=OFF"
                for cipher in ("COMMONCRYPTO", "GNUTLS", "MBEDTLS", "OPENSSL", "WINDOWS_CRYPTO")
            ),
        ),
        user_libraries="-lzip -lzlib",
    ),
    Port(
        "jansson",
        "jansson",
        ("LICENSE",),
        options=("-DJANSSON_EXAMPLES=OFF", "-DJANSSON_BUILD_DOCS=OFF", "-DJANSSON_WITHOUT_TESTS=ON"),
        user_libraries="-ljansson",
    ),
    Port(
        "spng",
        "libspng",
        ("LICENSE",),
        sources=("spng/spng.c",),
        headers={"spng/spng.h": ""},
        flags="-DSPNG_STATIC",
        user_flags="-DSPNG_STATIC",
        user_libraries="-lzlib",
    ),
    Port(
        "expat",
        "expat",
        ("expat/COPYING",),
        project="expat",
        options=(
            *(f"-DEXPAT_BUILD_{part}=OFF" for part in ("TOOLS", "EXAMPLES", "TESTS", "DOCS")),
            "-DEXPAT_DEV_URANDOM={is_web}",  # Windows has another source of randomness.
        ),
        user_flags="-DXML_STATIC",
        user_libraries="-lexpat",
    ),
    # Unless told that there is a uintptr_t, it defines one, which in WebAssembly is wrong.
    Port(
        "cmocka",
        "cmocka",
        (),
        sources=("src/cmocka.c",),
        headers={"include/cmocka.h": ""},
        includes=("include",),
        flags="-DCMOCKA_STATIC -D_UINTPTR_T -DHAVE_INTTYPES_H -DHAVE_SIGNAL_H -DHAVE_STRINGS_H",
        user_flags="-DCMOCKA_STATIC -D_UINTPTR_T",
    ),
    Port("ogg", "libogg", ("COPYING",), options=("-DBUILD_TESTING=OFF",), user_libraries="-logg"),
    # The others of its files are the encoder's front, and programs.
    Port(
        "vorbisfile",
        "libvorbis",
        ("COPYING",),
        sources=tuple(
            f"lib/{name}.c"
            for name in (
                *("bitrate", "block", "codebook", "envelope", "floor0", "floor1", "info", "lpc"),
                *("lsp", "mapping0", "mdct", "psy", "registry", "res0", "sharedbook", "smallft"),
                *("synthesis", "vorbisfile", "window"),
            )
        ),
        headers={"include/vorbis/*.h": "vorbis"},
        includes=("include", "lib"),
        flags="-Dalloca=__builtin_alloca",
        user_libraries="-logg",
    ),
    Port(
        "libmpg123",
        "mpg123",
        ("COPYING",),
        project="ports/cmake",
        options=("-DBUILD_LIBOUT123=OFF", "-DPORTABLE_API=ON"),
        user_flags="-DMPG123_PORTABLE_API",
        user_libraries="-lmpg123",
    ),
    # Of AdPlug, Warren uses only the Nuked OPL3 emulator.
    Port(
        "adplug",
        "adplug",
        ("COPYING",),
        sources=("src/nukedopl.c",),
        headers={"src/nukedopl.h": "adplug"},
    ),
    Port(
        "libzstd",
        "libzstd",
        ("LICENSE",),
        for_web=False,
        sources=("lib/common/*.c", "lib/decompress/*.c"),
        headers={"lib/zstd*.h": ""},
        flags="-DZSTD_DISABLE_ASM",
    ),
    # The version header that `configure` would write comes ready-made for Visual Studio.
    Port(
        "libsodium",
        "libsodium",
        ("LICENSE",),
        for_web=False,
        sources=("src/libsodium/**/*.c",),
        headers={
            "src/libsodium/include/sodium.h": "",
            "src/libsodium/include/sodium/*.h": "sodium",
            "builds/msvc/version.h": "sodium",
        },
        includes=("src/libsodium/include/sodium", "builds/msvc"),
        flags="-DCONFIGURED=1 -DSODIUM_STATIC -DNATIVE_LITTLE_ENDIAN -fno-strict-aliasing -fwrapv",
        user_flags="-DSODIUM_STATIC",
        user_libraries="-ladvapi32",
    ),
    Port(
        "sdl2",
        "libsdl2",
        ("LICENSE.txt",),
        for_web=False,
        options=(
            "-DSDL_STATIC=ON",
            *(
                f"-DSDL_{part}=OFF"
                for part in ("SHARED", "TEST", "OPENGL", "OPENGLES", "VULKAN", "OFFSCREEN")
            ),
        ),
        user_flags="-I${prefix}/include/SDL2 -DSDL_MAIN_HANDLED",
        user_libraries="-lSDL2 -ldinput8 -lgdi32 -limm32 -lole32 -loleaut32 -lsetupapi -luuid"
        " -lversion -lwinmm",
    ),
    # Its headers take far longer to compile than its files, so those go in a few large units.
    # Most of it reads files, and gains nothing from the slower optimisations.
    Port(
        "libopenmpt",
        "libopenmpt",
        ("LICENSE",),
        options=("-DCMAKE_UNITY_BUILD=ON", "-DCMAKE_UNITY_BUILD_BATCH_SIZE=70"),
        sources=("common/*.cpp", "sounddsp/*.cpp", "soundlib/**/*.cpp", "libopenmpt/*.cpp"),
        apart=("soundlib/plugins/PluginManager.cpp", "libopenmpt/libopenmpt_c.cpp"),
        hot=("soundlib/MixFuncTable.cpp",),
        headers={"libopenmpt/libopenmpt*.h": "libopenmpt"},
        includes=(".", "src", "common"),
        flags="-O1 -DLIBOPENMPT_BUILD -DMPT_WITH_ZLIB -fexceptions",
        user_libraries="-lzlib -fexceptions",
    ),
)
