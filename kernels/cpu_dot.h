/* The end of every dot-product tile. The including source defines the atoms. */

#if PARTS == 2
ATOM void update(const gs_tile_args *args, const word *sums, int sums_column, char *c, gs_index rows,
                 int columns)
{
    const gs_tile_args unaliased = *args;
    const word beta = SCALAR(unaliased.beta);
    ROLLED for (; rows > 0; rows--, sums++, c += unaliased.c_row)
    {
#pragma unroll
        for (int j = 0; j < columns; j++) {
            word *const element = (word *)(c + j * unaliased.c_column);
            word sum = sums[j * sums_column];
            if (beta.x != 0)
                sum = scale_add1(beta.x, *element, sum);
            *element = beta.y != 0 ? turn_add1(beta.y, *element, sum) : sum;
        }
    }
}
#else
ATOM void update(const gs_tile_args *args, const word *sums, int sums_column, char *c, gs_index rows,
                 int columns)
{
    const word alpha = SCALAR(args->alpha), beta = SCALAR(args->beta);
    const gs_index c_row = args->c_row, c_column = args->c_column;
    if (sums_column % 4 == 0 && c_row == sizeof(word) && rows == sums_column) {
        typedef word four VECTOR(4);
#pragma unroll
        for (int j = 0; j < columns; j++, c += c_column)
#pragma unroll
            for (int i = 0; i < sums_column / 4; i++) {
                four *const to = (four *)c + i;
                const four product = alpha * ((const four *)(sums + j * sums_column))[i];
                *to = beta != 0 ? product + beta * *to : product;
            }
        return;
    }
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
#endif
