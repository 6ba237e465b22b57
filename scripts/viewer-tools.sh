# Shared by lint-viewer and test-viewer: installs Node.js and the packages of viewer/package.json, and enters viewer/.
# shellcheck shell=bash

# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

command -v npm >/dev/null || need nodejs npm
cd "$root/viewer" || exit 2
[[ node_modules/.package-lock.json -nt package-lock.json ]] || quietly npm ci --no-audit --no-fund
