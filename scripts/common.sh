# Shared by the other scripts: sets $root, and installs and builds on request.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(g++ cmake ninja-build libcli11-dev libfmt-dev libpng-dev libjpeg-dev libstb-dev libyaml-cpp-dev)

# need PACKAGE...: installs the Debian packages that are missing. Elsewhere it only notes them, so that
# a failed build can name them.
need() {
    if ! command -v apt-get >/dev/null; then
        wanted+=("$@")
        return
    fi
    local package installed missing=() sudo=()
    installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package; do
        [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || sudo=(sudo)
    echo "Installing ${missing[*]}" >&2
    quietly "${sudo[@]}" apt-get update
    quietly "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
}
wanted=()

# quietly COMMAND...: shows the command's output only if it fails, and then ends the script.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) && return
    echo "$output" >&2
    ((${#wanted[@]} == 0)) || echo "Install your system's equivalents of these Debian packages: ${wanted[*]}" >&2
    exit 2
}

# tidy BUILD_FOLDER: runs clang-tidy on the files that standard input names, split by NULs.
# Version 22 skips system headers, and is several times faster for it. CLANG_TIDY names another.
tidy() {
    [[ -n ${CLANG_TIDY:-} ]] || need clang-tidy-22
    xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" "${CLANG_TIDY:-clang-tidy-22}" --quiet -p "$1"
}

# configure PRESET: readies build/PRESET for the tests and benchmarks. In CI, warnings are errors.
configure() {
    need "${build_packages[@]}" libgtest-dev
    quietly cmake -S "$root" --preset "$1" -DMAZEPATH_TESTS=ON ${CI:+-DMAZEPATH_WERROR=ON}
}

# build PRESET [TARGET...]
build() {
    quietly cmake --build "$root/build/$1" --target "${2:-all}" "${@:3}"
}
