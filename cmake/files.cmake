# mazepath::files, which adds paths and codecs.
find_package(PNG REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(pugixml REQUIRED)
find_package(nlohmann_json REQUIRED)

add_library(mazepath_files STATIC)
mazepath_add_unit(mazepath_files src/files)
mazepath_optimise_less(mazepath_files files)
# The headers of Windows define common words as macros.
set_source_files_properties(src/files/shared_library.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}")
add_library(mazepath::files ALIAS mazepath_files)
mazepath_configure(mazepath_files)
set_target_properties(mazepath_files PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_NAME files)
target_include_directories(mazepath_files PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(mazepath_files PUBLIC mazepath::mazepath
                      PRIVATE PNG::PNG ZLIB::ZLIB pugixml::pugixml $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
                              ${CMAKE_DL_LIBS}
                              $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)

# Compiles against a package without linking it, and defines `macro` as the path to load it from: that of a third
# argument, if there is one. The path keeps only the major version, and so outlasts an update.
# A cache variable of the macro's name gives the library instead, as on Windows, and its headers must then be in reach.
function(mazepath_load_on_first_use macro package)
  if(DEFINED CACHE{${macro}})
    target_compile_definitions(mazepath_files PRIVATE ${macro}="${${macro}}")
    return()
  endif()
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(${macro} REQUIRED ${package})
  set(libraries ${ARGN} ${${macro}_LINK_LIBRARIES})
  list(GET libraries 0 path)
  file(REAL_PATH ${path} path)
  string(REGEX REPLACE "(\\.so\\.[0-9]+)\\..*$" "\\1" path ${path})
  target_include_directories(mazepath_files SYSTEM PRIVATE ${${macro}_INCLUDE_DIRS})
  target_compile_definitions(mazepath_files PRIVATE ${macro}="${path}")
endfunction()
mazepath_load_on_first_use(MAZEPATH_MAGICK GraphicsMagick>=1.3.34)
mazepath_load_on_first_use(MAZEPATH_RSVG librsvg-2.0>=2.52)
mazepath_load_on_first_use(MAZEPATH_TIFF libtiff-4>=4.5)
mazepath_load_on_first_use(MAZEPATH_ZSTD libzstd)
# libgeotiff has no pkg-config file everywhere. It brings PROJ with it.
find_path(MAZEPATH_GEOTIFF_HEADERS geo_normalize.h PATH_SUFFIXES geotiff libgeotiff REQUIRED)
if(NOT DEFINED CACHE{MAZEPATH_GEOTIFF})
  find_library(MAZEPATH_GEOTIFF_LIBRARY geotiff REQUIRED)
endif()
target_include_directories(mazepath_files SYSTEM PRIVATE ${MAZEPATH_GEOTIFF_HEADERS})
mazepath_load_on_first_use(MAZEPATH_GEOTIFF proj>=7 ${MAZEPATH_GEOTIFF_LIBRARY})
