# The same tests as C99, and as C++17 without exceptions.
file(GLOB sources CONFIGURE_DEPENDS *.c)
list(TRANSFORM sources REPLACE ".+" "#include \"\\0\"\n" OUTPUT_VARIABLE includes)
list(JOIN includes "" includes)
file(CONFIGURE OUTPUT as_cpp.cpp CONTENT "${includes}")

# maps.c runs the manual's example.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/c.md)
file(READ ${PROJECT_SOURCE_DIR}/docs/c.md text)
string(REGEX MATCH "```c\n([^`]*)```" text "${text}")
file(CONFIGURE OUTPUT manual.inc CONTENT "${CMAKE_MATCH_1}" @ONLY)
include_directories(${CMAKE_CURRENT_BINARY_DIR})

add_executable(c_tests ${sources})
add_executable(c_tests_as_cpp ${CMAKE_CURRENT_BINARY_DIR}/as_cpp.cpp)
target_compile_options(c_tests_as_cpp PRIVATE -fno-exceptions -fno-rtti)
add_dependencies(c_tests c_tests_as_cpp)
foreach(target IN ITEMS c_tests c_tests_as_cpp)
  set_target_properties(${target} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF CXX_STANDARD 17 CXX_EXTENSIONS OFF
                                             LINKER_LANGUAGE CXX)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic $<$<BOOL:${MAZEPATH_WERROR}>:-Werror>)
  target_link_libraries(${target} PRIVATE mazepath::c)
  add_test(NAME c.${target} COMMAND ${target})
  set_tests_properties(c.${target} PROPERTIES RESOURCE_LOCK c_maze.txt)
endforeach()
add_test(NAME c.exports COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/exports.sh ${PROJECT_SOURCE_DIR}/include/mazepath.h
                                $<TARGET_FILE:mazepath_c>)
