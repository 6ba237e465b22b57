# Shared by the scripts for the web: installs Node.js and the packages of web/package.json, and enters web/.
# shellcheck shell=bash

# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

command -v npm >/dev/null || need nodejs npm
cd "$root/web" || exit 2
[[ node_modules/.package-lock.json -nt package-lock.json ]] || quietly npm ci --no-audit --no-fund

# test_in_browser NODE_ARGUMENT...: CHROMIUM names a browser other than the chromium on the PATH.
test_in_browser() {
    if [[ -z ${CHROMIUM:-} ]]; then
        command -v chromium >/dev/null || need chromium fonts-dejavu-core
        CHROMIUM=$(command -v chromium) || { echo "Install Chromium, or set CHROMIUM to its path" >&2 && exit 2; }
    fi
    configure release
    build release mazepath_command
    CHROMIUM=$CHROMIUM MAZEPATH=$root/build/release/mazepath node --test "$@"
}
