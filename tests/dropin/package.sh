#!/bin/sh
# package.sh SOURCE BUILD: makes the Debian package, unpacks it somewhere else, and uses it from there.
set -eu
if ! command -v dpkg-shlibdeps >/dev/null; then
    echo '1..0 # SKIP there is no dpkg-dev'
    exit
fi
source=$1
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
"$source/packaging/make-deb.sh" "$2" "$root" >&2
cd "$root"
dpkg-deb --extract gemmsmith_*.deb .
unset LD_LIBRARY_PATH

it_depends_on_glib_and_not_on_llvm() {
    dpkg-deb --field gemmsmith_*.deb Depends | grep libglib | grep -v llvm &&
        dpkg-deb --field gemmsmith_*.deb Suggests | grep 'clang-[0-9]'
}

dropins_export_only_their_vendors_names_and_hold_no_kernels() {
    for name in cublas rocblas; do
        library=usr/lib/libgemmsmith_$name.so.0
        nm -D --defined-only --format=just-symbols $library >symbols && grep -q gemm symbols &&
            ! grep -v "^$name" symbols && [ "$(stat -Lc %s $library)" -lt 500000 ] || return
    done
}

run_preloads_the_installed_files() {
    echo 'void sgemm_(char *, char *, int *, int *, int *, float *, float *, int *, float *, int *, float *, float *, int *);
        int main(void) { int n = 1; float x = 2, c = 1;
        for (int i = 0; i < 4; i++) sgemm_("N", "N", &n, &n, &n, &x, &x, &n, &x, &n, &x, &c, &n);
        return c != 136; }' |
        cc -x c - -o blas -lopenblas &&
        usr/bin/gemmsmith run -- ./blas 2>summary && grep -E 'served +4 calls' summary &&
        ! usr/bin/gemmsmith run -q -- cat /proc/self/maps | grep libgemmsmith | grep -vF "$root/usr/lib"
}

a_gemm_program_links_against_the_rocblas_dropin_alone() {
    # shellcheck disable=SC2046
    echo 'int rocblas_create_handle(void **); int main(void) { void *handle; return rocblas_create_handle(&handle); }' |
        cc -x c - -o rocblas -Wl,-rpath,"$root/usr/lib" \
            $(PKG_CONFIG_PATH=usr/lib/pkgconfig pkg-config --define-prefix --libs gemmsmith_rocblas) && ./rocblas
}

cmake_finds_it() {
    printf '%s\n' 'cmake_minimum_required(VERSION 3.16)' 'project(user C)' 'find_package(gemmsmith 0.1 REQUIRED)' \
        "add_executable(sgemm \"$source/examples/sgemm.c\")" 'target_link_libraries(sgemm gemmsmith::gemmsmith)' >CMakeLists.txt
    cmake -G Ninja -B made -DCMAKE_PREFIX_PATH="$root/usr" && cmake --build made && [ "$(made/sgemm | xargs)" = '58 64 139 154' ]
}

count=0
for check in it_depends_on_glib_and_not_on_llvm dropins_export_only_their_vendors_names_and_hold_no_kernels \
    run_preloads_the_installed_files a_gemm_program_links_against_the_rocblas_dropin_alone cmake_finds_it; do
    count=$((count + 1))
    if [ $check = cmake_finds_it ] && ! command -v cmake >/dev/null; then
        echo "ok $count - $check # SKIP there is no CMake"
    elif "$check" >&2; then
        echo "ok $count - $check"
    else
        echo "not ok $count - $check"
    fi
done
echo "1..$count"
