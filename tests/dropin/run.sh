#!/bin/sh
# run.sh TOOL [OPENER CUBLAS CUDA]: tests `gemmsmith run`; with the other three, on mocks of cuBLAS and CUDA.
tool=$1
shift
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder" || exit
unset TORCH_BLAS_PREFER_HIPBLASLT DISABLE_ADDMM_HIP_LT DISABLE_ADDMM_CUDA_LT

the_program_keeps_its_words_input_and_status() {
    echo in | "$tool" run sh -c 'cat; echo "$@"; exit 7' - --quiet -- 'a b' >out 2>err
    [ $? = 7 ] && [ "$(xargs <out)" = 'in --quiet -- a b' ] && grep -q 'saw no GEMM call' err
}

quiet_says_nothing() {
    [ -z "$("$tool" run --quiet -- true 2>&1)" ]
}

mistakes_are_named() {
    "$tool" run -- 2>&1 | grep -q 'name a program' && "$tool" run --only mkl true 2>&1 | grep -q "no drop-in 'mkl'" &&
        { "$tool" run -- ./absent 2>err; [ $? = 127 ]; } && grep -q 'cannot start ./absent' err && ! grep -q GEMM err
}

a_signal_reaches_the_program_and_ends_the_command() {
    "$tool" run -- sh -c 'kill $PPID; exec sleep 20' 2>err
    [ $? = 143 ] && grep -q 'saw no GEMM call' err
}

only_the_chosen_files_follow_the_users() {
    LD_PRELOAD=libm.so.6 "$tool" run -q --only BLAS -- printenv LD_PRELOAD | grep -qx 'libm.so.6:[^:]*_blas.so.0'
}

pytorch_is_steered_to_rocblas() {
    [ "$(DISABLE_ADDMM_HIP_LT=0 "$tool" run -q --only rocblas printenv TORCH_BLAS_PREFER_HIPBLASLT DISABLE_ADDMM_HIP_LT | xargs)" = '0 0' ] &&
        ! "$tool" run -q --only cublas printenv DISABLE_ADDMM_CUDA_LT
}

a_path_with_a_space_is_preloaded() {
    library=$(dirname "$tool")/../library
    mkdir -p 'a b/clients' && cp "$tool" 'a b/clients' && ln -s "$library" 'a b' &&
        LD_LIBRARY_PATH='' 'a b/clients/gemmsmith' run -q -- grep -q libgemmsmith_cublas /proc/self/maps
}

# Each version answers with its number, and is used by a library that links it and by a program that opens it.
each_caller_reaches_its_own_version_of_cublas() {
    call='(0, 0, 0, 1, 1, 1, 0, 0, 1, 0, 1, 0, 0, 1)'
    for version in 12 13; do
        echo "int cublasSgemm_v2() { return $version; }" | cc -shared -fPIC -x c - -o libvendor$version.so &&
            echo "int cublasSgemm_v2(); int use(void) { return cublasSgemm_v2$call; }" |
            cc -shared -fPIC -x c - -o user$version.so -L. -lvendor$version -Wl,-rpath,"$PWD" || return
    done
    printf '%s\n' '#include <dlfcn.h>' '#include <stdio.h>' "int main(int n, char **v) { while (*++v) {
        void *l = dlopen(*v, RTLD_NOW); int (*use)() = dlsym(l, \"use\"), (*gemm)() = dlsym(l, \"cublasSgemm_v2\");
        printf(\"%d %d \", use(), gemm$call); } }" | cc -x c - -o both &&
        [ "$("$tool" run -- ./both ./user12.so ./user13.so ./user12.so 2>err)" = '12 12 13 13 12 12 ' ] &&
        grep -Eq '^  passed on +5 calls' err
}

a_program_that_uses_dlsym_is_served() {
    [ "$("$@")" = '11:0 11:0 11:0 11:0 11:0 11:0 next' ] &&
        [ "$("$tool" run -q -- "$@")" = '0:25 0:50 11:50 0:75 11:75 11:75 next' ]
}

the_summary_covers_all_processes_even_killed() {
    "$tool" run -- sh -c '"$@" & "$@"; wait; kill -9 $$' - "$@" 2>err
    grep -Eq '^  served +6 calls +60.0%$' err && grep -Eq '^  passed on +6 calls +40.0%$' err &&
        grep -Eq ' 2 calls +20.0%  a is null' err && grep -Eq '^  s TN 1x1x2 +6 calls +60.0%  served' err &&
        grep -Eq '^cuda:0 .* logic was (measured on|modelled)' err
}

the_log_names_each_fate_and_is_a_shape_file() {
    GEMMSMITH_LOG=calls.csv "$tool" run -q -- "$@" &&
        [ "$(grep -c '^T,N,1,1,2,1,s,,2,2,1,,,,,,1,,,,,,served,$' calls.csv)" = 2 ] &&
        grep -q '^T,N,1,1,2,1,s,,2,2,1,,,,,,1,,,device,,,' calls.csv &&
        grep -q '^# .*passed on,cublasSgemm_v2: an argument is bad' calls.csv &&
        "$tool" bench --device cpu --shapes calls.csv
}

checks='the_program_keeps_its_words_input_and_status quiet_says_nothing mistakes_are_named
    a_signal_reaches_the_program_and_ends_the_command only_the_chosen_files_follow_the_users pytorch_is_steered_to_rocblas
    a_path_with_a_space_is_preloaded each_caller_reaches_its_own_version_of_cublas'
on_mocks='a_program_that_uses_dlsym_is_served the_summary_covers_all_processes_even_killed
    the_log_names_each_fate_and_is_a_shape_file'
"$tool" explain --arch sm_90 -m 1 -n 1 -k 1 >&2 || set --
count=0
for check in $checks $on_mocks; do
    count=$((count + 1))
    if [ $# = 0 ] && echo "$on_mocks" | grep -qw "$check"; then
        echo "ok $count - $check # SKIP it needs CUDA's headers and kernels for sm_90"
    elif "$check" "$@" >&2; then
        echo "ok $count - $check"
    else
        echo "not ok $count - $check"
    fi
done
echo "1..$count"
