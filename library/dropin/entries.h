/* Macros that define entry points. */
#ifndef GS_DROPIN_ENTRIES_H
#define GS_DROPIN_ENTRIES_H

#include "library/dropin/call.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and lists. */

/* The last arguments initialize a gs_call. */
#define GS_ENTRY(name, parameters, arguments, ...)                                                       \
    GEMMSMITH_API int name parameters;                                                                   \
    int name parameters                                                                                  \
    {                                                                                                    \
        static gs_import vendor = GS_IMPORT(#name);                                                      \
        gs_import_choose(&vendor, __builtin_return_address(0));                                          \
        int status;                                                                                      \
        __typeof__(name) *const other = gs_answer(&(gs_call){&vendor, handle, trans_a, trans_b, m, n, k, \
                                                             .alpha = alpha, .beta = beta, __VA_ARGS__}, \
                                                  &status);                                              \
        if (!other)                                                                                      \
            return status;                                                                               \
        gs_is_handing_on = true;                                                                         \
        status = other arguments;                                                                        \
        gs_is_handing_on = false;                                                                        \
        return status;                                                                                   \
    }

/* How every entry point begins. INT is the type of its sizes. */
#define GS_HEAD(INT) void *handle, int trans_a, int trans_b, INT m, INT n, INT k, const void *alpha
#define GS_PASS_HEAD handle, trans_a, trans_b, m, n, k, alpha

#define GS_OPERANDS(stride_a, stride_b, stride_c) \
    .a = {a, lda, stride_a}, .b = {b, ldb, stride_b}, .c = {c, ldc, stride_c}
#define GS_IN_PLACE(stride_a, stride_b, stride_c) \
    GS_OPERANDS(stride_a, stride_b, stride_c), .d = {c, ldc, stride_c}
#define GS_ONE_TYPE(data, compute) \
    .is_typed = true, .a_type = data, .b_type = data, .c_type = data, .d_type = data, .compute_type = compute

/* Both vendors order the arguments of these three alike. */
#define GS_TYPED_PLAIN(name, INT, data, compute)                                                            \
    GS_ENTRY(                                                                                               \
        name,                                                                                               \
        (GS_HEAD(INT), const void *a, INT lda, const void *b, INT ldb, const void *beta, void *c, INT ldc), \
        (GS_PASS_HEAD, a, lda, b, ldb, beta, c, ldc), GS_IN_PLACE(0, 0, 0), .batch = 1,                     \
        GS_ONE_TYPE(data, compute))

#define GS_TYPED_POINTERS(name, INT, data, compute)                                                     \
    GS_ENTRY(name,                                                                                      \
             (GS_HEAD(INT), const void *a, INT lda, const void *b, INT ldb, const void *beta, void *c,  \
              INT ldc, INT batch),                                                                      \
             (GS_PASS_HEAD, a, lda, b, ldb, beta, c, ldc, batch), GS_IN_PLACE(0, 0, 0), .batch = batch, \
             .batch_form = GEMMSMITH_BATCH_POINTERS, GS_ONE_TYPE(data, compute))

#define GS_TYPED_STRIDED(name, INT, data, compute)                                                \
    GS_ENTRY(name,                                                                                \
             (GS_HEAD(INT), const void *a, INT lda, int64_t stride_a, const void *b, INT ldb,     \
              int64_t stride_b, const void *beta, void *c, INT ldc, int64_t stride_c, INT batch), \
             (GS_PASS_HEAD, a, lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, batch),   \
             GS_IN_PLACE(stride_a, stride_b, stride_c), .batch = batch, GS_ONE_TYPE(data, compute))

/* An entry point with 32-bit sizes, and its twin with 64-bit ones. */
#define GS_BOTH_WIDTHS(FORM, name, ...) \
    FORM(name, int32_t, ##__VA_ARGS__)  \
    FORM(name##_64, int64_t, ##__VA_ARGS__)

/* NOLINTEND(bugprone-macro-parentheses) */

#endif
