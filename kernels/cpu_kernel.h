/* What a CPU kernel offers, shared by the library, the generator and generated source.
 *
 * Strides count bytes. A word is an element of the compute type, complex or not; in packed operands of a
 * narrower type it may hold several consecutive steps of k. */
#ifndef GS_CPU_KERNEL_H
#define GS_CPU_KERNEL_H

/* Kernels are compiled without system headers. */
typedef __PTRDIFF_TYPE__ gs_index;

enum {
    GS_TILE_MAX_ROWS = 128,
    GS_TILE_MAX_HEIGHTS = 20,
    GS_LOW_DEPTH = 64,
    GS_MOST_LOW_COLUMNS = 16,
    GS_MOST_TWIN_COLUMNS = 8,
    GS_LINE_BYTES = 64,
    GS_AHEAD_PERIOD = 8,          /* steps of k between an outer-product tile's prefetches */
    GS_DIRECT_PANEL_BYTES = 32768 /* of stack, for a transposed A */
};

/* The loop nest that the library puts round a kernel's tiles. */
typedef enum gs_nest {
    GS_NEST_DIRECT,
    GS_NEST_PACKED,
    GS_NEST_STREAMING,
    GS_NEST_DOT,
    GS_NEST_SWEEP
} gs_nest;

/* Such a nest loads its vectors in place: down A, or along a transposed B. */
static inline _Bool gs_nest_streams(gs_nest nest)
{
    return nest == GS_NEST_STREAMING || nest == GS_NEST_SWEEP;
}

/* Indices into gs_kernel.detail. */
typedef enum gs_host_detail {
    GS_DETAIL_NEST,
    GS_DETAIL_LANES,      /* words in a vector; in a dot kernel, inputs */
    GS_DETAIL_WORD_DEPTH, /* steps of k that lie side by side in a vector */
    GS_DETAIL_WIDEST,     /* the columns of the lowest tiles */
    GS_DETAIL_PREFETCH,   /* the cache level, or 0 */
    GS_DETAIL_LOW_TILES,  /* whether it has turning and twin tiles */
    GS_DETAIL_PAIRS       /* whether a last half vector costs only half */
} gs_host_detail;

typedef union gs_scalar {
    double c64[2]; /* first, so that {0} clears all */
    float c32[2];
    float f32;
    double f64;
    unsigned i32;
} gs_scalar;

enum { GS_CONJUGATES_A = 1, GS_CONJUGATES_B = 2 };

/* Memory that a later tile needs. Each time it prefetches, a tile touches `count` places `gap` apart, and
 * then moves on by `step`. */
typedef struct gs_ahead {
    const char *start;
    gs_index count, gap, step;
} gs_ahead;

typedef struct gs_tile_args {
    gs_index k; /* at least 1; in words, but in inputs for dot tiles and whole products */
    /* Whichever of A's strides is not one word: along k for outer products, from row to row for dot products
     * and for a direct kernel's transposed A. */
    gs_index a_stride;
    gs_index b_step, b_column, c_column;
    gs_scalar alpha, beta;
    gs_index conjugates; /* only complex kernels read it */
    gs_index c_row;      /* only dot kernels read it */
    gs_ahead ahead;      /* only kernels that prefetch read it */
} gs_tile_args;

/* C = alpha A B + beta C. An element's bits depend neither on the tile's size nor on its place in the tile.
 */
typedef void gs_tile(const gs_tile_args *args, const char *a, const char *b, char *c, gs_index rows,
                     gs_index columns);

/* Writes `width` words for each word of k, `to_stride` apart, and may spill up to the next whole vector. */
typedef void gs_packer(const char *from, gs_index from_stride, char *to, gs_index to_stride, gs_index width,
                       gs_index k);

/* The tiles of one height, by their columns less one. */
typedef struct gs_tile_set {
    gs_index widest;
    gs_tile *const *tiles;
} gs_tile_set;

/* Dot tiles for a whole product whose few rows or columns lie packed together, step after step of k. They
 * turn those in registers, and take whole vectors of k. By what they deal out, then by rows and columns less
 * one. */
enum { GS_DEALS_A = 1, GS_DEALS_B = 2, GS_MOST_DEALT = 5 };
typedef gs_tile *gs_dealing_tiles[4][GS_MOST_DEALT][GS_MOST_DEALT];

/* How a direct kernel reads A. */
typedef enum gs_way {
    GS_WAY_PLAIN,
    GS_WAY_STAGED,       /* it is transposed, and gets turned on the stack */
    GS_WAY_TURNING,      /* it is transposed, and gets turned in registers; for up to GS_MOST_LOW_COLUMNS */
    GS_WAY_TWINS,        /* two steps of k at once; for up to half a vector's rows, k over 1 and a plain B */
    GS_WAY_TURNED_TWINS, /* both of those; for up to gs_most_turned_twins() columns of a plain B */
    GS_WAY_COUNT
} gs_way;

/* With more columns, plain turning is as fast. */
static inline int gs_most_turned_twins(gs_index lanes)
{
    return lanes > 8 ? 10 : 6;
}

/* Whole products of up to `rows` rows, which one vector holds. */
typedef struct gs_low_tiles {
    gs_index rows;
    gs_tile *staged;                                              /* for up to GS_LOW_DEPTH */
    gs_tile *const *turning, *const *twins, *const *turned_twins; /* by columns less one */
} gs_low_tiles;

typedef struct gs_host_kernel {
    gs_tile *whole[GS_WAY_COUNT]; /* direct kernels only: a problem of any size */
    gs_low_tiles low[3];
    gs_packer *pack_a[2]; /* by whether the source is contiguous along k */
    gs_packer *pack_b[2];
    void (*enter)(void), (*leave)(void); /* round the tiles of a kernel that uses AMX; else null */
    const gs_dealing_tiles *dealing;     /* may be null, as may its items */
    unsigned char
        set_of[GS_TILE_MAX_ROWS + 1]; /* by rows; in a sweeping kernel, whose tiles take any rows, by k */
    gs_tile_set sets[GS_TILE_MAX_HEIGHTS];
} gs_host_kernel;

static inline const gs_tile_set *gs_tiles_for(const gs_host_kernel *kernel, gs_index rows)
{
    return &kernel->sets[kernel->set_of[rows]];
}

static inline const gs_low_tiles *gs_low_tiles_for(const gs_host_kernel *kernel, gs_index rows)
{
    return &kernel->low[rows <= kernel->low[0].rows ? 0 : rows <= kernel->low[1].rows ? 1 : 2];
}

/* The next tile's size. The last two tiles share what is left, as a sliver has too few sums to hide the
 * multiplier's latency. */
static inline gs_index gs_next_columns(gs_index left, gs_index widest)
{
    if (left <= widest)
        return left;
    return left < 2 * widest ? (left + 1) >> 1 : widest;
}

static inline gs_index gs_next_rows(gs_index left, gs_index tallest, gs_index lanes)
{
    if (left <= tallest)
        return left;
    return left <= tallest + lanes && tallest > 2 * lanes ? tallest - lanes : tallest;
}

#endif
