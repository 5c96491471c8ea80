/* The end of every dot-product tile. The including source defines word and SCALAR. */

static __attribute__((noinline)) void update(const gs_tile_args *args, const word *sums, gs_index sums_column,
                                             char *c, gs_index rows, gs_index columns)
{
    const word alpha = SCALAR(args->alpha), beta = SCALAR(args->beta);
    const gs_index c_row = args->c_row, c_column = args->c_column;
    ROLLED for (gs_index i = 0; i < rows; i++, c += c_row)
    {
        ROLLED for (gs_index j = 0; j < columns; j++)
        {
            word *const element = (word *)(c + j * c_column);
            const word product = alpha * sums[i + j * sums_column];
            *element = beta != 0 ? product + beta * *element : product;
        }
    }
}
