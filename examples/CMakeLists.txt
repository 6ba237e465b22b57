# One program for each example: examples/NAME.cpp becomes example_NAME.
mazepath_sources(sources examples)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(example_${name} ${source})
  mazepath_configure(example_${name})
  target_link_libraries(example_${name} PRIVATE mazepath::files)
endforeach()

add_test(NAME example.army COMMAND example_army ${CMAKE_CURRENT_SOURCE_DIR}/fort.tmx army.png)
add_test(NAME example.round COMMAND example_round ${CMAKE_CURRENT_SOURCE_DIR}/office.yaml round.png)
set_tests_properties(example.army PROPERTIES PASS_REGULAR_EXPRESSION "^1000 units ran [0-9][0-9][0-9][0-9] errands\n$")
set_tests_properties(example.round PROPERTIES PASS_REGULAR_EXPRESSION "^12 stops in [0-9][0-9]\\.[0-9]+ m\n$")

if(MAZEPATH_C)
  add_executable(example_from_c from_c.c)
  target_link_libraries(example_from_c PRIVATE mazepath::c)
  set_target_properties(example_from_c PROPERTIES LINKER_LANGUAGE CXX)
endif()
