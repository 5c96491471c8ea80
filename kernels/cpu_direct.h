/* The outer loops of a direct kernel for inputs of whole words. The including source defines ROWS and the
 * packers. */
#include "cpu_strip.h"

static void multiply_plain(const gs_tile_args *args, const char *a, const char *b, char *c, gs_index m,
                           gs_index n)
{
    if (m > 2 * ROWS && n <= gs_tiles_for(&KERNEL, ROWS)->widest) {
        gs_tile *const tile = gs_tiles_for(&KERNEL, ROWS)->tiles[n - 1];
        for (; m > 2 * ROWS; m -= ROWS, a += ROWS * sizeof(word), c += ROWS * sizeof(word))
            tile(args, a, b, c, ROWS, n);
    }
    do {
        const gs_index rows = gs_next_rows(m, ROWS, LANES);
        multiply_strip(args, a, b, c, rows, n);
        a += rows * sizeof(word);
        c += rows * sizeof(word);
        m -= rows;
    } while (m > 0);
}

ATOM void copy_args(gs_tile_args *to, const gs_tile_args *from, gs_index a_stride)
{
    to->k = from->k;
    to->a_stride = a_stride;
    to->b_step = from->b_step;
    to->b_column = from->b_column;
    to->c_column = from->c_column;
    SCALAR(to->alpha) = SCALAR(from->alpha);
    SCALAR(to->beta) = SCALAR(from->beta);
    if (PARTS == 2)
        to->conjugates = from->conjugates;
}

/* For one vector of rows, the loops of the general case would take longer than the product. */
#define DEFINE_LOW_TRANSPOSED(lanes)                                                 \
    TILE(low_transposed##lanes)                                                      \
    {                                                                                \
        v##lanes panel[GS_LOW_DEPTH] __attribute__((aligned(sizeof(v##lanes))));     \
        gs_tile_args turned;                                                         \
        copy_args(&turned, args, sizeof *panel);                                     \
        turn##lanes(a, args->a_stride, (char *)panel, sizeof *panel, rows, args->k); \
        multiply_strip(&turned, (const char *)panel, b, c, rows, columns);           \
    }

static void multiply_transposed(const gs_tile_args *args, const char *a, const char *b, char *c, gs_index m,
                                gs_index n)
{
    enum { STRIDE = ROWS * sizeof(word), DEPTH = GS_DIRECT_PANEL_BYTES / STRIDE };
    char panel[GS_DIRECT_PANEL_BYTES] __attribute__((aligned(GS_LINE_BYTES)));
    gs_tile_args turned;
    copy_args(&turned, args, STRIDE);
    do {
        const gs_index rows = gs_next_rows(m, ROWS, LANES);
        SCALAR(turned.beta) = SCALAR(args->beta);
        for (gs_index done = 0; done < args->k; done += DEPTH) {
            turned.k = args->k - done < DEPTH ? args->k - done : DEPTH;
            transpose(a + done * sizeof(word), args->a_stride, panel, STRIDE, rows, turned.k);
            multiply_strip(&turned, panel, b + done * args->b_step, c, rows, n);
            SCALAR(turned.beta) = ONE;
        }
        a += rows * args->a_stride;
        c += rows * sizeof(word);
        m -= rows;
    } while (m > 0);
}

#define DEFINE_TURNING(tiles)                                                                      \
    TILE(multiply_##tiles)                                                                         \
    {                                                                                              \
        for (; rows > 0; rows -= LANES, a += LANES * args->a_stride, c += LANES * sizeof(word)) {  \
            const gs_index height = rows < LANES ? rows : LANES;                                   \
            gs_low_tiles_for(&KERNEL, height)->tiles[columns - 1](args, a, b, c, height, columns); \
        }                                                                                          \
    }

DEFINE_TURNING(turning)
DEFINE_TURNING(turned_twins)

/* The sums of a vector's rows, from the twin sums of the even rows and of the odd ones. */
#define DEFINE_MERGING(lanes)                                     \
    ATOM v##lanes merge_twins##lanes(v##lanes even, v##lanes odd) \
    {                                                             \
        v##lanes first = even, second = odd;                      \
        first.odd = odd.even, second.even = even.odd;             \
        return first + second;                                    \
    }

TILE(multiply_twins)
{
    gs_tile *const *const tiles = gs_low_tiles_for(&KERNEL, rows)->twins;
    if (args->k < 2)
        return multiply_plain(args, a, b, c, rows, columns);
    for (gs_index width; columns > 0;
         columns -= width, b += width * args->b_column, c += width * args->c_column) {
        width = gs_next_columns(columns, GS_MOST_TWIN_COLUMNS);
        tiles[width - 1](args, a, b, c, rows, width);
    }
}
