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
target_link_libraries(mazepath_command_output PUBLIC mazepath::files fmt::fmt-header-only)

# Loading the C++ libraries takes a quarter of a small query's time, so the command holds its own copies if it can. It
# reaches the libraries that it loads later only through their C interfaces.
if(MAZEPATH_STATIC_CPP AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_BUILD_TYPE STREQUAL "Release")
  find_library(STDCXX_ARCHIVE libstdc++.a PATHS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES} NO_DEFAULT_PATH)
  find_library(PUGIXML_ARCHIVE libpugixml.a PATHS ${pugixml_DIR}/../.. NO_DEFAULT_PATH)
  find_library(YAML_CPP_ARCHIVE libyaml-cpp.a PATHS ${yaml-cpp_DIR}/../.. NO_DEFAULT_PATH)
  if(STDCXX_ARCHIVE AND PUGIXML_ARCHIVE AND YAML_CPP_ARCHIVE)
    target_link_libraries(mazepath_command PRIVATE mazepath::files ${PUGIXML_ARCHIVE} ${YAML_CPP_ARCHIVE})
    target_link_options(mazepath_command PRIVATE -static-libstdc++ LINKER:--as-needed)
  endif()
endif()
