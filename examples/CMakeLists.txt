# One program for each example: examples/NAME.cpp becomes example_NAME.
mazepath_sources(sources examples)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(example_${name} ${source})
  mazepath_configure(example_${name})
  target_link_libraries(example_${name} PRIVATE mazepath::files)
endforeach()
