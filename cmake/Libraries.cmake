# Finds the libraries. Those that only one feature needs are optional: a build without one says so
# when it is asked for that feature.
set(WARREN_PORTS "" CACHE PATH "The folder that scripts/build_ports.py printed, for a cross build")
option(WARREN_ONLINE "Build online play, if libsodium is there" ON)
option(WARREN_EXPAT "Read Tiled's XML maps, if Expat is there" ON)

if(WARREN_PORTS)
    set(ENV{PKG_CONFIG_LIBDIR} ${WARREN_PORTS}/pkgconfig)
    unset(ENV{PKG_CONFIG_PATH})
    list(APPEND CMAKE_FIND_ROOT_PATH ${WARREN_PORTS})
    # libopenmpt is C++, and a static library does not bring its runtime along.
    if(WIN32)
        string(APPEND CMAKE_C_STANDARD_LIBRARIES " -lstdc++")
    endif()
endif()

if(WIN32 OR EMSCRIPTEN)
    add_library(Threads::Threads INTERFACE IMPORTED)
else()
    find_package(Threads REQUIRED)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(BASE_LIBS REQUIRED IMPORTED_TARGET libdeflate liblz4 libutf8proc libxxhash libzip zlib)
pkg_check_modules(ENGINE_LIBS REQUIRED IMPORTED_TARGET adplug libmpg123 libopenmpt spng vorbisfile)
pkg_check_modules(CODEC_LIBS REQUIRED IMPORTED_TARGET jansson)
if(NOT EMSCRIPTEN)
    pkg_check_modules(PROGRAM_LIBS REQUIRED IMPORTED_TARGET libzstd sdl2)
endif()

# If the modules are there and not turned off, links them to the target and defines
# WARREN_HAS_<feature> in it.
function(warren_link_optional target feature)
    if(DEFINED WARREN_${feature} AND NOT WARREN_${feature})
        return()
    endif()
    pkg_check_modules(${feature}_LIBS IMPORTED_TARGET ${ARGN})
    if(${feature}_LIBS_FOUND)
        target_link_libraries(${target} PUBLIC PkgConfig::${feature}_LIBS)
        target_compile_definitions(${target} PRIVATE WARREN_HAS_${feature})
        set(WARREN_HAS_${feature} ON PARENT_SCOPE)
    endif()
endfunction()
