# What `cmake --install` installs, and the Debian package of the command.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/mazepath)
install(DIRECTORY include/mazepath TYPE INCLUDE)
foreach(target IN ITEMS mazepath mazepath_files mazepath_c)
  if(TARGET ${target})
    install(TARGETS ${target} EXPORT ${target}-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT ${target}-targets NAMESPACE mazepath:: DESTINATION ${config_folder})
  endif()
endforeach()
write_basic_package_version_file(mazepath-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES packaging/mazepath-config.cmake ${PROJECT_BINARY_DIR}/mazepath-config-version.cmake
        DESTINATION ${config_folder})

if(MAZEPATH_C)
  install(FILES include/mazepath.h TYPE INCLUDE)
  # Its paths start from its own folder, so the installation may be moved.
  file(RELATIVE_PATH pc_includes ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(packaging/mazepath.pc.in mazepath.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/mazepath.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()

if(NOT MAZEPATH_COMMAND)
  return()
endif()

install(TARGETS mazepath_command COMPONENT command)
install(FILES packaging/mazepath.bash RENAME mazepath DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
        COMPONENT command)
install(FILES LICENSE RENAME copyright TYPE DOC COMPONENT command)
# The notices of the libraries that are compiled into the command, where Debian keeps them.
foreach(package IN ITEMS libcli11-dev libfmt-dev libpugixml-dev libyaml-cpp-dev nlohmann-json3-dev)
  install(FILES /usr/share/doc/${package}/copyright RENAME copyright.${package} TYPE DOC COMPONENT command OPTIONAL)
endforeach()
# The manual page is made by running the command.
if(NOT CMAKE_CROSSCOMPILING)
  install(CODE "include([[${PROJECT_SOURCE_DIR}/packaging/manual.cmake]])
                write_manual([[$<TARGET_FILE:mazepath_command>]] ${PROJECT_VERSION} [[${PROJECT_BINARY_DIR}/mazepath.1]])"
          COMPONENT command)
  install(FILES ${PROJECT_BINARY_DIR}/mazepath.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT command)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};mazepath;command;/")
  set(CPACK_PACKAGE_CONTACT "The mazepath project")
  set(CPACK_PACKAGE_DESCRIPTION "The mazepath command solves, draws and generates mazes. It reads text, pictures,
arrays, game maps and robots' maps.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION science)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # These are loaded on first use, and so are not found among the linked ones.
  list(JOIN loaded_packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
  include(CPack)
endif()
