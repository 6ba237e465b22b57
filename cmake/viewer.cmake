# Embeds web/viewer/ in the library. Included, this adds the rule; run as a script, it writes the C++ file OUTPUT.
set(viewer ${CMAKE_CURRENT_LIST_DIR}/../web/viewer)
# Each script after those that it imports. They become one module, so their top-level names must differ.
set(viewer_scripts dom.js data.js playback.js words.js comparison.js view.js camera.js palette.js theme.js pixels.js
                   rulers.js lines.js board.js search_board.js gestures.js layout.js panel.js search_panel.js
                   agent_playback.js agent_board.js agent_panel.js player.js player_bar.js stage.js replay.js)
list(TRANSFORM viewer_scripts PREPEND ${viewer}/)

if(NOT CMAKE_SCRIPT_MODE_FILE)
  set(viewer_source ${PROJECT_BINARY_DIR}/viewer_page.cpp)
  add_custom_command(
    OUTPUT ${viewer_source}
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${viewer_source} -P ${CMAKE_CURRENT_LIST_FILE}
    DEPENDS ${CMAKE_CURRENT_LIST_FILE} ${viewer}/replay.html ${viewer}/stage.html ${viewer}/style.css ${viewer_scripts}
    COMMENT "Embedding the replay page"
    VERBATIM)
  target_sources(mazepath PRIVATE ${viewer_source})
  return()
endif()

set(script "")
foreach(file IN LISTS viewer_scripts)
  file(READ ${file} text)
  string(REGEX REPLACE "\nimport [^\n]*" "" text "${text}")
  string(APPEND script "${text}\n")
endforeach()
file(READ ${viewer}/style.css style)
file(READ ${viewer}/stage.html stage)
file(READ ${viewer}/replay.html page)
string(REPLACE "{{stage}}" "${stage}" page "${page}")
string(REPLACE "{{style}}" "${style}" page "${page}")
string(REPLACE "{{script}}" "${script}" page "${page}")

# An array of bytes, since compilers limit the length of a string.
string(HEX "${page}" bytes)
string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
file(WRITE ${OUTPUT} "// Written by cmake/viewer.cmake from web/viewer/.
#include \"draw/markup.hpp\"

std::string_view mazepath::detail::draw::viewer_page() {
    static constexpr char page[] = {${bytes}};
    return {page, sizeof page};
}
")
