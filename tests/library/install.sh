#!/bin/sh
# install.sh BUILD PREFIX EXAMPLE: installs into a temporary folder and uses the result as a program would.
set -eu
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
meson install -C "$1" --no-rebuild --strip --quiet --destdir "$root" >&2
prefix=$root/prefix
ln -s "$root$2" "$prefix"
example=$3
library=$prefix/lib/libgemmsmith.so

example_builds_and_runs() {
    # shellcheck disable=SC2046
    cc -std=c99 -Wall -Wextra -pedantic -Werror "$example" -o "$root/sgemm" \
        $(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --define-variable=prefix="$prefix" --cflags --libs gemmsmith) &&
        [ "$("$root/sgemm" | xargs)" = '58 64 139 154' ]
}

exports_the_header_and_nothing_foreign() {
    nm -D --defined-only --format=just-symbols "$library" >"$root/symbols" &&
        ! grep -v '^gemmsmith_' "$root/symbols" &&
        ! grep -o 'gemmsmith_[a-z_]*(' "$prefix/include/gemmsmith.h" | tr -d '(' | grep -vxFf "$root/symbols"
}

needs_only_the_c_library() {
    objdump -p "$library" >"$root/headers" &&
        grep -q 'SONAME *libgemmsmith\.so\.0$' "$root/headers" &&
        ! grep NEEDED "$root/headers" | grep -Ev ' (lib(c|m|dl|pthread)\.so|ld-linux)'
}

the_tool_starts() {
    "$prefix/bin/gemmsmith" explain -m 1 -n 1 -k 1 | grep -q Cijk
}

holds_the_kernels_once() {
    kernel=$("$prefix/bin/gemmsmith" inspect --arch portable | grep -om1 'Cijk[^ ]*') &&
        grep -qF "$kernel" "$library" && ! grep -qF "$kernel" "$prefix/bin/gemmsmith"
}

is_under_50_megabytes() {
    [ "$(du -sb "$prefix" | cut -f1)" -lt 50000000 ]
}

count=0
for check in example_builds_and_runs exports_the_header_and_nothing_foreign needs_only_the_c_library \
    the_tool_starts holds_the_kernels_once is_under_50_megabytes; do
    count=$((count + 1))
    if "$check" >&2; then echo "ok $count - $check"; else echo "not ok $count - $check"; fi
done
echo "1..$count"
