# One fuzzer for each source: fuzz/text.cpp becomes fuzz_text. scripts/fuzz runs them.
# With MAZEPATH_FUZZ_SEEDS, a test runs each on its seeds. Without either, they are only there for clang-tidy.
if(MAZEPATH_FUZZ)
  target_compile_options(mazepath PUBLIC -fsanitize=fuzzer-no-link)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(fuzz_${name} ${source})
  mazepath_configure(fuzz_${name})
  target_include_directories(fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(fuzz_${name} PRIVATE mazepath::mazepath)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  if(MAZEPATH_FUZZ_SEEDS)
    file(GLOB seeds CONFIGURE_DEPENDS seeds/${name}/*)
    if(NOT seeds)
      message(FATAL_ERROR "fuzz/seeds/${name} needs at least one seed")
    endif()
    add_test(NAME seeds.${name} COMMAND fuzz_${name} ${seeds})
  elseif(NOT MAZEPATH_FUZZ)
    set_target_properties(fuzz_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endforeach()

# Our own parsers among the codecs need none of their libraries.
target_sources(fuzz_codecs PRIVATE ../src/files/decode_pnm.cpp ../src/files/exif.cpp)
