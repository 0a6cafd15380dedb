# warren-gltf, the optional program that `warren pack` runs to make Romp levels from glTF scenes.
if(NOT WARREN_GLTF)
    return()
endif()
pkg_check_modules(GLTF_LIBS IMPORTED_TARGET assimp libjpeg)
if(NOT GLTF_LIBS_FOUND)
    message(STATUS "Without Assimp and libjpeg, `warren pack` will not read glTF")
    return()
endif()

# An archive, so that the linker takes only the little of the engine that it needs.
add_library(warren_gltf_support STATIC)
target_link_libraries(warren_gltf_support PUBLIC
    warren_romp_tools warren_codecs warren_engine warren_formats)

warren_sources(gltf_sources src/games/romp/tools/gltf)
add_executable(warren-gltf ${gltf_sources} src/codecs/jpeg.c)
target_link_libraries(warren-gltf PRIVATE warren_gltf_support PkgConfig::GLTF_LIBS)
add_dependencies(warren warren-gltf)
