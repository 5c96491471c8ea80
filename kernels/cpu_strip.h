/* A direct kernel's loops are compiled with its tiles, because a small call has no time for the library's
 * planning. This is the innermost. The including source defines KERNEL and the atoms. */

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
