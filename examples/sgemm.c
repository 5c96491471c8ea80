/* Multiplies two small matrices on the CPU.
 *
 *     cc sgemm.c $(pkg-config --cflags --libs gemmsmith) -o sgemm
 *
 * On a GPU the calls are the same, with "cuda:0" or "hip:0" and matrices in that device's memory. */
#include <gemmsmith.h>
#include <stdio.h>

enum { M = 2, N = 2, K = 3 };

int main(void)
{
    /* Column after column: A is [1 2 3; 4 5 6] and B is [7 8; 9 10; 11 12]. */
    const float a[M * K] = {1, 4, 2, 5, 3, 6};
    const float b[K * N] = {7, 9, 11, 8, 10, 12};
    float c[M * N];

    gemmsmith_handle handle;
    gemmsmith_status status = gemmsmith_create(&handle, "cpu");
    if (status == GEMMSMITH_SUCCESS)
        status = gemmsmith_sgemm(handle, GEMMSMITH_OP_N, GEMMSMITH_OP_N, M, N, K, 1, a, M, b, K, 0, c, M);
    gemmsmith_destroy(handle);
    if (status != GEMMSMITH_SUCCESS) {
        fprintf(stderr, "%s: %s\n", gemmsmith_status_name(status), gemmsmith_last_error());
        return 1;
    }

    for (int row = 0; row < M; row++)
        printf("%g %g\n", c[row], c[row + M]);
    return 0;
}
