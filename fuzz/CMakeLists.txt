# One fuzzer for each source: fuzz/text.cpp becomes fuzz_text. scripts/fuzz runs them.
# Other builds only compile them, so that they are linted and do not rot.
if(MAZEPATH_FUZZ)
  target_compile_options(mazepath PUBLIC -fsanitize=fuzzer-no-link)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  if(MAZEPATH_FUZZ)
    add_executable(fuzz_${name} ${source})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT ${source})
  endif()
  mazepath_configure(fuzz_${name})
  target_include_directories(fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(fuzz_${name} PRIVATE mazepath::mazepath)
endforeach()

# Our own parsers among the codecs need none of their libraries.
if(MAZEPATH_FUZZ)
  target_sources(fuzz_codecs PRIVATE ../src/files/decode_pnm.cpp ../src/files/exif.cpp)
endif()
