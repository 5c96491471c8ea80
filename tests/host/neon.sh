#!/bin/sh
# neon.sh GEMMSMITH CLANG ROOT ARCH DESCRIPTION: cross-compiles the host back end and some Arm kernels, and checks
# them under qemu.
set -e
sysroot=/usr/aarch64-linux-gnu
if ! command -v qemu-aarch64 >/dev/null || [ ! -e "$sysroot/lib/libc.so" ]; then
    echo "1..0 # SKIP needs qemu-user, libc6-dev-arm64-cross and libgcc-12-dev-arm64-cross"
    exit 0
fi
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
tool=$(realpath "$1")
cd "$3"
"$tool" gen "$5" --arch "$4" --out "$folder" >&2
sources=$(find library/host -name '*.c' ! -name shortcut.c)
# shellcheck disable=SC2086
"$2" --target=aarch64-linux-gnu -fuse-ld=lld -O2 -ffp-contract=off -D_GNU_SOURCE -I. -Iinclude \
    tests/host/sweep.c tests/host/sweep_main.c library/status.c library/types.c $sources -lm -o "$folder/sweep"
qemu-aarch64 -cpu max -L "$sysroot" "$folder/sweep" "$folder/$4.pack" "$folder/$4.so"
