find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)

# It comes first, so that Ninja starts the longer unit first.
add_executable(mazepath_command main.cpp)
mazepath_add_unit(mazepath_command cli/commands cli/options)
mazepath_configure(mazepath_command)
set_source_files_properties(main.cpp PROPERTIES UNITY_GROUP commands)
set_target_properties(mazepath_command PROPERTIES OUTPUT_NAME mazepath RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(mazepath_command PRIVATE MAZEPATH_VERSION="${PROJECT_VERSION}")
target_compile_options(mazepath_command PRIVATE $<$<AND:$<CXX_COMPILER_ID:GNU,Clang>,$<CONFIG:Release>>:-Og>)
target_link_libraries(mazepath_command PRIVATE mazepath_command_output CLI11::CLI11)

# Only the output has loops worth optimising. The rest, CLI11 above all, is slow to optimise and runs once.
add_library(mazepath_command_output OBJECT)
mazepath_add_unit(mazepath_command_output cli/output)
mazepath_configure(mazepath_command_output)
target_include_directories(mazepath_command_output PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(mazepath_command_output PUBLIC mazepath::files fmt::fmt)
