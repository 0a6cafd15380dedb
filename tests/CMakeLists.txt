# One program holds every C test; CTest runs it once for each test_*.c file.
# Each test_*.py is run with the path of `warren`. Exit status 77 means "skipped".
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
# Its encoders make the music that our decoders are tried on.
pkg_check_modules(SNDFILE REQUIRED IMPORTED_TARGET sndfile>=1.1)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

warren_sources(test_sources .)
list(FILTER test_sources EXCLUDE REGEX "/app/web/|/fuzz/libfuzzer/|/games/added/|/support/ports/")
set(helper_sources ${test_sources})
list(FILTER helper_sources EXCLUDE REGEX "/(test_[^/]*|main)\\.c$")
list(REMOVE_ITEM test_sources ${helper_sources})

add_library(warren_test_helpers OBJECT ${helper_sources}
    ../src/app/libretro/console.c ../src/app/libretro/states.c)
target_include_directories(warren_test_helpers PUBLIC .)
target_compile_definitions(warren_test_helpers PUBLIC
    WARREN_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" WARREN_PROGRAM="$<TARGET_FILE:warren>")
target_link_libraries(warren_test_helpers PUBLIC warren_host PkgConfig::CMOCKA)

# A program looks for warren-gltf beside itself.
if(TARGET warren-gltf)
    file(CREATE_LINK ../warren-gltf ${CMAKE_CURRENT_BINARY_DIR}/warren-gltf SYMBOLIC)
endif()

if(WARREN_FUZZ)
    add_executable(warren-fuzz fuzz/libfuzzer/entry.c ${registry_source})
    warren_link_program(warren-fuzz)
    target_link_libraries(warren-fuzz PRIVATE warren_test_helpers)
    add_dependencies(warren-fuzz warren)
    target_link_options(warren-fuzz PRIVATE -fsanitize=fuzzer)
    return()
endif()

# Only compiled, so that every build checks them.
add_library(warren_libfuzzer_parts OBJECT fuzz/libfuzzer/entry.c fuzz/libfuzzer/plain_deflate.c)
target_link_libraries(warren_libfuzzer_parts PRIVATE warren_test_helpers)
add_library(warren_port_parts OBJECT support/ports/system.c app/web/packs.c)
target_link_libraries(warren_port_parts PRIVATE warren_test_helpers)
add_library(warren_offline_parts OBJECT ../src/net/offline.c)

add_executable(warren-tests ${test_sources} ${registry_source})
warren_link_program(warren-tests)
target_link_libraries(warren-tests PRIVATE warren_test_helpers PkgConfig::SNDFILE)
target_include_directories(warren-tests SYSTEM PRIVATE ${libretro_headers})
target_compile_definitions(warren-tests PRIVATE WARREN_CORE="$<TARGET_FILE:warren_libretro>")
add_dependencies(warren-tests warren warren_libretro)

# The program and the core again, with a game added by one folder and one row.
file(READ ${registry_source} registry)
string(REPLACE "GAME(jj2)" "GAME(jj2) GAME(sprint)" registry "${registry}")
set(sprint_registry ${CMAKE_CURRENT_BINARY_DIR}/sprint_registry.c)
file(GENERATE OUTPUT ${sprint_registry} CONTENT "${registry}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${registry_source})
add_executable(warren-with-sprint ${main_source} ${sprint_registry}
    games/added/sprint/game.c games/added/sprint/tools/tools.c)
warren_link_program(warren-with-sprint)
add_library(core-with-sprint MODULE ${sprint_registry} games/added/sprint/game.c)
target_link_libraries(core-with-sprint PRIVATE warren_core warren_engine warren_formats)

# The AngelScript library, where it is installed, is run beside our interpreter.
find_library(angelscript_library angelscript)
find_library(angelscript_addons angelscript-addon)
if(angelscript_library AND angelscript_addons AND NOT CMAKE_CROSSCOMPILING)
    enable_language(CXX)
    add_executable(angelscript-reference angelscript/reference.cpp)
    # Our warnings are for C, and the library is not sanitized.
    set_target_properties(angelscript-reference PROPERTIES COMPILE_OPTIONS "" LINK_OPTIONS "")
    target_compile_definitions(angelscript-reference PRIVATE AS_USE_NAMESPACE)
    target_link_libraries(angelscript-reference PRIVATE ${angelscript_addons} ${angelscript_library})
endif()

# The native side of the browser tests, which `make test-web` runs. The rest of the web front end is
# only compiled, so that every build checks it.
add_executable(web-native app/web/native.c ../src/app/web/diagnostics.c
    ../src/app/cli/bench/measure.c ${registry_source})
target_link_libraries(web-native PRIVATE warren_engine warren_formats)
warren_sources(web_sources ../src/app/web ../src/platform/web)
list(FILTER web_sources EXCLUDE REGEX "/diagnostics\\.c$")
add_library(warren_web_parts OBJECT ${web_sources})
target_link_libraries(warren_web_parts PRIVATE warren_host PkgConfig::CODEC_LIBS)
add_executable(web-sizes app/web/sizes.c)
target_link_libraries(web-sizes PRIVATE warren_formats)
add_test(NAME app/web/sizes COMMAND web-sizes)

file(GLOB_RECURSE test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    test_*.c test_*.py)
foreach(file ${test_files})
    string(REGEX REPLACE "\\.[a-z]+$" "" name ${file})
    if(file MATCHES "\\.c$")
        add_test(NAME ${name} COMMAND warren-tests tests/${file})
    else()
        add_test(NAME ${name}
            COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${file} $<TARGET_FILE:warren>)
    endif()
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300)
endforeach()
