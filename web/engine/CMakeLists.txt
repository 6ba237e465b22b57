# The WebAssembly module: the C interface, and what the package and the page add to it. Elsewhere it is there only for
# clang-tidy.
mazepath_sources(sources web/engine)
if(EMSCRIPTEN)
  add_executable(mazepath_engine)
  mazepath_functions(functions ${PROJECT_SOURCE_DIR}/include/mazepath.h ${sources})
  list(REMOVE_ITEM functions mazepath_read_map mazepath_watch)
  list(JOIN functions ",_" exports)
  # It needs none of Emscripten's JavaScript: web/package/wasm.ts loads it.
  set_target_properties(mazepath_engine PROPERTIES SUFFIX .wasm OUTPUT_NAME engine)
  target_link_options(mazepath_engine PRIVATE --no-entry -sEXPORTED_FUNCTIONS=_malloc,_free,_${exports}
                      -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=1MB -sERROR_ON_UNDEFINED_SYMBOLS=0)
  # A higher level would call wasm-opt, of which conda-forge's is too old for its Emscripten.
  target_link_options(mazepath_engine PRIVATE -O1 -Wl,--strip-all)
else()
  add_library(mazepath_engine OBJECT EXCLUDE_FROM_ALL)
endif()
mazepath_add_unit(mazepath_engine web/engine)
mazepath_configure(mazepath_engine)
target_include_directories(mazepath_engine PRIVATE ${PROJECT_SOURCE_DIR}/c ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(mazepath_engine PRIVATE mazepath::c mazepath::mazepath)
