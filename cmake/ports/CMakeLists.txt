# One static library from a list of C or C++ files, for scripts/build_ports.py. It stands in for the
# builds that only probe the system, which under a cross compiler takes longer than compiling.
cmake_minimum_required(VERSION 3.22)
project(${NAME} LANGUAGES ${LANGUAGE})

add_library(port STATIC ${SOURCES})
set_target_properties(port PROPERTIES OUTPUT_NAME ${NAME} CXX_STANDARD 17)
target_include_directories(port PRIVATE ${INCLUDES})
set_source_files_properties(${APART} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(${HOT} PROPERTIES COMPILE_OPTIONS -O2)
install(TARGETS port)
