# Compiles content/ into ordinary game files and embeds them. Sets `builtin_source`.
#
# Each folder of content/ with a main.c is a program, run as `PROGRAM SOURCE_FOLDER OUTPUT_FOLDER`.
# Whatever it writes is embedded under its file name.

# A browser downloads the files, as packs that the native target web-packs writes.
if(EMSCRIPTEN)
    set(builtin_source ${PROJECT_SOURCE_DIR}/src/app/web/builtin.c)
    return()
endif()

# A cross build cannot run its own programs, and what they write is the same on every system.
set(WARREN_BUILTIN_SOURCE "" CACHE FILEPATH "A native build's builtin_files.c, for a cross build")
if(WARREN_BUILTIN_SOURCE)
    set(builtin_source ${WARREN_BUILTIN_SOURCE})
    return()
endif()

add_executable(content-embed content/embed/main.c content/embed/identity.c)
target_link_libraries(content-embed PRIVATE warren_formats)

# The script language and the helpers that the programs share.
warren_sources(common_sources content/common)
add_library(content-common OBJECT ${common_sources})
target_include_directories(content-common PUBLIC content/common)

file(GLOB content_mains CONFIGURE_DEPENDS content/*/main.c)
list(FILTER content_mains EXCLUDE REGEX "/embed/main.c$")
foreach(main ${content_mains})
    get_filename_component(folder ${main} DIRECTORY)
    get_filename_component(name ${folder} NAME)
    set(output ${CMAKE_BINARY_DIR}/content/${name})
    warren_sources(sources ${folder})
    file(GLOB_RECURSE inputs CONFIGURE_DEPENDS ${folder}/*)

    add_executable(content-${name} ${sources})
    target_include_directories(content-${name} PRIVATE ${folder})
    target_link_libraries(content-${name} PRIVATE content-common warren_formats)
    # They run in every build, so they are optimised in debugging builds too.
    target_compile_options(content-${name} PRIVATE -O2)
    add_custom_command(OUTPUT ${output}.stamp
        COMMAND ${CMAKE_COMMAND} -E rm -rf ${output}
        COMMAND ${CMAKE_COMMAND} -E make_directory ${output}
        COMMAND content-${name} ${folder} ${output}
        COMMAND ${CMAKE_COMMAND} -E touch ${output}.stamp
        DEPENDS content-${name} ${inputs}
        COMMENT "Compiling content/${name}")
    list(APPEND content_folders ${output})
    list(APPEND content_stamps ${output}.stamp)
endforeach()

set(builtin_source ${CMAKE_BINARY_DIR}/builtin_files.c)
add_custom_command(OUTPUT ${builtin_source}
    COMMAND content-embed ${builtin_source} ${content_folders}
    DEPENDS content-embed ${content_stamps}
    COMMENT "Embedding the built-in content")
add_custom_target(builtin-source DEPENDS ${builtin_source})

# The built-in episode can be played in a browser before the rest has arrived. Romp's music is
# compiled along with the episode's, but belongs to the rest.
set(later_music Chase.it Garden.it Moon.it Playroom.it Tower.it)
list(TRANSFORM later_music PREPEND packs/episode/)
set(later_folders ${CMAKE_BINARY_DIR}/content/romp)
list(REMOVE_ITEM content_folders ${later_folders})
add_custom_command(OUTPUT episode.pack rest.pack
    COMMAND ${CMAKE_COMMAND} -E rm -rf packs
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${content_folders} packs/episode
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${later_folders} packs/rest
    COMMAND ${CMAKE_COMMAND} -E copy ${later_music} packs/rest
    COMMAND ${CMAKE_COMMAND} -E rm ${later_music}
    COMMAND content-embed episode.pack packs/episode
    COMMAND content-embed rest.pack packs/rest
    DEPENDS content-embed ${content_stamps}
    COMMENT "Packing the built-in content for the web")
add_custom_target(web-packs DEPENDS episode.pack rest.pack)
