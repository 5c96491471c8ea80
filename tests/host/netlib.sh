#!/bin/sh
# netlib.sh LIBRARY: runs netlib's level-3 testers, from libblas-test, with LIBRARY preloaded.
library=$(realpath "$1")
testers=/usr/lib/$(cc -print-multiarch)/blas
if [ ! -x "$testers/xblat3s" ]; then
    echo "1..0 # SKIP libblas-test is not installed"
    exit 0
fi
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder" || exit 1

# check TESTER INPUT ROUTINE PASSES: the routine must pass so many tests, and have been ours.
check() {
    rm -f ./*.out bindings.*
    # Sizes up to the testers' limit reach the edge tiles of the widest vectors.
    sed 's/^0 1 2 3 5 9 /0 1 3 9 17 65 /' "$testers/$2" |
        LD_LIBRARY_PATH=$testers LD_PRELOAD=$library LD_DEBUG=bindings LD_DEBUG_OUTPUT=bindings \
            "$testers/$1" >printed.out 2>&1
    if [ "$(cat ./*.out | grep -ci "^ *${3%_} *PASSED")" -eq "$4" ] && ! grep -q '\*\*\*\*' ./*.out &&
        grep -qF "$library [0]: normal symbol \`$3'" bindings.*; then
        echo "ok $1"
    else
        sed 's/^/# /' ./*.out
        echo "not ok $1"
    fi
}

echo 1..8
for type in s d c z; do
    check "xblat3$type" "${type}blat3.in" "${type}gemm_" 2
    check "x${type}cblat3" "${type}in3" "cblas_${type}gemm" 3
done
