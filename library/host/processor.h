#ifndef GS_HOST_PROCESSOR_H
#define GS_HOST_PROCESSOR_H

#include <stdbool.h>
#include <stdint.h>

/* Asks the system once. That raises the least size of a signal stack, so only a call that would use AMX asks.
 */
bool gs_amx_is_allowed(void);

/* The size of one core's L2 cache, or a typical one. */
int64_t gs_l2_bytes(void);

#endif
