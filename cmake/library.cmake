# mazepath::mazepath, which needs only the standard library.
find_package(Threads REQUIRED)

add_library(mazepath STATIC)
mazepath_add_unit(mazepath src/read)
mazepath_add_unit(mazepath src/search)
mazepath_add_unit(mazepath src/graph)
mazepath_add_unit(mazepath src/index src/routes src/batch src/map)
mazepath_add_unit(mazepath src/grid src/core src/messages src/draw src/generate)
add_library(mazepath::mazepath ALIAS mazepath)
mazepath_configure(mazepath)
set_target_properties(mazepath PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
target_include_directories(mazepath PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                    PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(mazepath PUBLIC Threads::Threads)
include(${CMAKE_CURRENT_LIST_DIR}/viewer.cmake)
