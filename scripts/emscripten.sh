# Shared by the scripts that build for the web: the WebAssembly module, and the package and the page around it.
# shellcheck shell=bash

# shellcheck source=scripts/web-tools.sh
source "$(dirname "${BASH_SOURCE[0]}")/web-tools.sh"

# with_emscripten COMMAND...: Debian's Emscripten is too old, so without version 4 it takes that of conda-forge.
with_emscripten() {
    if [[ $(emcc -dumpversion 2>/dev/null) == [4-9].* ]]; then
        "$@"
        return
    fi
    local prefix=$root/build/emscripten
    if [[ ! -x $prefix/bin/emcc ]]; then
        command -v micromamba >/dev/null || { echo "Install Emscripten 4, or micromamba, which can fetch it" >&2 && return 2; }
        micromamba create --yes --prefix "$prefix" --override-channels --channel conda-forge emscripten=4.0.9
    fi
    micromamba run --prefix "$prefix" "$@"
}

# Makes build/web/package and build/web/mazepath.html.
build_web() {
    need cmake ninja-build zstd
    echo "Building for the web; the first time takes a few minutes." >&2
    quietly with_emscripten emcmake cmake -S "$root" --preset web
    quietly with_emscripten cmake --build "$root/build/web" --target mazepath_engine mazepath_light
    quietly node "$root/web/build.js" "$root/build/web"
}
