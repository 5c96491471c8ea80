#include "tests/host/sweep.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "library/host/host.h"

enum { GUARD_BYTES = 1 << 16, MOST_MATRICES = 700 };

typedef struct shape {
    int64_t m, n, k, batch;
} shape;

/* One for each way of cutting a call: blocks of m, n and k, parts of k, groups of a batch. */
static const shape cut_shapes[] = {{700, 29, 600, 1}, {5, 1500, 300, 1}, {1300, 3, 270, 1},
                                   {3, 3, 40000, 1},  {2, 7, 33000, 1},  {4, 5, 999, 1},
                                   {2, 1, 70, 1},     {17, 9, 9000, 2},  {150, 290, 9, 1},
                                   {9000, 4, 4, 1},   {70, 61, 130, 1},  {13, 11, 17, MOST_MATRICES}};

typedef struct matrix {
    gemmsmith_type type;
    int64_t ld, stride, count;
    char *data, *mapping;
    size_t mapped_bytes;
    int *values; /* what integer data holds, two for a complex element */
    char *pointers[MOST_MATRICES];
} matrix;

typedef struct trial {
    gemmsmith_problem problem;
    matrix a, b, c, d, bias;
    int _Complex alpha, beta;
    double scalars[2][2];
} trial;

static uint64_t seed = 1;

static int64_t draw(int64_t count)
{
    seed = seed * 6364136223846793005U + 1442695040888963407U;
    return (int64_t)((seed >> 32) * (uint64_t)count >> 32);
}

/* Rounds to nearest even. Values are 0, or normal in every type. */
static void put(gemmsmith_type type, void *data, int64_t index, double value)
{
    const union {
        float value;
        uint32_t bits;
    } single = {(float)value};
    const uint32_t size = single.bits & 0x7fffffff, sign = single.bits >> 16 & 0x8000;
    switch (gs_type_part(type)) {
    case GEMMSMITH_F32: ((float *)data)[index] = single.value; break;
    case GEMMSMITH_F64: ((double *)data)[index] = value; break;
    case GEMMSMITH_I8: ((int8_t *)data)[index] = (int8_t)value; break;
    case GEMMSMITH_I32: ((int32_t *)data)[index] = (int32_t)value; break;
    case GEMMSMITH_BF16:
        ((uint16_t *)data)[index] = (uint16_t)(sign | (size + 0x7fff + (size >> 16 & 1)) >> 16);
        break;
    default:
        ((uint16_t *)data)[index] =
            (uint16_t)(size ? sign | (size - (112U << 23) + 0xfff + (size >> 13 & 1)) >> 13 : 0);
    }
}

static void put_element(gemmsmith_type type, void *data, int _Complex value)
{
    for (int i = 0; i < gs_type_parts(type); i++)
        put(type, data, i, i ? __imag__ value : __real__ value);
}

static int _Complex complex_of(int real, int imaginary)
{
    int _Complex value = real;
    __imag__ value = imaginary;
    return value;
}

static int _Complex value_at(const matrix *x, int64_t index, gemmsmith_op op)
{
    if (!gs_type_is_complex(x->type))
        return x->values[index];
    return complex_of(x->values[2 * index], x->values[2 * index + 1] * (op == GEMMSMITH_OP_C ? -1 : 1));
}

/* The matrix ends `slack` elements before an unmapped page. */
static matrix matrix_new(gemmsmith_type type, int64_t rows, int64_t columns, int64_t batch, int64_t slack,
                         bool exact)
{
    matrix x = {.type = type, .ld = rows + draw(2) * draw(4)};
    x.stride = x.ld * columns + draw(3);
    x.count = x.stride * (batch - 1) + x.ld * (columns - 1) + rows;
    const size_t bytes = (size_t)(x.count + slack) * gs_types[type].bytes;
    x.mapped_bytes = (bytes / GUARD_BYTES + 2) * GUARD_BYTES;
    x.mapping = mmap(NULL, x.mapped_bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    mprotect(x.mapping + x.mapped_bytes - GUARD_BYTES, GUARD_BYTES, PROT_NONE);
    x.data = x.mapping + x.mapped_bytes - GUARD_BYTES - bytes;
    x.values = malloc((size_t)x.count * 2 * sizeof *x.values);
    for (int64_t i = 0; i < batch; i++)
        x.pointers[i] = x.data + i * x.stride * gs_types[type].bytes;
    for (int64_t i = 0; i < x.count * gs_type_parts(type); i++) {
        x.values[i] = type == GEMMSMITH_I8 ? (int)draw(256) - 128 : (int)draw(7) - 3;
        put(type, x.data, i, exact ? x.values[i] : x.values[i] * (1 + (double)draw(1000003) / 1000003) / 2);
    }
    return x;
}

static void trial_free(trial *t)
{
    matrix *const all[] = {&t->a, &t->b, &t->c, &t->d, &t->bias};
    for (size_t i = 0; i < GS_COUNT(all); i++) {
        munmap(all[i]->mapping, all[i]->mapped_bytes);
        free(all[i]->values);
    }
}

static gemmsmith_op draw_op(bool transposed)
{
    return !transposed ? GEMMSMITH_OP_N : draw(2) ? GEMMSMITH_OP_T : GEMMSMITH_OP_C;
}

static void draw_forms(trial *t)
{
    gemmsmith_problem *const p = &t->problem;
    if (draw(4) == 0) {
        p->batch_form = GEMMSMITH_BATCH_POINTERS;
        p->a = (gemmsmith_input){t->a.pointers, p->a.ld, 0};
        p->b = (gemmsmith_input){t->b.pointers, p->b.ld, 0};
        p->c = (gemmsmith_input){p->c.data == t->c.data ? t->c.pointers : t->d.pointers, p->c.ld, 0};
        p->d = (gemmsmith_output){t->d.pointers, p->d.ld, 0};
    }
    if (!gs_type_is_complex(p->input_type) && p->input_type != GEMMSMITH_I8) {
        p->bias = draw(8) ? NULL : t->bias.data;
        p->activation = draw(8) ? GEMMSMITH_ACTIVATION_NONE : GEMMSMITH_ACTIVATION_RELU;
    }
}

static void trial_init(trial *t, gemmsmith_type type, gs_layout layout, shape s, int64_t slack, bool exact)
{
    const bool trans_a = gs_layout_trans_a(layout), trans_b = gs_layout_trans_b(layout);
    const gemmsmith_type compute = gs_types[type].compute;
    const gemmsmith_type output = gs_types[type].bytes == 2 && draw(2) ? type : compute;
    t->a = matrix_new(type, trans_a ? s.k : s.m, trans_a ? s.m : s.k, s.batch, slack, exact);
    t->b = matrix_new(type, trans_b ? s.n : s.k, trans_b ? s.k : s.n, s.batch, slack, exact);
    t->c = matrix_new(output, s.m, s.n, s.batch, slack, exact);
    t->d = matrix_new(output, s.m, s.n, s.batch, slack, exact);
    t->bias = matrix_new(output, s.m, 1, 1, slack, exact);
    t->alpha = draw(2) ? 1 : draw(8) ? -3 : 0;
    t->beta = (int)draw(4);
    if (gs_type_is_complex(type)) {
        t->alpha += complex_of(0, draw(3) ? 0 : 2);
        t->beta += complex_of(0, draw(3) ? 0 : -1);
    }
    put_element(compute, t->scalars[0], t->alpha);
    put_element(compute, t->scalars[1], t->beta);
    const matrix *const c = draw(4) ? &t->d : &t->c;
    t->problem = (gemmsmith_problem){.input_type = type,
                                     .output_type = output,
                                     .trans_a = draw_op(trans_a),
                                     .trans_b = draw_op(trans_b),
                                     .m = s.m,
                                     .n = s.n,
                                     .k = s.k,
                                     .batch = s.batch,
                                     .alpha = &t->scalars[0],
                                     .beta = &t->scalars[1],
                                     .a = {t->a.data, t->a.ld, t->a.stride},
                                     .b = {t->b.data, t->b.ld, t->b.stride},
                                     .c = {c->data, c->ld, c->stride},
                                     .d = {t->d.data, t->d.ld, t->d.stride}};
    draw_forms(t);
}

static int _Complex expected_at(const trial *t, int64_t index)
{
    const gemmsmith_problem *const p = &t->problem;
    const int64_t l = index / t->d.stride, j = index % t->d.stride / t->d.ld,
                  i = index % t->d.stride % t->d.ld;
    if (i >= p->m || j >= p->n)
        return value_at(&t->d, index, GEMMSMITH_OP_N);
    const int64_t a = l * t->a.stride + i * (p->trans_a ? t->a.ld : 1);
    const int64_t b = l * t->b.stride + j * (p->trans_b ? 1 : t->b.ld);
    const int64_t a_step = p->trans_a ? 1 : t->a.ld, b_step = p->trans_b ? t->b.ld : 1;
    int _Complex sum = 0;
    for (int64_t step = 0; step < p->k; step++)
        sum +=
            value_at(&t->a, a + step * a_step, p->trans_a) * value_at(&t->b, b + step * b_step, p->trans_b);
    const matrix *const c = p->c.data == p->d.data ? &t->d : &t->c;
    sum = t->alpha * sum + t->beta * value_at(c, l * c->stride + j * c->ld + i, GEMMSMITH_OP_N);
    sum += p->bias ? t->bias.values[i] : 0;
    return p->activation && __real__ sum < 0 ? 0 : sum;
}

/* Zero may have either sign. */
static bool holds(gemmsmith_type type, const char *found, int expected)
{
    const size_t bytes = gs_types[type].bytes;
    char stored[sizeof(double)] __attribute__((aligned));
    put(type, stored, 0, expected);
    if (memcmp(found, stored, bytes) == 0)
        return true;
    stored[bytes - 1] = (char)0x80;
    return expected == 0 && type != GEMMSMITH_I32 && memcmp(found, stored, bytes) == 0;
}

static bool has_expected(const trial *t)
{
    const gemmsmith_type part = gs_type_part(t->d.type);
    for (int64_t i = 0; i < t->d.count; i++) {
        const int _Complex expected = expected_at(t, i);
        const char *const found = t->d.data + i * gs_types[t->d.type].bytes;
        if (!holds(part, found, __real__ expected) ||
            (part != t->d.type && !holds(part, found + gs_types[part].bytes, __imag__ expected)))
            return false;
    }
    return true;
}

static bool accepts(const gs_kernel *kernel, gs_layout layout, shape s)
{
    const gs_query query = {s.m, s.n, s.k, s.batch, .type = (gemmsmith_type)kernel->type, .layout = layout};
    return gs_host_accepts(kernel, &query);
}

static bool report(bool passed, const gs_solution *solution, gs_layout layout, shape s, const char *fault)
{
    if (!passed)
        printf("# %s, %s: %s %ldx%ldx%ld, batch %ld: %s\n", solution->catalog->header->arch,
               solution->kernel->name, gs_layout_names[layout], s.m, s.n, s.k, s.batch, fault);
    return passed;
}

static bool is_exact(const gs_solution *solution, gs_layout layout, shape s)
{
    if (!accepts(solution->kernel, layout, s))
        return true;
    trial t;
    trial_init(&t, (gemmsmith_type)solution->kernel->type, layout, s, 0, true);
    const bool passed = gs_host_run(&t.problem, solution) == GEMMSMITH_SUCCESS && has_expected(&t);
    trial_free(&t);
    return report(passed, solution, layout, s, "wrong result");
}

bool sweep_is_exact(const gs_solution *solution)
{
    gs_host_set_threads(3);
    for (int64_t m = 1; m <= solution->kernel->tile_m + 2; m++)
        for (int64_t n = 1; n <= 10; n++)
            if (!is_exact(solution, (gs_layout)draw(GS_LAYOUT_ANY),
                          (shape){m, n < 9 ? n : 9 + draw(24), 1 + draw(2 + draw(50)), 1}))
                return false;
    for (size_t i = 0; i < GS_COUNT(cut_shapes); i++)
        for (int layout = 0; layout < GS_LAYOUT_ANY; layout++)
            if (!is_exact(solution, (gs_layout)layout, cut_shapes[i]))
                return false;
    return true;
}

static bool is_reproducible(const gs_solution *solution, gs_layout layout, shape s)
{
    static const int thread_counts[] = {1, 2, 3, 16};
    const uint64_t start = seed;
    trial trials[GS_COUNT(thread_counts)];
    bool passed = true;
    for (size_t i = 0; i < GS_COUNT(trials); i++) {
        seed = start;
        trial *const t = &trials[i];
        trial_init(t, (gemmsmith_type)solution->kernel->type, layout, s, 5 * (int64_t)i, false);
        gs_host_set_threads(thread_counts[i]);
        passed &= gs_host_run(&t->problem, solution) == GEMMSMITH_SUCCESS &&
                  memcmp(t->d.data, trials->d.data, (size_t)t->d.count * gs_types[t->d.type].bytes) == 0;
    }
    for (size_t i = 0; i < GS_COUNT(trials); i++)
        trial_free(&trials[i]);
    return report(passed, solution, layout, s, "the bits vary");
}

bool sweep_is_reproducible(const gs_solution *solution)
{
    for (size_t i = 0; i < GS_COUNT(cut_shapes); i++) {
        const gs_layout layout = (gs_layout)draw(GS_LAYOUT_ANY);
        if (accepts(solution->kernel, layout, cut_shapes[i]) &&
            !is_reproducible(solution, layout, cut_shapes[i]))
            return false;
    }
    return true;
}
