#!/bin/sh
# make-deb.sh [BUILD [FOLDER]]: packs a finished build into FOLDER/gemmsmith_VERSION_ARCH.deb. It needs dpkg-dev.
set -eu
umask 022
source=$(realpath "$(dirname "$0")/..")
build=$(realpath "${1:-$source/build}")
folder=$(realpath "${2:-$build}")
if [ ! -x "$build/clients/gemmsmith" ]; then
    echo "$0: $build holds no finished build; run ./run build first" >&2
    exit 2
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Only the pkg-config files know the prefix, so a build for any prefix can move to /usr.
meson install -C "$build" --no-rebuild --strip --quiet --destdir "$work/staged"
root=debian/gemmsmith
documents=$root/usr/share/doc/gemmsmith
mkdir -p $root/DEBIAN
tool=$(find staged -path '*/bin/gemmsmith')
mv "${tool%/bin/gemmsmith}" $root/usr
find $root -name '*.pc' -exec sed -i 's|^prefix=.*|prefix=/usr|; s| -Wl,-rpath,[^ ]*||' {} +
gzip -9n $root/usr/share/man/man1/*
mkdir -p $documents
cp "$source"/docs/*.md $documents
cp "$source/LICENSE" $documents/copyright

# The simulator needs LLVM, and gen and tune need its tools too. Nothing else does.
version=$("$build/clients/gemmsmith" --version | cut -d' ' -f2)
simulator=$(find $root -name libamdhip64.so)
llvm=$(objdump -p "$simulator" | sed -n 's/.*NEEDED *libLLVM[-.so]*\([0-9]*\).*/\1/p')
echo 'Source: gemmsmith' >debian/control
depends=$(find $root/usr -type f \( -path '*/bin/*' -o -name 'libgemmsmith*' \) \
    -exec dpkg-shlibdeps -O --ignore-missing-info --warnings=0 {} + | sed 's/^shlibs:Depends=//')

echo 'activate-noawait ldconfig' >$root/DEBIAN/triggers
cat >$root/DEBIAN/control <<END
Package: gemmsmith
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: ${DEBFULLNAME:-The gemmsmith developers} <${DEBEMAIL:-root@localhost}>
Installed-Size: $(du -sk $root/usr | cut -f1)
Depends: ${depends:?dpkg-shlibdeps failed}
Recommends: libopenblas0
Suggests: clang-$llvm, lld-$llvm, llvm-$llvm
Section: math
Priority: optional
Description: tuned matrix multiplication for CPUs and GPUs
 The library and its header, drop-ins for BLAS, cuBLAS and rocBLAS, and the
 tool that times, checks and tunes them.
END
dpkg-deb --root-owner-group -Zgzip --build $root "$folder"
