# mazepath._core, the compiled half of the Python package. pyproject.toml drives this.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_core NB_SUPPRESS_WARNINGS)
mazepath_add_unit(_core python/bindings)
mazepath_configure(_core)
target_include_directories(_core PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(_core PRIVATE MAZEPATH_VERSION="${PROJECT_VERSION}")
target_link_libraries(_core PRIVATE mazepath::mazepath)
# nanobind optimises for size, but these loops run over every cell.
set_source_files_properties(bindings/array_cells.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O3>)
install(TARGETS _core DESTINATION mazepath)
