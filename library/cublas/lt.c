/* cublasLtMatmul. The descriptors stay cuBLASLt's own, and are read through its getters. */
#include "library/cublas/cublas.h"

enum {
    MATMUL_COMPUTE_TYPE = 0,
    MATMUL_SCALE_TYPE = 1,
    MATMUL_POINTER_MODE = 2,
    MATMUL_TRANS_A = 3,
    MATMUL_TRANS_B = 4,
    MATMUL_TRANS_C = 5,
    MATMUL_FILL_MODE = 6,
    MATMUL_EPILOGUE = 7,
    MATMUL_BIAS = 8,
    MATMUL_BIAS_STRIDE = 10,
    MATMUL_AUXILIARY = 11,
    MATMUL_FIRST_SCALE = 17, /* the scales of A, B, C and D, and the place for D's largest magnitude */
    MATMUL_LAST_SCALE = 21,
    MATMUL_BIAS_TYPE = 26
};

enum {
    LAYOUT_TYPE = 0,
    LAYOUT_ORDER = 1,
    LAYOUT_ROWS = 2,
    LAYOUT_COLUMNS = 3,
    LAYOUT_LD = 4,
    LAYOUT_BATCH = 5,
    LAYOUT_STRIDE = 6,
    LAYOUT_PLANE_OFFSET = 7,
    LAYOUT_BATCH_MODE = 8
};

enum { ORDER_COLUMNS = 0, ORDER_ROWS = 1, FILL_FULL = 2, BIAS_TYPE_OF_D = -1 };
enum { EPILOGUE_NONE = 1, EPILOGUE_RELU = 2, EPILOGUE_BIAS = 4, EPILOGUE_GELU = 32 };
enum { WORKSPACE_ALIGNMENT = 256 };
enum { A, B, C, D, MATRIX_COUNT };

typedef struct descriptor {
    int (*get)(void *opaque, int attribute, void *value, size_t bytes, size_t *written);
    void *opaque;
    bool has_failed;
} descriptor;

static void read_attribute(descriptor *from, int attribute, void *value, size_t bytes)
{
    size_t written;
    from->has_failed = from->has_failed || !from->get || !from->opaque ||
                       from->get(from->opaque, attribute, value, bytes, &written) != CUBLAS_SUCCESS;
}

static int32_t read_32(descriptor *from, int attribute)
{
    int32_t value = 0;
    read_attribute(from, attribute, &value, sizeof value);
    return value;
}

static int64_t read_64(descriptor *from, int attribute)
{
    int64_t value = 0;
    read_attribute(from, attribute, &value, sizeof value);
    return value;
}

typedef struct layout {
    int type, order, batch_mode;
    int64_t rows, columns, ld, batch, stride;
} layout;

static bool read_layout(void *opaque, layout *matrix)
{
    static gs_import getter = GS_IMPORT("cublasLtMatrixLayoutGetAttribute");
    descriptor from = {gs_import_address(&getter), opaque, false};
    *matrix = (layout){
        .type = read_32(&from, LAYOUT_TYPE),
        .order = read_32(&from, LAYOUT_ORDER),
        .rows = read_64(&from, LAYOUT_ROWS),
        .columns = read_64(&from, LAYOUT_COLUMNS),
        .ld = read_64(&from, LAYOUT_LD),
        .batch = read_32(&from, LAYOUT_BATCH),
    };
    if (matrix->batch > 1)
        matrix->stride = read_64(&from, LAYOUT_STRIDE);
    const bool is_usable = !from.has_failed &&
                           (matrix->order == ORDER_COLUMNS || matrix->order == ORDER_ROWS) &&
                           read_64(&from, LAYOUT_PLANE_OFFSET) == 0;
    /* Older versions lack this attribute, and it then reads as strided. */
    matrix->batch_mode = read_32(&from, LAYOUT_BATCH_MODE);
    return is_usable;
}

static bool read_layouts(void *const opaque[MATRIX_COUNT], layout matrices[MATRIX_COUNT])
{
    for (int i = 0; i < MATRIX_COUNT; i++) {
        if (i > 0 && opaque[i] == opaque[i - 1])
            matrices[i] = matrices[i - 1];
        else if (!read_layout(opaque[i], &matrices[i]))
            return false;
        if (matrices[i].batch != matrices[A].batch || matrices[i].batch_mode != matrices[A].batch_mode)
            return false;
    }
    return matrices[C].order == matrices[D].order && matrices[C].rows == matrices[D].rows &&
           matrices[C].columns == matrices[D].columns;
}

/* An input stored in the other order than D is its own transpose. That leaves no way to conjugate it. */
static int stored_transpose(int trans, const layout *input, const layout *output)
{
    if (input->order == output->order)
        return trans;
    return trans == GEMMSMITH_OP_N ? GEMMSMITH_OP_T : trans == GEMMSMITH_OP_T ? GEMMSMITH_OP_N : -1;
}

/* Completes a call that has its pointers and transposes. D in rows is the transposed product in columns. */
static bool apply_layouts(gs_call *call, const layout matrices[MATRIX_COUNT])
{
    const layout *const a = &matrices[A], *const b = &matrices[B], *const c = &matrices[C],
                        *const d = &matrices[D];
    const bool plain_a = call->trans_a == GEMMSMITH_OP_N, plain_b = call->trans_b == GEMMSMITH_OP_N;
    call->k = plain_a ? a->columns : a->rows;
    const bool sizes_agree = (plain_a ? a->rows : a->columns) == d->rows &&
                             (plain_b ? b->rows : b->columns) == call->k &&
                             (plain_b ? b->columns : b->rows) == d->columns;
    const int trans_a = stored_transpose(call->trans_a, a, d),
              trans_b = stored_transpose(call->trans_b, b, d);
    const gemmsmith_input left = {call->a.data, a->ld, a->stride}, right = {call->b.data, b->ld, b->stride};
    const bool swaps = d->order == ORDER_ROWS;
    call->trans_a = swaps ? trans_b : trans_a;
    call->trans_b = swaps ? trans_a : trans_b;
    call->m = swaps ? d->columns : d->rows;
    call->n = swaps ? d->rows : d->columns;
    call->a = swaps ? right : left;
    call->b = swaps ? left : right;
    call->c = (gemmsmith_input){call->c.data, c->ld, c->stride};
    call->d = (gemmsmith_output){call->d.data, d->ld, d->stride};
    call->batch = d->batch;
    call->batch_form = d->batch_mode ? GEMMSMITH_BATCH_POINTERS : GEMMSMITH_BATCH_STRIDED;
    call->a_type = a->type;
    call->b_type = b->type;
    call->c_type = c->type;
    call->d_type = d->type;
    return sizes_agree && gs_call_sizes(call, CUBLAS_NO_TRANSPOSE) == GS_SIZES_VALID;
}

static bool read_epilogue(descriptor *matmul, const layout *output, gemmsmith_problem *problem)
{
    const int epilogue = read_32(matmul, MATMUL_EPILOGUE);
    read_attribute(matmul, MATMUL_BIAS, (void *)&problem->bias, sizeof problem->bias);
    if (!problem->bias != !(epilogue & EPILOGUE_BIAS) || read_64(matmul, MATMUL_AUXILIARY) != 0)
        return false;
    if (epilogue == EPILOGUE_NONE || problem->batch_form == GEMMSMITH_BATCH_POINTERS)
        return epilogue == EPILOGUE_NONE;
    switch (epilogue & ~EPILOGUE_BIAS) {
    case 0: break;
    case EPILOGUE_RELU: problem->activation = GEMMSMITH_ACTIVATION_RELU; break;
    case EPILOGUE_GELU: problem->activation = GEMMSMITH_ACTIVATION_GELU; break;
    default: return false;
    }
    if (!(epilogue & EPILOGUE_BIAS))
        return epilogue != 0;
    const int type = read_32(matmul, MATMUL_BIAS_TYPE);
    return output->order == ORDER_COLUMNS && (type == BIAS_TYPE_OF_D || type == output->type) &&
           (problem->batch == 1 || read_64(matmul, MATMUL_BIAS_STRIDE) == 0);
}

static bool read_scalars(descriptor *matmul, const gs_call *call, gemmsmith_problem *problem)
{
    const int mode = read_32(matmul, MATMUL_POINTER_MODE);
    problem->scalar_location =
        mode == POINTER_MODE_HOST ? GEMMSMITH_SCALARS_ON_HOST : GEMMSMITH_SCALARS_ON_DEVICE;
    for (int attribute = MATMUL_FIRST_SCALE; attribute <= MATMUL_LAST_SCALE; attribute++)
        if (read_64(matmul, attribute) != 0)
            return false;
    return (mode == POINTER_MODE_HOST || mode == POINTER_MODE_DEVICE) &&
           gs_type_from_code(GS_PLATFORM_CUDA, read_32(matmul, MATMUL_SCALE_TYPE)) ==
               gs_cublas_scalar_type(call);
}

/* Returns what has no counterpart in a problem, or null. */
static const char *translate(void *opaque, void *const layouts[MATRIX_COUNT], gs_call *call,
                             gemmsmith_problem *problem)
{
    static gs_import getter = GS_IMPORT("cublasLtMatmulDescGetAttribute");
    descriptor matmul = {gs_import_address(&getter), opaque, false};
    layout matrices[MATRIX_COUNT];
    call->trans_a = read_32(&matmul, MATMUL_TRANS_A);
    call->trans_b = read_32(&matmul, MATMUL_TRANS_B);
    call->compute_type = read_32(&matmul, MATMUL_COMPUTE_TYPE);
    if (!read_layouts(layouts, matrices) || !apply_layouts(call, matrices))
        return "these layouts are not supported";
    *problem = gs_call_problem(call, CUBLAS_NO_TRANSPOSE);
    if (!read_epilogue(&matmul, &matrices[D], problem))
        return "this epilogue is not supported";
    if (!read_scalars(&matmul, call, problem))
        return "this scaling is not supported";
    const bool is_plain =
        read_32(&matmul, MATMUL_TRANS_C) == GEMMSMITH_OP_N && read_32(&matmul, MATMUL_FILL_MODE) == FILL_FULL;
    return is_plain && !matmul.has_failed ? NULL : "this descriptor is not supported";
}

typedef int matmul_function(void *handle, void *matmul, const void *alpha, const void *a, void *a_layout,
                            const void *b, void *b_layout, const void *beta, const void *c, void *c_layout,
                            void *d, void *d_layout, const void *algorithm, void *workspace,
                            size_t workspace_bytes, void *stream);
GEMMSMITH_API matmul_function cublasLtMatmul;

int cublasLtMatmul(void *handle, void *matmul, const void *alpha, const void *a, void *a_layout,
                   const void *b, void *b_layout, const void *beta, const void *c, void *c_layout, void *d,
                   void *d_layout, const void *algorithm, void *workspace, size_t workspace_bytes,
                   void *stream)
{
    static gs_import vendor = GS_IMPORT("cublasLtMatmul");
    gs_import_choose(&vendor, __builtin_return_address(0));
    matmul_function *const other = gs_import_address(&vendor);
    if (!gs_is_handing_on) {
        gs_call call = {&vendor,     .alpha = alpha, .beta = beta, .a.data = a,
                        .b.data = b, .c.data = c,    .d.data = d};
        gs_offer offer = {.platform = GS_PLATFORM_CUDA, .stream = stream, .has_vendor = other};
        const char *const refusal =
            !handle || (workspace_bytes && (!workspace || (uintptr_t)workspace % WORKSPACE_ALIGNMENT))
                ? "an argument is bad"
                : translate(matmul, (void *[]){a_layout, b_layout, c_layout, d_layout}, &call,
                            &offer.problem);
        if (refusal)
            gs_decline_untyped(&offer, &vendor, refusal);
        else if (gs_cublas_serve(&offer, &call, MATH_DEFAULT))
            return CUBLAS_SUCCESS;
    }
    return other ? other(handle, matmul, alpha, a, a_layout, b, b_layout, beta, c, c_layout, d, d_layout,
                         algorithm, workspace, workspace_bytes, stream)
                 : CUBLAS_NOT_SUPPORTED;
}
