# One program for each folder of tests: tests/grid/*.cpp becomes grid_tests.
find_package(GTest REQUIRED)

mazepath_sources(sources tests/support)
add_library(test_support STATIC ${sources})
mazepath_configure(test_support)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(test_support PUBLIC mazepath::files GTest::gtest_main)
target_compile_definitions(test_support PUBLIC MAZEPATH_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               MAZEPATH_PROGRAM="$<TARGET_FILE:mazepath_command>")
# Optimising the tests themselves would take longer than it saves.
target_compile_options(test_support INTERFACE -O0)

foreach(area IN ITEMS grid io search routes index batch read draw generate files cli)
  mazepath_sources(sources tests/${area})
  if(sources)
    add_executable(${area}_tests ${sources})
    mazepath_configure(${area}_tests)
    target_link_libraries(${area}_tests PRIVATE test_support)
    add_test(NAME ${area} COMMAND ${area}_tests --gtest_brief=1)
  endif()
endforeach()
if(TARGET cli_tests)
  # manual_test.cpp compiles and runs the first C++ example of each of these pages.
  foreach(page IN ITEMS README docs/library)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${page}.md)
    file(READ ${PROJECT_SOURCE_DIR}/${page}.md text)
    string(REGEX MATCH "```cpp\n([^`]*)```" text "${text}")
    file(CONFIGURE OUTPUT pages/${page}.inc CONTENT "${CMAKE_MATCH_1}" @ONLY)
  endforeach()
  target_include_directories(cli_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/pages)
  add_dependencies(cli_tests mazepath_command example_recursive_backtrack)
  target_compile_definitions(cli_tests PRIVATE RECURSIVE_BACKTRACK="$<TARGET_FILE:example_recursive_backtrack>")
endif()

# scripts/test-packages builds these as another project. This target only tells clang-tidy how to compile them.
mazepath_sources(sources tests/packages)
add_library(package_consumers OBJECT EXCLUDE_FROM_ALL ${sources})
mazepath_configure(package_consumers)
target_link_libraries(package_consumers PRIVATE mazepath::files)
