/* A drop-in for BLAS whose sgemm does nothing, which passes cgemm on, and which has no dgemm. */
#include <stdint.h>

void sgemm_(void);
void cgemm_(void);
uint64_t gemmsmith_private_declined(void);

static uint64_t declined;

void sgemm_(void)
{
}

void cgemm_(void)
{
    declined++;
}

uint64_t gemmsmith_private_declined(void)
{
    return declined;
}
