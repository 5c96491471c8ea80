/* Computes what a call should give, from operands widened to double. */
#include "clients/common/reference.h"

#include <dlfcn.h>
#include <math.h>

#include "clients/common/element.h"

/* The tile that is multiplied at once, and the k and the work up to which long double is always used. */
enum { BLOCK_K = 1024, BLOCK_LINES = 1024, SHORT_K = 16, SMALL_WORK = 1 << 18, LEAST_SAMPLE = 4 };

/* GELU magnifies an error by at most its slope, and its own evaluation may cost this many roundoffs. */
static const double gelu_slope = 1.13, gelu_roundings = 16;

typedef void cblas_dgemm_call(int order, int trans_a, int trans_b, int m, int n, int k, double alpha,
                              const double *a, int lda, const double *b, int ldb, double beta, double *c,
                              int ldc);

/* One of op(A) and op(B), as lines along k: rows of the one, columns of the other. */
typedef struct side {
    gs_view view;
    int64_t line_step, k_step, stride;
    bool conjugated;
    /* A complex row of A becomes two real lines, one for each part of the product. */
    int copies;
    double *values, *magnitudes;
} side;

typedef struct product {
    gs_reference *reference;
    const gs_format *input;
    bool extended;
    side a, b;
    gs_view c, bias;
    double *sums, *magnitudes; /* of a block */
    long double *long_sums;
} product;

typedef struct block {
    const int64_t *rows, *columns;
    int row_count, column_count;
    int64_t matrix;
} block;

static cblas_dgemm_call *openblas_dgemm;

bool gs_reference_start(GError **error)
{
    static gsize once;
    if (g_once_init_enter(&once)) {
        void *const library = dlopen("libopenblas.so.0", RTLD_NOW | RTLD_LOCAL);
        openblas_dgemm = library ? dlsym(library, "cblas_dgemm") : NULL;
        g_once_init_leave(&once, 1);
    }
    return openblas_dgemm ||
           gs_fail(error, GS_FAULT_INPUT, "checking results needs OpenBLAS: libopenblas.so.0 was not found");
}

/* Double has no wider type in OpenBLAS. Its own error is far inside the bound except for a short k. */
static bool is_extended(const gs_reference *reference)
{
    const int64_t k = reference->shape.k;
    const double work = (double)reference->rows.count * (double)reference->columns.count *
                        (double)reference->matrices.count * (double)k;
    return gs_formats[reference->shape.type].number == GEMMSMITH_F64 &&
           (reference->rules.extended || k <= SHORT_K || work <= SMALL_WORK);
}

/* A fixed model in nanoseconds, so that the same call always gets the same sample. A reference is computed
 * once, often in the background; fetching and judging recur for each contender, while a GPU waits. */
static bool is_affordable(const gs_reference *reference)
{
    static const struct {
        double computing, judging;
    } budgets[] = {[GS_EFFORT_GLANCE] = {3e6, 1e6},
                   [GS_EFFORT_SAMPLE] = {5e7, 3e6},
                   [GS_EFFORT_NORMAL] = {2e9, 1e9},
                   [GS_EFFORT_FULL] = {INFINITY, INFINITY}};
    const double rows = (double)reference->rows.count, columns = (double)reference->columns.count;
    const double matrices = (double)reference->matrices.count;
    const double k = (double)reference->shape.k, parts = gs_formats[reference->shape.type].parts;
    const double multiplying = rows * columns * k * parts * parts * (is_extended(reference) ? 1 : 0.08);
    const double computing = multiplying + parts * (3 * (rows + columns) * k + 20 * rows * columns);
    const double judging = 10000 + columns * ((double)reference->shape.m * 0.5 + parts * 15 * rows);
    return matrices * computing <= budgets[reference->rules.effort].computing &&
           matrices * judging <= budgets[reference->rules.effort].judging;
}

static void spread(gs_indices *indices, int64_t size)
{
    uint64_t random = (uint64_t)size;
    indices->at = g_new(int64_t, (size_t)indices->count);
    const double width = (double)size / (double)indices->count;
    for (int64_t i = 0; i < indices->count; i++) {
        const int64_t low = (int64_t)((double)i * width), high = (int64_t)((double)(i + 1) * width);
        indices->at[i] = i == 0                    ? 0
                         : i == indices->count - 1 ? size - 1
                                                   : gs_random_between(&random, low, MAX(high - 1, low));
    }
}

static void choose_sample(gs_reference *reference)
{
    const gs_shape *const shape = &reference->shape;
    gs_indices *const axes[] = {&reference->rows, &reference->columns, &reference->matrices};
    const int64_t sizes[] = {shape->m, shape->n, shape->batch};
    for (size_t i = 0; i < GS_COUNT(axes); i++)
        axes[i]->count = sizes[i];
    while (!is_affordable(reference)) {
        gs_indices *longest = axes[0];
        for (size_t i = 1; i < GS_COUNT(axes); i++)
            longest = axes[i]->count > longest->count ? axes[i] : longest;
        if (longest->count <= LEAST_SAMPLE)
            break;
        longest->count = longest->count * 4 / 5;
    }
    for (size_t i = 0; i < GS_COUNT(axes); i++)
        spread(axes[i], sizes[i]);
}

static side side_of(const gs_shape *shape, gs_operand operand, gs_view view, int64_t lines)
{
    const gs_extent extent = gs_shape_extent(shape, operand);
    const gemmsmith_op op = operand == GS_A ? shape->trans_a : shape->trans_b;
    const bool k_is_contiguous = (op == GEMMSMITH_OP_N) == (operand == GS_B);
    const int parts = gs_formats[shape->type].parts, copies = operand == GS_A ? parts : 1;
    const size_t elements = (size_t)(MIN(lines, BLOCK_LINES) * MIN(shape->k, BLOCK_K));
    return (side){
        .view = view,
        .line_step = k_is_contiguous ? extent.ld : 1,
        .k_step = k_is_contiguous ? 1 : extent.ld,
        .stride = extent.stride,
        .conjugated = op == GEMMSMITH_OP_C,
        .copies = copies,
        .values = g_new(double, elements *(size_t)(parts * copies)),
        .magnitudes = g_new(double, elements),
    };
}

/* Widens `depth` elements of a line, from the one at `start`, into slot `slot` of the side's block. */
static void gather_line(const side *from, const gs_format *input, int64_t start, int depth, int64_t slot)
{
    const int64_t period = from->view.period, step = from->k_step % period;
    double *const values = from->values + slot * depth * input->parts * from->copies;
    double *const magnitudes = from->magnitudes + slot * depth;
    int64_t at = (from->view.first + start) % period;
    for (int64_t i = 0; i < depth; i++, at += at < period - step ? step : step - period) {
        const double real = gs_number_load(input->number, from->view.data, at * input->parts);
        values[i * input->parts] = real;
        magnitudes[i] = fabs(real);
        if (input->parts == 1)
            continue;
        const double imaginary =
            (from->conjugated ? -1 : 1) * gs_number_load(input->number, from->view.data, 2 * at + 1);
        magnitudes[i] = hypot(real, imaginary);
        values[2 * i + 1] = from->copies == 2 ? -imaginary : imaginary;
        if (from->copies == 2) {
            values[2 * (depth + i)] = imaginary;
            values[2 * (depth + i) + 1] = real;
        }
    }
}

static void gather(const side *from, const gs_format *input, const int64_t *lines, int count, int64_t matrix,
                   int64_t first_k, int depth)
{
    for (int i = 0; i < count; i++)
        gather_line(from, input, matrix * from->stride + lines[i] * from->line_step + first_k * from->k_step,
                    depth, i);
}

static void add_dots(const double *a, const double *b, int m, int n, int k, double *sums)
{
    enum { COLUMN_MAJOR = 102, NO_TRANS = 111, TRANS = 112 };
    openblas_dgemm(COLUMN_MAJOR, TRANS, NO_TRANS, m, n, k, 1, a, k, b, k, 1, sums, m);
}

static void add_long_dots(const double *a, const double *b, int64_t m, int64_t n, int64_t k,
                          long double *sums)
{
    for (int64_t j = 0; j < n; j++) {
        for (int64_t i = 0; i < m; i++) {
            long double sum = 0;
            for (int64_t l = 0; l < k; l++)
                sum += (long double)a[i * k + l] * b[j * k + l];
            sums[j * m + i] += sum;
        }
    }
}

static void multiply(const product *self, const block *at, int64_t k)
{
    const int parts = self->input->parts, m = at->row_count, n = at->column_count;
    const size_t elements = (size_t)m * (size_t)n;
    memset(self->magnitudes, 0, elements * sizeof(double));
    if (self->extended)
        memset(self->long_sums, 0, elements * (size_t)parts * sizeof(long double));
    else
        memset(self->sums, 0, elements * (size_t)parts * sizeof(double));
    for (int64_t first = 0; first < k; first += BLOCK_K) {
        const int depth = (int)MIN(k - first, BLOCK_K);
        gather(&self->a, self->input, at->rows, m, at->matrix, first, depth);
        gather(&self->b, self->input, at->columns, n, at->matrix, first, depth);
        add_dots(self->a.magnitudes, self->b.magnitudes, m, n, depth, self->magnitudes);
        if (self->extended)
            add_long_dots(self->a.values, self->b.values, m * parts, n, depth * parts, self->long_sums);
        else
            add_dots(self->a.values, self->b.values, m * parts, n, depth * parts, self->sums);
    }
}

/* A scalar as the call sees it. */
typedef struct scalar {
    double parts[2], size;
} scalar;

static scalar scalar_of(const gs_format *compute, const double given[2])
{
    scalar value = {0};
    for (int part = 0; part < compute->parts; part++)
        value.parts[part] = gs_number_round(compute->number, given[part]);
    value.size = hypot(value.parts[0], value.parts[1]);
    return value;
}

static inline void add_scaled(long double *total, const scalar *factor, long double real,
                              long double imaginary, int parts)
{
    total[0] += factor->parts[0] * real;
    if (parts == 2) {
        total[0] -= factor->parts[1] * imaginary;
        total[1] += factor->parts[0] * imaginary + factor->parts[1] * real;
    }
}

/* Rule 1: the error allowed is relative * (|alpha| |A||B| + |beta||C|) + underflow. */
typedef struct allowance {
    double roundoff, relative, underflow;
} allowance;

static allowance allowance_of(const gs_reference *reference, const gs_format *compute, double alpha)
{
    if (!compute->digits)
        return (allowance){0};
    const gemmsmith_type type = reference->shape.type;
    const double k = (double)reference->shape.k;
    const double roundings = reference->rules.random_signs ? fmin(k + 4, sqrt(k) + 16) : k + 4;
    const double factor = compute->parts == 2 ? 3 : gs_types[type].bytes == 2 ? 2 : 1;
    const double lost = type == GEMMSMITH_BF16 ? ldexp(1, compute->min_exponent) : gs_format_tiniest(compute);
    return (allowance){.roundoff = ldexp(factor, -compute->digits),
                       .relative = factor * ldexp(roundings, -compute->digits),
                       .underflow = factor * (k + 4) * fmax(alpha, 1) * lost};
}

/* What turns sums into results. */
typedef struct finisher {
    const gs_format *compute;
    gemmsmith_type output; /* of each part */
    scalar alpha, beta;
    allowance allowed;
} finisher;

static finisher finisher_of(const gs_reference *reference)
{
    const gs_shape *const shape = &reference->shape;
    finisher made = {.compute = &gs_formats[gs_types[shape->type].compute],
                     .output = gs_formats[gs_shape_output_type(shape)].number};
    made.alpha = scalar_of(made.compute, shape->alpha);
    made.beta = scalar_of(made.compute, shape->beta);
    made.allowed = allowance_of(reference, made.compute, made.alpha.size);
    return made;
}

/* Adds a scaled element of C or the bias to `value`, and returns the size of what it added. */
static inline double add_element(long double *value, const finisher *by, const scalar *factor,
                                 const gs_view *from, int64_t element)
{
    const int parts = by->compute->parts;
    const int64_t index = (from->first + element) % from->period * parts;
    const double real = gs_number_load(by->output, from->data, index);
    const double imaginary = parts == 2 ? gs_number_load(by->output, from->data, index + 1) : 0;
    add_scaled(value, factor, real, imaginary, parts);
    return factor->size * (parts == 2 ? hypot(real, imaginary) : fabs(real));
}

static void activate(gemmsmith_activation activation, const allowance *allowed, long double *value,
                     double *bound)
{
    const long double x = *value;
    if (activation == GEMMSMITH_ACTIVATION_RELU && x < 0)
        *value = 0;
    if (activation != GEMMSMITH_ACTIVATION_GELU)
        return;
    /* x (1 + tanh z) / 2, in the form that does not cancel. At -Inf it is NaN, but its limit is 0. */
    const double z = (double)(M_2_SQRTPI * M_SQRT1_2 * x * (1 + 0.044715L * x * x));
    *value = x == -INFINITY ? 0 : x / (1 + (long double)exp(-2 * z));
    *bound = gelu_slope * *bound + gelu_roundings * allowed->roundoff * fabs((double)x);
}

/* Computes a block, whose first element is number `first` of the reference. */
static void compute_block(const product *self, const finisher *by, const block *at, int64_t first)
{
    static const scalar one = {{1, 0}, 1};
    const gs_reference *const reference = self->reference;
    const gs_shape *const shape = &reference->shape;
    const gs_extent of_c = gs_shape_extent(shape, GS_C);
    const int parts = by->compute->parts;
    multiply(self, at, by->alpha.size == 0 ? 0 : shape->k);
    for (int64_t j = 0; j < at->column_count; j++) {
        const int64_t column = at->matrix * of_c.stride + at->columns[j] * of_c.ld;
        for (int64_t i = 0; i < at->row_count; i++) {
            const int64_t from = j * at->row_count + i, to = first + j * reference->rows.count + i;
            const int64_t real = from * parts, imaginary = real + parts - 1;
            long double *const value = &reference->values[to * parts];
            if (self->extended)
                add_scaled(value, &by->alpha, self->long_sums[real], self->long_sums[imaginary], parts);
            else
                add_scaled(value, &by->alpha, self->sums[real], self->sums[imaginary], parts);
            double magnitude = by->alpha.size * self->magnitudes[from];
            if (by->beta.size != 0)
                magnitude += add_element(value, by, &by->beta, &self->c, column + at->rows[i]);
            if (shape->has_bias)
                magnitude += add_element(value, by, &one, &self->bias, at->rows[i]);
            const bool can_overflow = by->compute->digits && (magnitude > by->compute->max ||
                                                              self->magnitudes[from] > by->compute->max);
            reference->bounds[to] =
                can_overflow ? INFINITY : by->allowed.relative * magnitude + by->allowed.underflow;
            activate(shape->activation, &by->allowed, value, &reference->bounds[to]);
        }
    }
}

static void compute_all(const product *self)
{
    const gs_indices *const rows = &self->reference->rows, *const columns = &self->reference->columns;
    const finisher by = finisher_of(self->reference);
    for (int64_t matrix = 0; matrix < self->reference->matrices.count; matrix++) {
        for (int64_t j = 0; j < columns->count; j += BLOCK_LINES) {
            for (int64_t i = 0; i < rows->count; i += BLOCK_LINES) {
                const block at = {.rows = rows->at + i,
                                  .columns = columns->at + j,
                                  .row_count = (int)MIN(rows->count - i, BLOCK_LINES),
                                  .column_count = (int)MIN(columns->count - j, BLOCK_LINES),
                                  .matrix = self->reference->matrices.at[matrix]};
                compute_block(self, &by, &at, (matrix * columns->count + j) * rows->count + i);
            }
        }
    }
}

static void compute_reference(gs_reference *reference, const gs_inputs *inputs)
{
    const gs_shape *const shape = &reference->shape;
    const size_t elements =
        (size_t)(MIN(reference->rows.count, BLOCK_LINES) * MIN(reference->columns.count, BLOCK_LINES));
    const product self = {
        .reference = reference,
        .input = &gs_formats[shape->type],
        .extended = is_extended(reference),
        .a = side_of(shape, GS_A, inputs->a, reference->rows.count),
        .b = side_of(shape, GS_B, inputs->b, reference->columns.count),
        .c = inputs->c,
        .bias = inputs->bias,
        .sums = g_new(double, 2 * elements),
        .magnitudes = g_new(double, elements),
        .long_sums = g_new(long double, 2 * elements),
    };
    compute_all(&self);
    void *const scratch[] = {self.a.values, self.a.magnitudes, self.b.values, self.b.magnitudes,
                             self.sums,     self.magnitudes,   self.long_sums};
    for (size_t i = 0; i < GS_COUNT(scratch); i++)
        g_free(scratch[i]);
}

gs_reference *gs_reference_new(const gs_shape *shape, const gs_inputs *inputs, gs_rules rules, GError **error)
{
    if (!gs_reference_start(error))
        return NULL;
    g_autoptr(gs_reference) reference = g_new(gs_reference, 1);
    *reference = (gs_reference){.shape = *shape, .rules = rules};
    choose_sample(reference);
    const size_t elements =
        (size_t)(reference->rows.count * reference->columns.count * reference->matrices.count);
    reference->values = g_try_new0(long double, elements *(size_t)gs_formats[shape->type].parts + 1);
    reference->bounds = g_try_new(double, elements + 1);
    if (!reference->values || !reference->bounds) {
        gs_fail(error, GS_FAULT_INPUT, "there is not enough memory to check %zu elements", elements);
        return NULL;
    }
    compute_reference(reference, inputs);
    return g_steal_pointer(&reference);
}

void gs_reference_free(gs_reference *reference)
{
    g_free(reference->rows.at);
    g_free(reference->columns.at);
    g_free(reference->matrices.at);
    g_free(reference->values);
    g_free(reference->bounds);
    g_free(reference);
}
