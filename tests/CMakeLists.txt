# One program for each folder of tests: tests/map/*.cpp becomes map_tests.
find_package(GTest REQUIRED)
include(GoogleTest)

add_library(test_support STATIC)
mazepath_add_unit(test_support tests/support)
mazepath_configure(test_support)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(test_support PUBLIC mazepath::files GTest::gtest_main)
target_compile_definitions(test_support PUBLIC MAZEPATH_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               MAZEPATH_PROGRAM="$<TARGET_FILE:mazepath_command>")
# Optimising the tests themselves would take longer than it saves.
target_compile_options(test_support INTERFACE -O0)
# The oracles take most of the tests' time, and are not what the sanitizers are there to check.
target_compile_options(test_support PRIVATE -O2 -fno-sanitize=address,undefined)

foreach(area IN ITEMS base map search graph index solver mapf read draw generate files cli)
  add_executable(${area}_tests)
  mazepath_add_unit(${area}_tests tests/${area})
  mazepath_configure(${area}_tests)
  target_link_libraries(${area}_tests PRIVATE test_support)
  # A test for each case, so that the slow ones of an area run side by side.
  gtest_discover_tests(${area}_tests TEST_PREFIX ${area}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endforeach()

if(MAZEPATH_C)
  add_subdirectory(c)
endif()

# scripts/test-front-ends hands its cases to each front end.
add_executable(write_cases front_ends/write_cases.cpp)
mazepath_configure(write_cases)
target_link_libraries(write_cases PRIVATE test_support)

# manual_test.cpp compiles and runs the first C++ example of each of these pages.
foreach(page IN ITEMS README docs/drawing docs/index docs/library docs/mapf)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${page}.md)
  file(READ ${PROJECT_SOURCE_DIR}/${page}.md text)
  string(REGEX MATCH "```cpp\n([^`]*)```" text "${text}")
  file(CONFIGURE OUTPUT pages/${page}.inc CONTENT "${CMAKE_MATCH_1}" @ONLY)
endforeach()
target_include_directories(cli_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/pages)
add_dependencies(cli_tests mazepath_command example_recursive_backtrack)
target_compile_definitions(cli_tests PRIVATE RECURSIVE_BACKTRACK="$<TARGET_FILE:example_recursive_backtrack>")

# Programs that follow the last release's manual.
add_executable(released_program released/program.cpp)
mazepath_configure(released_program)
target_compile_options(released_program PRIVATE -O0)
target_link_libraries(released_program PRIVATE mazepath::files)
add_test(NAME released.program
         COMMAND sh -c [[rm -rf "$1" && mkdir "$1" && "$0" "$1"]] $<TARGET_FILE:released_program> released-scratch)
add_test(NAME released.commands
         COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/released/commands.sh $<TARGET_FILE:mazepath_command>)
if(MAZEPATH_C)
  add_executable(released_c released/program.c)
  set_target_properties(released_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF LINKER_LANGUAGE CXX)
  target_compile_options(released_c PRIVATE -Wall -Wextra -Wpedantic $<$<BOOL:${MAZEPATH_WERROR}>:-Werror>)
  target_link_libraries(released_c PRIVATE mazepath::c)
  add_test(NAME released.c COMMAND released_c)
endif()

# scripts/test-packages builds the consumers as another project. These tell clang-tidy how to compile them, and run
# every tuned path in each of our own builds too.
add_library(package_consumers OBJECT EXCLUDE_FROM_ALL packages/consumer/from_file.cpp packages/consumer/in_memory.cpp)
add_executable(large_mazes packages/consumer/large_mazes.cpp)
foreach(target IN ITEMS package_consumers large_mazes)
  mazepath_configure(${target})
  target_link_libraries(${target} PRIVATE mazepath::files)
endforeach()
add_test(NAME large_mazes COMMAND large_mazes)
