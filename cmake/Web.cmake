# The engine for a browser, and the site around it in site/. `make web` runs this under Emscripten.
set(WARREN_WEB_PACKS "" CACHE PATH "A native build in which the target web-packs has been made")

# Debian's Emscripten needs Debian's modules, which a Node from elsewhere does not look for.
set(CMAKE_C_LINKER_LAUNCHER ${CMAKE_COMMAND} -E env NODE_PATH=/usr/share/nodejs)

warren_sources(web_sources src/app/web)
list(REMOVE_ITEM web_sources ${builtin_source})
add_executable(warren ${web_sources} src/app/cli/bench/measure.c ${registry_source})
target_link_libraries(warren PRIVATE warren_host warren_codecs warren_engine warren_formats)
# libopenmpt is C++.
target_link_options(warren PRIVATE --no-entry -sDEFAULT_TO_CXX
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=wasmBinary
    -sDYNAMIC_EXECUTION=0 -sWASM_BIGINT -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB
    -sFORCE_FILESYSTEM -sEXPORTED_FUNCTIONS=_malloc -sEXPORTED_RUNTIME_METHODS=FS,ccall,UTF8ToString)

add_custom_target(site ALL
    COMMAND ${PROJECT_SOURCE_DIR}/scripts/make-site
        ${CMAKE_BINARY_DIR} ${WARREN_WEB_PACKS} ${WARREN_PORTS}/licences
    DEPENDS warren COMMENT "Writing the site")

if(WARREN_TESTS)
    # These run in Node. At -O0 the link leaves out Binaryen's slow pass over the compiled code.
    set(node_link_options -O0 -sSINGLE_FILE -sENVIRONMENT=node -sWASM_BIGINT -sEXIT_RUNTIME)
    add_executable(web-sizes EXCLUDE_FROM_ALL tests/app/web/sizes.c)
    target_link_libraries(web-sizes PRIVATE warren_formats)
    target_link_options(web-sizes PRIVATE ${node_link_options})

    include(cmake/PortTests.cmake)
    target_sources(warren-tests PRIVATE tests/app/web/packs.c)
    target_compile_definitions(warren-tests PRIVATE WARREN_SOURCE_FOLDER="/source")
    target_link_options(warren-tests PRIVATE ${node_link_options} -sDEFAULT_TO_CXX
        -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -lnodefs.js
        --pre-js=${PROJECT_SOURCE_DIR}/tests/app/web/mount.js)
    set_target_properties(web-sizes warren-tests PROPERTIES SUFFIX .cjs)
endif()
