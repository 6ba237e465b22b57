# mazepath._core, the compiled half of the Python package. pyproject.toml drives this.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

mazepath_sources(sources python/bindings)
nanobind_add_module(_core NB_SUPPRESS_WARNINGS ${sources})
mazepath_configure(_core)
target_compile_definitions(_core PRIVATE MAZEPATH_VERSION="${PROJECT_VERSION}")
target_link_libraries(_core PRIVATE mazepath::mazepath)
# nanobind optimises for size, but these loops run over every cell.
set_source_files_properties(bindings/cells.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O3>)
install(TARGETS _core DESTINATION mazepath)
