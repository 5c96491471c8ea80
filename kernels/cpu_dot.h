/* The end of every dot-product tile. The including source defines word and SCALAR. */

ATOM void update(const gs_tile_args *args, const word *sums, int sums_column, char *c, gs_index rows,
                 int columns)
{
    const word alpha = SCALAR(args->alpha), beta = SCALAR(args->beta);
    const gs_index c_row = args->c_row, c_column = args->c_column;
    ROLLED for (; rows > 0; rows--, sums++, c += c_row)
    {
#pragma unroll
        for (int j = 0; j < columns; j++) {
            word *const element = (word *)(c + j * c_column);
            const word product = alpha * sums[j * sums_column];
            *element = beta != 0 ? product + beta * *element : product;
        }
    }
}
