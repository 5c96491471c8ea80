#!/bin/sh
# strace.sh SOAK DEVICE [RUNTIME]: calls over 5,000 shapes start no process and change no file. RUNTIME is preloaded.
home=$(mktemp -d)
trace=$home/trace
trap 'rm -r "$home"' EXIT
if ! strace -o /dev/null true; then
    echo '1..0 # SKIP strace is missing, or may not trace'
    exit
fi
output=$(strace -f --seccomp-bpf -qq -o "$trace" -e trace=%process,%file,memfd_create -E "LD_PRELOAD=${3:-}" \
    -E PATH=/none -E TMPDIR=/none -E "HOME=$home" "$1" "$2" 0 4000)
status=$?
case $output in 1..0*) echo "$output"; exit ;; esac

the_calls_were_right() {
    echo "$output"
    [ $status = 0 ] && grep -q CLONE_THREAD "$trace"
}

no_process_was_started() {
    ! sed 1d "$trace" | grep -E '^[0-9]+ +(execve|execveat|fork|vfork|clone|clone3)\(' | grep -v CLONE_THREAD
}

# A GPU's runtime opens the driver's devices and its own threads' names for writing. NVIDIA's, as it starts, also links
# its devices, looks for a profiler, and makes the folder of its cache, which must stay empty.
no_file_was_changed() {
    ! grep -E 'O_WRONLY|O_RDWR|O_CREAT|^[0-9]+ +(creat|memfd_create|mkdir|mknod|rename|link|symlink|unlink|truncate)' "$trace" |
        grep -vE '"/dev/(nvidia|kfd|dri/|char/|shm/cuda_injection)|"/proc/self/task/|unlink\(""|mkdir\(".*/\.nv(/ComputeCache)?"' |
        grep -vE ' mkdir\(.* EEXIST '
}

count=0
for check in the_calls_were_right no_process_was_started no_file_was_changed; do
    count=$((count + 1))
    if "$check" >&2; then echo "ok $count - $check"; else echo "not ok $count - $check"; fi
done
echo "1..$count"
