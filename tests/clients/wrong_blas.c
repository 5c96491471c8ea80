/* A BLAS whose sgemm does nothing, and which has no dgemm. */
void sgemm_(void);

void sgemm_(void)
{
}
