# One program for each source: bench/mazes.cpp becomes bench_mazes. scripts/bench runs them.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(bench_support STATIC)
mazepath_add_unit(bench_support bench/support)
mazepath_configure(bench_support)
target_include_directories(bench_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(bench_support PUBLIC mazepath::files)

foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(bench_${name} ${source})
  mazepath_configure(bench_${name})
  target_link_libraries(bench_${name} PRIVATE bench_support)
endforeach()

target_compile_definitions(bench_command PRIVATE MAZEPATH_PROGRAM="$<TARGET_FILE:mazepath_command>")
add_dependencies(bench_command mazepath_command)
target_compile_definitions(bench_agents PRIVATE MAZEPATH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_definitions(bench_javascript PRIVATE MAZEPATH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# The plans are checked by the tests' own judge.
target_sources(bench_crowds PRIVATE ${PROJECT_SOURCE_DIR}/tests/support/plan_oracle.cpp)
target_include_directories(bench_crowds PRIVATE ${PROJECT_SOURCE_DIR}/tests)
