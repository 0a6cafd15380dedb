cmake_minimum_required(VERSION 3.22)
project(Warren VERSION 0.1.0 LANGUAGES C
    DESCRIPTION "Plays classic platformers from their original files")

option(WARREN_WERROR "Treat warnings as errors" OFF)
option(WARREN_SANITIZE "Build with ASan and UBSan" OFF)
option(WARREN_FUZZ "Build for libFuzzer; no program of this build reads real files" OFF)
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
add_link_options(-Wl,--as-needed)
include_directories(include src)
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

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(BASE_LIBS REQUIRED IMPORTED_TARGET libdeflate liblz4 libutf8proc libxxhash libzip)
pkg_check_modules(ENGINE_LIBS REQUIRED IMPORTED_TARGET adplug libopenmpt)
pkg_check_modules(HOST_LIBS REQUIRED IMPORTED_TARGET expat inih jansson libenet libsodium libzstd spng)
# These three are loaded when they are needed, so only their headers are used here.
pkg_check_modules(IMPORT_LIBS REQUIRED assimp libjpeg)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2)

# The C files under these folders, at any depth.
function(warren_sources variable)
    list(TRANSFORM ARGN APPEND "/*.c")
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${ARGN})
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

# The readers and writers stand apart because the content compilers, which run during the build,
# need them before the rest of the engine can be linked.
warren_sources(format_sources src/base src/games/jj2/formats src/games/romp/formats)
add_library(warren_formats OBJECT ${format_sources} ${stand_in_sources})
target_link_libraries(warren_formats PUBLIC PkgConfig::BASE_LIBS Threads::Threads m)

include(cmake/Content.cmake)

warren_sources(engine_sources src/gfx src/audio src/game src/games src/runtime)
list(REMOVE_ITEM engine_sources ${format_sources})
add_library(warren_engine OBJECT ${engine_sources} ${builtin_source})
target_link_libraries(warren_engine PUBLIC warren_formats PkgConfig::ENGINE_LIBS)

add_library(libwarren SHARED)
target_link_libraries(libwarren PRIVATE warren_engine warren_formats)
set_target_properties(libwarren PROPERTIES OUTPUT_NAME warren VERSION ${PROJECT_VERSION} SOVERSION 0)

add_executable(warren-example examples/lookahead.c)
target_link_libraries(warren-example PRIVATE libwarren)

# What the program and its tests share above the library.
warren_sources(host_sources src/platform src/codecs src/net src/solver src/shell)
add_library(warren_host OBJECT ${host_sources})
target_link_libraries(warren_host PUBLIC warren_engine PkgConfig::HOST_LIBS ${CMAKE_DL_LIBS})

target_include_directories(warren_host SYSTEM PRIVATE ${IMPORT_LIBS_INCLUDE_DIRS})
foreach(library assimp jpeg)
    find_library(${library}_link ${library} HINTS ${IMPORT_LIBS_LIBRARY_DIRS} REQUIRED)
    file(REAL_PATH ${${library}_link} real_path)
    string(REGEX MATCH "lib${library}(\\.so\\.[0-9]+|[^/]*$)" soname ${real_path})
    string(TOUPPER ${library} name)
    target_compile_definitions(warren_host PRIVATE ${name}_LIBRARY="${soname}")
endforeach()

warren_sources(app_sources src/app/cli src/app/sdl)
add_executable(warren ${app_sources})
target_link_libraries(warren PRIVATE warren_host warren_engine warren_formats)
# SDL itself is loaded when a window opens.
target_include_directories(warren SYSTEM PRIVATE ${SDL_INCLUDE_DIRS})
target_compile_options(warren PRIVATE ${SDL_CFLAGS_OTHER})

find_path(libretro_headers libretro.h PATH_SUFFIXES libretro-common)
if(libretro_headers)
    warren_sources(core_sources src/app/libretro)
    add_library(warren_libretro MODULE ${core_sources})
    target_link_libraries(warren_libretro PRIVATE warren_engine warren_formats)
    target_include_directories(warren_libretro SYSTEM PRIVATE ${libretro_headers})
    target_compile_definitions(warren_libretro PRIVATE WARREN_VERSION="${PROJECT_VERSION}")
    set_target_properties(warren_libretro PROPERTIES PREFIX "")
    configure_file(packaging/warren_libretro.info.in warren_libretro.info @ONLY)
endif()

foreach(target warren_engine warren_host warren)
    target_compile_definitions(${target} PRIVATE WARREN_VERSION="${PROJECT_VERSION}")
endforeach()

include(cmake/Install.cmake)

if(WARREN_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
