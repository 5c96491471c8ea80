/* The mocks of cuBLAS and rocBLAS keep a handle's settings, and only describe the calls that reach them. */
#ifndef GS_TEST_MOCK_VENDOR_H
#define GS_TEST_MOCK_VENDOR_H

#include <stdio.h>

/* What each routine returns, which a drop-in never does itself. */
enum { MOCK_CUBLAS_STATUS = 11, MOCK_ROCBLAS_STATUS = 7 };

extern char mock_vendor_call[256];

#define RECORD(format, ...) \
    snprintf(mock_vendor_call, sizeof mock_vendor_call, "%s" format, __func__, ##__VA_ARGS__)

#endif
