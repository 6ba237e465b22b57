find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)

mazepath_sources(sources cli)
add_executable(mazepath_command ${sources})
mazepath_configure(mazepath_command)
set_target_properties(mazepath_command PROPERTIES OUTPUT_NAME mazepath RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(mazepath_command PRIVATE MAZEPATH_VERSION="${PROJECT_VERSION}")
target_link_libraries(mazepath_command PRIVATE mazepath::files CLI11::CLI11 fmt::fmt)
# CLI11 is slow to optimise, and runs once.
set_source_files_properties(command.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O1>)
