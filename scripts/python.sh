# Shared by the scripts that use Python: the environment in build/venv, and the package built into it.
# shellcheck shell=bash

source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

venv=$root/build/venv

# need_python GROUP...: puts these dependency groups of pyproject.toml into the environment.
need_python() {
    need g++ cmake ninja-build python3-dev python3-venv libcairo2
    if [[ ! -x $venv/bin/pip ]]; then
        quietly python3 -m venv "$venv"
    fi
    quietly "$venv/bin/pip" install 'pip>=25.1'
    quietly "$venv/bin/pip" install "${@/#/--group=$root/pyproject.toml:}"
}

# Builds what has changed, in build/python, and installs the package with its extras. In CI, warnings are errors.
install_package() {
    need_python build
    quietly "$venv/bin/pip" install --no-build-isolation -C "build-dir=$root/build/python" \
        ${CI:+-C cmake.define.MAZEPATH_WERROR=ON} "${root}[dask,geo]"
}
