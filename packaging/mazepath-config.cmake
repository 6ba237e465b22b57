# What find_package(mazepath) loads. mazepath::files is defined where it was installed and its libraries are
# found; ask for COMPONENTS files to insist on it.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/mazepath-targets.cmake)

include(${CMAKE_CURRENT_LIST_DIR}/mazepath_c-targets.cmake OPTIONAL RESULT_VARIABLE mazepath_c_FOUND)

set(mazepath_files_FOUND FALSE)
if(EXISTS ${CMAKE_CURRENT_LIST_DIR}/mazepath_files-targets.cmake)
  find_package(PNG QUIET)
  find_package(yaml-cpp QUIET)
  find_package(pugixml QUIET)
  if(PNG_FOUND AND yaml-cpp_FOUND AND pugixml_FOUND)
    include(${CMAKE_CURRENT_LIST_DIR}/mazepath_files-targets.cmake)
    set(mazepath_files_FOUND TRUE)
  endif()
endif()

foreach(mazepath_component IN LISTS mazepath_FIND_COMPONENTS)
  if(mazepath_FIND_REQUIRED_${mazepath_component} AND NOT mazepath_${mazepath_component}_FOUND)
    set(mazepath_FOUND FALSE)
    string(CONCAT mazepath_NOT_FOUND_MESSAGE "The component '${mazepath_component}' is missing. There are 'c', "
                  "which needs MAZEPATH_C=ON, and 'files', which needs MAZEPATH_FILES=ON when mazepath is built, and libpng, yaml-cpp and pugixml.")
  endif()
endforeach()
