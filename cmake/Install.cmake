# What `cmake --install` puts in place, and the packages that CPack makes of it.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME main)
set(share ${CMAKE_INSTALL_DATADIR})
set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Warren)

add_custom_command(OUTPUT warren.6
    COMMAND ${PROJECT_SOURCE_DIR}/packaging/make-manual $<TARGET_FILE:warren> warren.6
    DEPENDS warren packaging/make-manual packaging/warren.6.in
    COMMENT "Making the manual page from the commands' help")
add_custom_target(manual ALL DEPENDS warren.6)

# From the .pc file's own folder, so that it is right under whichever prefix is chosen later.
file(RELATIVE_PATH headers_from_libraries
    ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(packaging/warren.pc.in warren.pc @ONLY)
write_basic_package_version_file(WarrenConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
set_target_properties(libwarren PROPERTIES EXPORT_NAME warren)

install(TARGETS warren)
if(TARGET warren-gltf)
    install(TARGETS warren-gltf COMPONENT gltf)
endif()
install(TARGETS libwarren EXPORT Warren INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT Warren NAMESPACE Warren:: FILE WarrenConfig.cmake DESTINATION ${cmake_folder})
install(FILES ${PROJECT_BINARY_DIR}/WarrenConfigVersion.cmake DESTINATION ${cmake_folder})
install(FILES ${PROJECT_BINARY_DIR}/warren.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(DIRECTORY include/warren TYPE INCLUDE)
install(FILES ${PROJECT_BINARY_DIR}/warren.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES packaging/warren.desktop DESTINATION ${share}/applications)
install(FILES packaging/warren.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES packaging/warren.xml DESTINATION ${share}/mime/packages)
install(FILES packaging/warren.bash DESTINATION ${share}/bash-completion/completions RENAME warren)
if(TARGET warren_libretro)
    # Debian's RetroArch looks only in the folder of its architecture.
    set(cores ${CMAKE_INSTALL_LIBDIR}/libretro)
    if(CMAKE_LIBRARY_ARCHITECTURE)
        set(cores lib/${CMAKE_LIBRARY_ARCHITECTURE}/libretro)
    endif()
    install(TARGETS warren_libretro DESTINATION ${cores} OPTIONAL)
    install(FILES ${PROJECT_BINARY_DIR}/warren_libretro.info DESTINATION ${share}/libretro/info)
endif()
install(DIRECTORY docs/ examples DESTINATION ${share}/doc/warren)
install(FILES LICENSE DESTINATION ${share}/doc/warren RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME warren)
set(CPACK_PACKAGE_CONTACT "The Warren authors")
set(CPACK_PACKAGE_DESCRIPTION
    "Warren plays each game from its original files, with replays,
saves at any moment and rewind. It has levels of its own, and includes
libwarren, which runs the games inside other programs.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Assimp is large, and only level makers need it, so warren-gltf is a package of its own.
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_MAIN_PACKAGE_NAME warren)
set(CPACK_DEBIAN_MAIN_PACKAGE_SUGGESTS warren-gltf)
set(CPACK_DEBIAN_GLTF_PACKAGE_DEPENDS "warren (= ${PROJECT_VERSION})")
set(CPACK_DEBIAN_GLTF_DESCRIPTION "This package lets `warren pack` make levels out of glTF scenes.")
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
include(CPack)
