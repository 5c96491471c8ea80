/* The notation in which generated CPU kernels write their atoms. */
#include "cpu_kernel.h"

#define ATOM static inline __attribute__((always_inline, unused))
#define VECTOR(lanes) __attribute__((ext_vector_type(lanes), aligned(1), may_alias))
#define AS(type, x) __builtin_bit_cast(type, x)
#define SCALAR(x) (*(word *)&(x))
#define PART(x, index) ((const number *)&(x))[index]
#define IS_NONZERO(x)  \
    ((AS(integer, x) & \
      (__builtin_types_compatible_p(number, unsigned) ? -1 : ~AS(integer, (real) - 0.0))) != 0)
#define EACH_LANE(lanes, count) _Pragma("unroll") for (int i = 0; i < (lanes); i++) if (i == 0 || i < (count))

/* Hides a value from the optimizer, which would otherwise recompute it inside a loop or hoist what depends on
 * it out of one. */
#define KEEP(x) __asm__("" : "+r"(x))
#define ROLLED _Pragma("clang loop unroll(disable) vectorize(disable)")

/* Fetches `count` runs of `bytes`, `gap` apart. The including source defines PREFETCH_LEVEL. */
ATOM void prefetch(const char *start, gs_index count, gs_index gap, int bytes)
{
    ROLLED for (; count > 0; count--, start += gap)
    {
#pragma unroll
        for (int offset = 0; offset < bytes; offset += GS_LINE_BYTES)
            __builtin_prefetch(start + offset, 0, PREFETCH_LEVEL == 2 ? 2 : 3);
    }
}

#define TILE(name)                                                                                   \
    static void name(const gs_tile_args *args, const char *a, const char *b, char *c, gs_index rows, \
                     gs_index columns)
#define PACKER(name)                                                                                \
    void name(const char *from, gs_index from_stride, char *to, gs_index to_stride, gs_index width, \
              gs_index k)
