/* The outer loops of a direct kernel for narrow inputs, which it packs on the stack. The including source
 * defines ROWS and the packers of cpu_narrow.h. */
#include "cpu_strip.h"

enum { PANEL_WORDS = 64, PANEL_DEPTH = PANEL_WORDS * WORD_DEPTH, PANEL_COLUMNS = 64 };

/* Up to PANEL_DEPTH steps of k and PANEL_COLUMNS columns. */
ATOM void multiply_block(const gs_tile_args *args, gs_tile_args *tile, _Bool trans_a, const char *a,
                         const char *b, char *c, gs_index m, gs_index n, gs_index k)
{
    word a_panel[PANEL_WORDS * ROWS] __attribute__((aligned(GS_LINE_BYTES)));
    word b_panel[PANEL_WORDS * PANEL_COLUMNS] __attribute__((aligned(GS_LINE_BYTES)));
    tile->k = (k + WORD_DEPTH - 1) / WORD_DEPTH;
    tile->b_step = sizeof(word), tile->b_column = args->b_column;
    if (args->b_step != sizeof(input)) {
        tile->b_step = (n + LANES - 1 & -LANES) * sizeof(word), tile->b_column = sizeof(word);
        interleave(b, args->b_step, (char *)b_panel, tile->b_step, n, k);
        b = (const char *)b_panel;
    } else if (!RAW || k % WORD_DEPTH != 0) {
        tile->b_column = (tile->k + LANES - 1 & -LANES) * sizeof(word);
        convert_lines(b, args->b_column, (char *)b_panel, tile->b_column, n, k);
        b = (const char *)b_panel;
    }
    do {
        const gs_index rows = gs_next_rows(m, ROWS, LANES);
        tile->a_stride = (rows + LANES - 1 & -LANES) * sizeof(word);
        (trans_a ? convert_and_transpose : interleave)(a, args->a_stride, (char *)a_panel, tile->a_stride,
                                                       rows, k);
        multiply_strip(tile, (const char *)a_panel, b, c, rows, n);
        a += rows * (trans_a ? args->a_stride : sizeof(input));
        c += rows * sizeof(word);
        m -= rows;
    } while (m > 0);
}

ATOM void multiply_blocks(const gs_tile_args *args, _Bool trans_a, const char *a, const char *b, char *c,
                          gs_index m, gs_index n)
{
    gs_tile_args tile;
    tile.c_column = args->c_column;
    SCALAR(tile.alpha) = SCALAR(args->alpha);
    SCALAR(tile.beta) = SCALAR(args->beta);
    for (gs_index step = 0; step < args->k; step += PANEL_DEPTH, SCALAR(tile.beta) = ONE)
        for (gs_index j = 0; j < n; j += PANEL_COLUMNS)
            multiply_block(args, &tile, trans_a, a + step * (trans_a ? sizeof(input) : args->a_stride),
                           b + step * args->b_step + j * args->b_column, c + j * args->c_column, m,
                           n - j < PANEL_COLUMNS ? n - j : PANEL_COLUMNS,
                           args->k - step < PANEL_DEPTH ? args->k - step : PANEL_DEPTH);
}

TILE(multiply_plain)
{
    multiply_blocks(args, 0, a, b, c, rows, columns);
}

TILE(multiply_transposed)
{
    multiply_blocks(args, 1, a, b, c, rows, columns);
}
