/* A plain GEMM loop for every type, into which a test can plant a fault. */
#ifndef GS_TEST_FAULTY_H
#define GS_TEST_FAULTY_H

#include "clients/common/contender.h"

typedef enum fault {
    NO_FAULT,
    DROPS_ODD_LAST_STEP,
    SKIPS_LAST_ELEMENT,
    ASSUMES_TIGHT_STRIDE,
    USES_LDD_FOR_C,
    IGNORES_CONJUGATION,
    LOSES_LAST_BIT_OF_A,
    SUMS_NARROWLY,
    TRUNCATES_SUMS,
    TRUNCATES_OUTPUT,
    FLUSHES_INPUTS,
    FLUSHES_OUTPUT,
    DROPS_SMALL_ENTRIES,
    SATURATES_LARGE_VALUES,
    SKIPS_ZEROS,
    READS_C_AT_BETA_0,
    READS_A_AT_ALPHA_0,
    READS_PAST_K,
    WRITES_INTO_PADDING,
    WRITES_BEFORE_D,
    WRITES_INTO_B,
    REUSES_FIRST_POINTER,
    ALIGNS_POINTERS,
    DROPS_BIAS_WITHOUT_PRODUCT,
    ADDS_BIAS_BY_COLUMN,
    RELU_LOSES_NAN,
    GELU_BY_ERF,
    GELU_IN_SINGLE
} fault;

gs_contender faulty_contender(fault planted);

#endif
