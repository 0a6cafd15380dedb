# Chooses the bodies of src/platform. Sets `platform_sources`.
#
# A system has the files of its own folder, and those of posix/ that it has no file for.
if(WIN32)
    set(system windows)
elseif(EMSCRIPTEN)
    set(system web)
else()
    set(system posix)
endif()

file(GLOB platform_sources CONFIGURE_DEPENDS src/platform/*.c src/platform/${system}/*.c)
file(GLOB posix_sources CONFIGURE_DEPENDS src/platform/posix/*.c)
foreach(source ${posix_sources})
    string(REPLACE /platform/posix/ /platform/${system}/ own ${source})
    if(NOT own IN_LIST platform_sources)
        list(APPEND platform_sources ${source})
    endif()
endforeach()

if(WIN32)
    link_libraries(ws2_32)
endif()
