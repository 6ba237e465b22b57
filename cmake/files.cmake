# mazepath::files, which adds paths and codecs.
find_package(PNG REQUIRED)
find_package(JPEG REQUIRED)
find_package(yaml-cpp REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

add_library(mazepath_files STATIC)
mazepath_add_unit(mazepath_files src/files)
add_library(mazepath::files ALIAS mazepath_files)
mazepath_configure(mazepath_files)
set_target_properties(mazepath_files PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_NAME files)
target_include_directories(mazepath_files PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_include_directories(mazepath_files SYSTEM PRIVATE ${STB_INCLUDE_DIR})
target_link_libraries(mazepath_files PUBLIC mazepath::mazepath
                      PRIVATE PNG::PNG JPEG::JPEG $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
