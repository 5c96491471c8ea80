#!/bin/sh
# fuzz.sh READER FUZZER TOOL FOLDER OPTION...: makes seeds from the project's files and runs the fuzzer with libFuzzer's
# OPTIONs. Its log, and an input that fails, are left in FOLDER.
set -eu
reader=$1 fuzzer=$(realpath "$2") tool=$(realpath "$3") folder=$(realpath "$4")
shift 4
source=$(realpath "$(dirname "$0")/../..")
corpus=$folder/corpus-$reader
rm -rf "$corpus"
mkdir "$corpus"
cd "$corpus"

# groups FILE: a small file for each group or kernel of a description or of logic, or for 40 of them.
groups() {
    awk -v name="$(basename "$1")" '/^ *#/ { next } /^  - / { count++ } !count { head = head $0 "\n"; next }
        { body[count] = body[count] $0 "\n" }
        END { for (i = 1; i <= count; i += int(count / 40) + 1) printf "%s%s", head, body[i] >(name i) }' "$1"
}

# A pack of one kernel of each kind, with their objects.
generate() {
    for arch in gfx906 sm_90 portable; do
        "$tool" gen "$source/tests/fuzz/seeds/description/small.yaml" --arch $arch --no-generic --out made >&2 || true
    done
    find made \( "$@" \) -exec mv {} . \;
    rm -r made
}

case $reader in
description) for file in "$source"/kernels/*.yaml "$source"/kernels/generic/*.yaml; do groups "$file"; done ;;
logic) for arch in gfx906 gfx1100 sm_90 zen5; do groups "$source/logic/$arch.yaml"; done ;;
pack) generate -name '*.pack' ;;
object) generate -name '*.co' -o -name '*.cubin' -o -name '*.o' ;;
shapes | results) for file in "$source"/benchmarks/*.csv; do head -n 6 "$file" >"$(basename "$file")"; done ;;
esac
[ ! -d "$source/tests/fuzz/seeds/$reader" ] || cp "$source/tests/fuzz/seeds/$reader"/* .

log=$folder/$reader.log
if "$fuzzer" -timeout=60 -close_fd_mask=3 -print_final_stats=1 "-artifact_prefix=$folder/$reader-" "$@" . 2>"$log"; then
    echo "ok 1 - $reader: $(grep '^Done' "$log")"
else
    tail -n 60 "$log" >&2
    echo "not ok 1 - $reader"
fi
echo 1..1
