# Instruments everything for libFuzzer, and takes the checksums out of its way.
add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,indirect-calls
    -fsanitize-coverage-ignorelist=${PROJECT_SOURCE_DIR}/tests/fuzz/libfuzzer/unwatched.txt)

# Watching comparisons finds a format's magic numbers. Elsewhere it would only triple the time.
file(GLOB_RECURSE parsers src/*.c)
list(FILTER parsers INCLUDE REGEX "/(disc|net|scenario|settings|folders|resurrection|tiled)/|\
/(archive|episode|level_read|library_read|map|mlle|playset_[a-z]+|recording_file|wav)\\.c$")
set_source_files_properties(${parsers} PROPERTIES COMPILE_OPTIONS -fsanitize-coverage=trace-cmp)

set_source_files_properties(src/base/deflate.c PROPERTIES HEADER_FILE_ONLY ON)
set(stand_in_sources tests/fuzz/libfuzzer/plain_deflate.c)
