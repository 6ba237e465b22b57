# The compiler settings of our own targets. All are private, so none reaches a project that links us.
# Its users need C++20 too, unless PRIVATE follows its name.
function(mazepath_configure target)
  if(ARGN)
    target_compile_features(${target} PRIVATE cxx_std_20)
  else()
    target_compile_features(${target} PUBLIC cxx_std_20)
  endif()
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Fused multiply-add would make costs differ between processors. The other two settings change no result, and let
    # loops with roots and comparisons become vector code.
    target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno -fno-trapping-math)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
                                             -Wno-sign-conversion $<$<BOOL:${MAZEPATH_WERROR}>:-Werror>)
  endif()
  if(CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND CMAKE_SIZEOF_VOID_P EQUAL 4)
    # Cells are counted in 64 bits, and those that are in memory fit 32.
    target_compile_options(${target} PRIVATE -Wno-shorten-64-to-32)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 warns falsely of "text" + std::string.
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

# Sets `variable` to the sources in the given folders of the project and below them.
function(mazepath_sources variable)
  list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/")
  list(TRANSFORM ARGN APPEND "/*.cpp")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# Adds the sources in the given folders to `target`, compiled as one unit. Parsing the standard headers and
# instantiating their templates once, and not for each file, halves the time of a build. A later unit takes its
# folders away from an earlier one.
function(mazepath_add_unit target)
  mazepath_sources(sources ${ARGN})
  cmake_path(GET ARGV1 FILENAME name)
  target_sources(${target} PRIVATE ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${MAZEPATH_UNITY} UNITY_BUILD_MODE GROUP
                        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${name})
  if(MAZEPATH_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC inlines the most useful calls first, and in so large a unit spends the rest of its usual 40% on cold code.
    # The other two settings make it collect its garbage as seldom as a job of 700 MB allows.
    target_compile_options(${target} PRIVATE --param=inline-unit-growth=15 --param=ggc-min-expand=30 --param=ggc-min-heapsize=360000)
  endif()
endfunction()

# Compiles these units of `target` with -O2 and its loops still vectorised, which takes GCC far less time than -O3.
# A unit is named by its first folder. The searches, the maps, the index and the readers run faster under -O3.
function(mazepath_optimise_less target)
  list(TRANSFORM ARGN REPLACE ".+" "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_\\0_cxx.cxx")
  set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS
                              "$<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-O2;-fvect-cost-model=dynamic>")
endfunction()

# Sets `variable` to the C functions that the given files declare or define.
function(mazepath_functions variable)
  set(names "")
  foreach(file IN LISTS ARGN)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} text)
    string(REGEX MATCHALL "\n[a-z][a-z_* ]* mazepath_[a-z_]+\\(" found "${text}")
    list(TRANSFORM found REPLACE ".* (mazepath_[a-z_]+)\\($" "\\1")
    list(APPEND names ${found})
  endforeach()
  set(${variable} ${names} PARENT_SCOPE)
endfunction()
