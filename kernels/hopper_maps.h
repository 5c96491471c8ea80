/* What the library passes to a Hopper kernel after gs_kernel_args: for each of A and B a tensor map, or under
 * GS_ARGS_REPACK a gs_repack_job. */
#ifndef GS_HOPPER_MAPS_H
#define GS_HOPPER_MAPS_H

#include "kernel_args.h"

/* Any other operand gets no map. */
#define GS_SUITS_TENSOR_MAP(address, ld_bytes, stride_bytes) \
    (((address) | (ld_bytes) | (stride_bytes)) % 16 == 0)

/* A map's dimensions are a line's elements, the lines, and two more that reach a matrix. In a strided batch
 * they are its index and 0. With an array of pointers they are the low and the high bits of a pointer's
 * distance from the array, in units of 16 bytes and modulo 2^64. The map cannot start at address 0: the copy
 * engine touches its start when a box lies wholly outside. */
enum { GS_HOPPER_LOW_BITS = 30 };

/* An emulated type must be about as accurate as the vendor's, and cuBLAS sums fewer results than this in many
 * short parts. */
enum { GS_HOPPER_MANY_RESULTS = 800000 };

/* Copies each stored column of a batch to aligned memory, in chunks of 16 bytes. Sizes are in bytes. */
typedef struct gs_repack_job {
    gs_u64 from, array, to;
    gs_u64 length, ld, stride; /* of the source */
    gs_divisor column_chunks, columns;
    gs_u32 chunks; /* below 2^31; 0 for an operand that stays where it is */
} gs_repack_job;

#endif
