# Someone else's project, which gets mazepath from an installation, or from the git URL in FROM_GIT.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES C CXX)

if(FROM_GIT)
  include(FetchContent)
  FetchContent_Declare(mazepath GIT_REPOSITORY ${FROM_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(mazepath)

  get_directory_property(targets DIRECTORY ${mazepath_SOURCE_DIR} BUILDSYSTEM_TARGETS)
  get_directory_property(folders DIRECTORY ${mazepath_SOURCE_DIR} SUBDIRECTORIES)
  get_directory_property(tests DIRECTORY ${mazepath_SOURCE_DIR} TESTS)
  if(NOT targets STREQUAL "mazepath" OR folders OR tests OR CMAKE_BUILD_TYPE OR DEFINED CACHE{PNG_PNG_INCLUDE_DIR})
    message(FATAL_ERROR "mazepath brought more than its library: ${targets} ${folders} ${tests} ${CMAKE_BUILD_TYPE}")
  endif()
  # There is no build type, so nothing is inlined and the linker picks one of each function with a given name.
  add_executable(large_mazes large_mazes.cpp)
  target_link_libraries(large_mazes PRIVATE mazepath::mazepath)
else()
  find_package(mazepath ${VERSION} EXACT REQUIRED COMPONENTS files c)
  add_executable(from_file from_file.cpp)
  target_link_libraries(from_file PRIVATE mazepath::files)
  add_executable(from_c ../../../examples/from_c.c)
  target_link_libraries(from_c PRIVATE mazepath::c)
endif()

add_executable(in_memory in_memory.cpp)
target_link_libraries(in_memory PRIVATE mazepath::mazepath)
