#!/usr/bin/env bash
# usage: exports.sh HEADER LIBRARY. Fails unless the library exports the header's functions and nothing else.
set -euo pipefail
diff <(grep -oE '\bmazepath_[a-z_]+\(' "$1" | tr -d '(' | sort -u) <(nm -D --defined-only --format=just-symbols "$2" | sort)
