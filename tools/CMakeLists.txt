# scripts/generate-options runs it. It needs only the option rows, so that a new option does not wait for the library.
add_executable(print_options EXCLUDE_FROM_ALL print_options.cpp)
mazepath_add_unit(print_options src/base)
mazepath_configure(print_options)
target_include_directories(print_options PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
target_compile_options(print_options PRIVATE -O0)
