#!/bin/sh
# write_stubs.sh NM LIBRARY: prints a C stub for each function that the library exports.
set -eu
symbols=$("$1" --dynamic --defined-only --portability "$2")
echo "$symbols" | awk '$1 ~ /^[Aa]cl/ {
    printf "void %s(void);\nvoid %s(void) { __builtin_trap(); }\n", $1, $1
}'
