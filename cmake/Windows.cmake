# What makes `warren` a Windows program, and the zip that CPack makes of it.
enable_language(RC)
configure_file(packaging/warren.rc.in warren.rc @ONLY)
target_sources(warren PRIVATE ${PROJECT_BINARY_DIR}/warren.rc)
set_target_properties(warren PROPERTIES WIN32_EXECUTABLE ON)
# It needs no DLL but Windows' own, and has the 8 MiB of stack that it would have on Linux.
set(program_link_options -static -Wl,--gc-sections -Wl,--stack,8388608)
target_link_options(warren PRIVATE ${program_link_options})

add_executable(warren-terminal src/platform/windows/terminal/main.c)
set_target_properties(warren-terminal PROPERTIES OUTPUT_NAME warren SUFFIX .com)

if(WARREN_TESTS)
    include(cmake/PortTests.cmake)
    target_compile_definitions(warren-tests PRIVATE WARREN_SOURCE_FOLDER="Z:${PROJECT_SOURCE_DIR}")
    target_link_options(warren-tests PRIVATE ${program_link_options})
endif()

install(TARGETS warren warren-terminal DESTINATION .)
install(FILES packaging/README-Windows.txt DESTINATION . RENAME README.txt)
install(DIRECTORY docs DESTINATION .)
install(FILES LICENSE DESTINATION licences RENAME warren.txt)
install(DIRECTORY ${WARREN_PORTS}/licences DESTINATION .)
install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION licences RENAME mingw-w64.txt)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME warren-${PROJECT_VERSION})
set(CPACK_INCLUDE_TOPLEVEL_DIRECTORY OFF)
set(CPACK_STRIP_FILES ON)
include(CPack)
