#ifndef GS_HOST_PROCESSOR_H
#define GS_HOST_PROCESSOR_H

#include <stdint.h>

/* The size of one core's L2 cache, or a typical one. */
int64_t gs_l2_bytes(void);

#endif
