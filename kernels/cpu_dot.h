/* The end of every dot-product tile. The including source defines ROWS, word and SCALAR. */

ATOM void update(const gs_tile_args *args, const word *sums, char *c, int rows, int columns)
{
    const word alpha = SCALAR(args->alpha), beta = SCALAR(args->beta);
    const gs_index c_column = args->c_column;
    ROLLED for (int j = 0; j < columns; j++, sums += ROWS, c += c_column)
    {
        word *column = (word *)c;
        word results[ROWS];
#pragma unroll
        for (int i = 0; i < rows; i++)
            results[i] = alpha * sums[i];
        if (beta != 0)
#pragma unroll
            for (int i = 0; i < rows; i++)
                results[i] += beta * column[i];
#pragma unroll
        for (int i = 0; i < rows; i++)
            column[i] = results[i];
    }
}
