/* The loops of a direct kernel. They are compiled with its tiles because a small call has no time for the
 * library's planning. The including source defines KERNEL, ROWS, LANES, PARTS and word. */

ATOM void multiply_strip(const gs_tile_args *args, const char *a, const char *b, char *c, gs_index rows,
                         gs_index n)
{
    const gs_tile_set *set = gs_tiles_for(&KERNEL, rows);
    if (rows > LANES / 2 && n >= 2 * set->widest) {
        /* The widest tile of whole vectors takes any number of columns, and ends in finish_strip(). */
        set->tiles[set->widest - 1](args, a, b, c, rows, n);
        return;
    }
    while (n > set->widest) {
        const gs_index columns = gs_next_columns(n, set->widest);
        set->tiles[columns - 1](args, a, b, c, rows, columns);
        b += columns * args->b_column;
        c += columns * args->c_column;
        n -= columns;
    }
    set->tiles[n - 1](args, a, b, c, rows, n);
}

TILE(finish_strip)
{
    multiply_strip(args, a, b, c, rows, columns);
}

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
