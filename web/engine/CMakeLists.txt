# The WebAssembly modules: the C interface with what the package and the page add to it, and a light one that reads no
# file. Elsewhere the first is there only for clang-tidy.
function(mazepath_export target name)
  list(JOIN ARGN ",_" exports)
  # It needs none of Emscripten's JavaScript: web/package/wasm.ts loads it.
  set_target_properties(${target} PROPERTIES SUFFIX .wasm OUTPUT_NAME ${name})
  target_link_options(${target} PRIVATE --no-entry -sEXPORTED_FUNCTIONS=_malloc,_free,_${exports}
                      -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=1MB -sERROR_ON_UNDEFINED_SYMBOLS=0)
  # A higher level would call wasm-opt, of which conda-forge's is too old for its Emscripten.
  target_link_options(${target} PRIVATE -O1 -Wl,--strip-all)
endfunction()

mazepath_sources(sources web/engine)
if(EMSCRIPTEN)
  mazepath_functions(functions ${PROJECT_SOURCE_DIR}/include/mazepath.h)
  list(FILTER functions EXCLUDE REGEX "_(read_map|watch)$|occupancy|poses")
  mazepath_functions(web_functions ${sources})
  add_executable(mazepath_engine)
  mazepath_export(mazepath_engine engine ${functions} ${web_functions})

  # The light module has its own copy of the solver, compiled for size. Under -Oz the vector code of src/search would be
  # several times slower. It takes the little else that it needs from the library.
  list(FILTER functions EXCLUDE REGEX "parse_map|read_picture|read_links|generate|default_read_options|index|mapf|plan|crowd")
  add_executable(mazepath_light)
  mazepath_add_unit(mazepath_light src/search)
  mazepath_add_unit(mazepath_light src/search/graph src/map)
  mazepath_add_unit(mazepath_light src/solver src/base src/search/angles src/search/options src/search/routes
                    src/search/textbook src/search/fields src/search/eikonal c)
  # The library has these too, in one unit with its readers, and the linker takes the copies that come first.
  target_sources(mazepath_light PRIVATE ${PROJECT_SOURCE_DIR}/src/read/find_ends.cpp
                                        ${PROJECT_SOURCE_DIR}/src/read/unmarked_ends.cpp)
  mazepath_configure(mazepath_light)
  target_include_directories(mazepath_light PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_compile_definitions(mazepath_light PRIVATE MAZEPATH_NO_THREADS MAZEPATH_NO_HELP
                                                    MAZEPATH_VERSION="${PROJECT_VERSION}")
  target_compile_options(mazepath_light PRIVATE -Oz -flto)
  target_link_options(mazepath_light PRIVATE -flto -sMALLOC=emmalloc -Wl,--allow-multiple-definition)
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/mazepath_light.dir/Unity/unity_search_cxx.cxx
                              PROPERTIES COMPILE_OPTIONS -Os)
  target_link_libraries(mazepath_light PRIVATE mazepath::mazepath)
  mazepath_export(mazepath_light light ${functions})
else()
  add_library(mazepath_engine OBJECT EXCLUDE_FROM_ALL)
endif()
mazepath_add_unit(mazepath_engine web/engine)
mazepath_configure(mazepath_engine)
target_include_directories(mazepath_engine PRIVATE ${PROJECT_SOURCE_DIR}/c ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(mazepath_engine PRIVATE mazepath::c mazepath::mazepath)
