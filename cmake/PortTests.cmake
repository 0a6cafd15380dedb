# The C tests that the Windows and web builds run too: restoring and rerunning, with scripts.
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

add_executable(warren-tests EXCLUDE_FROM_ALL ${registry_source}
    tests/support/main.c tests/support/test.c tests/support/ports/system.c
    tests/runtime/sync.c tests/runtime/toy.c tests/runtime/toy_game.c tests/runtime/test_sync.c
    tests/angelscript/fixture.c tests/angelscript/test_limits.c tests/angelscript/test_state.c
    tests/games/jj2/fixture.c tests/games/jj2/script/fixture.c
    tests/games/jj2/script/test_runs.c tests/games/jj2/script/test_wisps.c)
target_include_directories(warren-tests PRIVATE tests)
target_link_libraries(warren-tests PRIVATE
    warren_host warren_codecs warren_engine warren_formats PkgConfig::CMOCKA)
