#ifndef GS_HOST_THREAD_COUNT_H
#define GS_HOST_THREAD_COUNT_H

enum { GS_MAX_THREADS = 256 };

/* The CPUs' worth of time that the control groups listed in the file `membership` allow, rounded up, with
 * their hierarchy mounted at `root`. GS_MAX_THREADS when there is no limit. */
int gs_cgroup_cpus(const char *membership, const char *root);

#endif
