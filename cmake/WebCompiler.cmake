# How C is compiled for a browser.
add_compile_options(-msimd128)
# A module is linked whole, and this would only make it larger and slower.
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)

# emcc takes longer to start than most files take to compile, so its compiler is run directly.
execute_process(COMMAND ${CMAKE_C_COMPILER} --cflags
    OUTPUT_VARIABLE emcc_flags OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_C_COMPILER} -v -E -x c /dev/null OUTPUT_QUIET ERROR_VARIABLE steps)
string(REGEX MATCH "/[^\"\n]*/clang[-0-9]*" clang "${steps}")
string(REPLACE "<CMAKE_C_COMPILER>" "${clang} ${emcc_flags}"
    CMAKE_C_COMPILE_OBJECT "${CMAKE_C_COMPILE_OBJECT}")
