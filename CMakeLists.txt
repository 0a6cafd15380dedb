cmake_minimum_required(VERSION 3.22)
project(Warren VERSION 0.1.0 LANGUAGES C
    DESCRIPTION "Plays classic platformers from their original files")

option(WARREN_WERROR "Treat warnings as errors" OFF)
option(WARREN_SANITIZE "Build with ASan and UBSan" OFF)
option(WARREN_FUZZ "Build for libFuzzer; no program of this build reads real files" OFF)
option(WARREN_GLTF "Build warren-gltf, if Assimp and libjpeg are there" ON)
option(WARREN_TESTS "Build the tests" ON)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# Assertions guard our own mistakes and cost nothing measurable, so they stay in.
set(CMAKE_C_FLAGS_RELEASE "-O2")
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_definitions(_DEFAULT_SOURCE)
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
    -Wvla -Wformat-security -ffp-contract=off)
# Rows of tables leave out the members that are zero.
add_compile_options(-Wno-missing-field-initializers)
include_directories(include src)
if(EMSCRIPTEN)
    include(cmake/WebCompiler.cmake)
else()
    add_link_options(-Wl,--as-needed)
endif()
if(WIN32)
    # MinGW's printf is the standard one. GCC keeps AVX values on the stack as if that were aligned
    # for them, which on Windows it is not.
    add_compile_definitions(__USE_MINGW_ANSI_STDIO=1)
    add_compile_options(-Wa,-muse-unaligned-vector-move)
    # Its isnan and isfinite narrow a double in a branch that is never taken.
    add_compile_options(-Wno-float-conversion)
endif()
if(WARREN_WERROR)
    add_compile_options(-Werror)
endif()
if(WARREN_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
endif()
if(WARREN_FUZZ)
    include(cmake/Fuzz.cmake)
endif()

include(cmake/Libraries.cmake)

# The C files under these folders, at any depth.
function(warren_sources variable)
    list(TRANSFORM ARGN APPEND "/*.c")
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${ARGN})
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

include(cmake/Platform.cmake)

# The readers and writers stand apart because the content compilers, which run during the build,
# need them before the rest of the engine can be linked.
warren_sources(format_sources src/base src/files src/games/jj2/formats src/games/romp/formats)
add_library(warren_formats OBJECT ${format_sources} ${platform_sources} ${stand_in_sources})
target_link_libraries(warren_formats PUBLIC PkgConfig::BASE_LIBS Threads::Threads m)

include(cmake/Content.cmake)

# Each library and program compiles the table of games itself, with or without their asset tools.
set(registry_source ${PROJECT_SOURCE_DIR}/src/games/registry.c)

warren_sources(engine_sources src/angelscript src/gfx src/audio src/game_api src/games src/runtime)
list(REMOVE_ITEM engine_sources ${format_sources} ${registry_source})
list(FILTER engine_sources EXCLUDE REGEX "/src/games/[^/]+/tools/")
# Scripts and mods bring pictures and sounds, and a level may be a Tiled map.
warren_sources(engine_codecs src/codecs)
list(FILTER engine_codecs INCLUDE REGEX "/(tiled/.*|base64|json|output_folder|palette_map|png|sheet_json|wav)\\.c$")
add_library(warren_engine OBJECT ${engine_sources} ${engine_codecs} ${builtin_source})
target_link_libraries(warren_engine PUBLIC warren_formats PkgConfig::ENGINE_LIBS PkgConfig::CODEC_LIBS)
warren_link_optional(warren_engine EXPAT expat)
if(WARREN_PORTS)
    # Their Expat is newer, and deprecates calls for which Debian 12's has no successors.
    set_source_files_properties(src/codecs/tiled/parse.c PROPERTIES
        COMPILE_OPTIONS -Wno-deprecated-declarations)
endif()
warren_link_optional(warren_engine ZSTD libzstd)

warren_sources(codec_sources src/codecs)
list(FILTER codec_sources EXCLUDE REGEX "/jpeg\\.c$")
list(REMOVE_ITEM codec_sources ${engine_codecs})
add_library(warren_codecs OBJECT ${codec_sources})
target_link_libraries(warren_codecs PUBLIC warren_engine)

add_library(warren_host OBJECT)
target_link_libraries(warren_host PUBLIC warren_codecs)
warren_link_optional(warren_host ONLINE libsodium)
warren_sources(host_sources src/net src/solver src/shell)
if(WARREN_HAS_ONLINE)
    list(FILTER host_sources EXCLUDE REGEX "/src/net/offline\\.c$")
else()
    list(FILTER host_sources EXCLUDE REGEX "/src/net/auth\\.c$")
endif()
target_sources(warren_host PRIVATE ${host_sources})

foreach(target warren_engine warren_host)
    target_compile_definitions(${target} PRIVATE WARREN_VERSION="${PROJECT_VERSION}")
endforeach()

if(EMSCRIPTEN)
    include(cmake/Web.cmake)
    return()
endif()

# Each game's asset tools are a target of their own, which the library and the core do without.
file(GLOB tool_folders CONFIGURE_DEPENDS src/games/*/tools)
foreach(folder ${tool_folders})
    string(REGEX REPLACE ".*/([^/]+)/tools$" "warren_\\1_tools" target ${folder})
    warren_sources(sources ${folder})
    list(FILTER sources EXCLUDE REGEX "/tools/gltf/")
    add_library(${target} OBJECT ${sources})
    target_link_libraries(${target} PUBLIC warren_codecs PkgConfig::PROGRAM_LIBS)
    list(APPEND tool_targets ${target})
endforeach()

set(main_source ${PROJECT_SOURCE_DIR}/src/app/cli/main.c)
warren_sources(app_sources src/app/cli src/app/sdl)
list(REMOVE_ITEM app_sources ${main_source})
add_library(warren_app OBJECT ${app_sources})
target_link_libraries(warren_app PUBLIC warren_host PkgConfig::PROGRAM_LIBS)
target_compile_definitions(warren_app PRIVATE WARREN_VERSION="${PROJECT_VERSION}")

# All of the program but main() and the table of games, for it and for its tests.
function(warren_link_program target)
    target_link_libraries(${target} PRIVATE
        warren_app warren_host ${tool_targets} warren_codecs warren_engine warren_formats)
    target_compile_definitions(${target} PRIVATE
        WARREN_ASSET_TOOLS WARREN_VERSION="${PROJECT_VERSION}")
endfunction()

add_executable(warren ${main_source} ${registry_source})
warren_link_program(warren)

if(WIN32)
    include(cmake/Windows.cmake)
    return()
endif()

add_library(libwarren SHARED ${registry_source})
target_link_libraries(libwarren PRIVATE warren_engine warren_formats)
set_target_properties(libwarren PROPERTIES OUTPUT_NAME warren VERSION ${PROJECT_VERSION} SOVERSION 0)

add_executable(warren-example examples/lookahead.c)
target_link_libraries(warren-example PRIVATE libwarren)

include(cmake/Gltf.cmake)

find_path(libretro_headers libretro.h PATH_SUFFIXES libretro-common)
if(libretro_headers)
    warren_sources(core_sources src/app/libretro)
    add_library(warren_core OBJECT ${core_sources})
    target_link_libraries(warren_core PUBLIC warren_engine)
    target_include_directories(warren_core SYSTEM PRIVATE ${libretro_headers})
    target_compile_definitions(warren_core PRIVATE WARREN_VERSION="${PROJECT_VERSION}")
    add_library(warren_libretro MODULE ${registry_source})
    target_link_libraries(warren_libretro PRIVATE warren_core warren_engine warren_formats)
    set_target_properties(warren_libretro PROPERTIES PREFIX "")
    configure_file(packaging/warren_libretro.info.in warren_libretro.info @ONLY)
endif()

include(cmake/Install.cmake)

if(WARREN_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
