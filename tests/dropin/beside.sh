#!/bin/sh
# beside.sh ARCH DROPIN MOCK PROGRAM: runs a test beside a rocBLAS that is installed with kernels for ARCH alone.
set -eu
folder=$(mktemp -d --tmpdir 'rocm[XXXXXX]')
trap 'rm -rf "$folder"' EXIT
mkdir -p "$folder/rocblas/library"
touch "$folder/rocblas/library/TensileLibrary_lazy_$1.dat"
cp "$3" "$folder/librocblas.so.4"
unset ROCBLAS_TENSILE_LIBPATH
LD_PRELOAD=$2:$folder/librocblas.so.4 "$4"
