#include "clients/sim/operations.h"

#include "clients/sim/numbers.h"

#include <float.h>
#include <glib.h>

static uint32_t reverse_bits(uint32_t value)
{
    uint32_t reversed = 0;
    for (unsigned i = 0; i < 32; i++)
        reversed |= (value >> i & 1) << (31 - i);
    return reversed;
}

static uint32_t permute_bytes(uint64_t bytes, uint32_t selectors)
{
    uint32_t result = 0;
    for (unsigned i = 0; i < 32; i += 8) {
        const unsigned selector = selectors >> i & 255;
        const uint64_t byte = selector < 8    ? bytes >> 8 * selector
                              : selector < 12 ? -(bytes >> (16 * (selector - 8) + 15) & 1)
                                              : -(uint64_t)(selector > 12);
        result |= (uint32_t)(byte & 255) << i;
    }
    return result;
}

static uint32_t truth_table(uint32_t a, uint32_t b, uint32_t c, unsigned table)
{
    uint32_t result = 0;
    for (unsigned row = 0; row < 8; row++)
        if (table >> row & 1)
            result |= (row & 4 ? a : ~a) & (row & 2 ? b : ~b) & (row & 1 ? c : ~c);
    return result;
}

static int64_t signed_field(int64_t value, unsigned first, unsigned bits)
{
    return sign_extend((uint64_t)(value >> first), MIN(bits, 64));
}

static int64_t i24(uint32_t value)
{
    return sign_extend(value, 24);
}

static uint64_t u24(uint32_t value)
{
    return value & 0xffffff;
}

static double saturate(double value, double least, double most)
{
    return isnan(value) ? 0 : CLAMP(value, least, most);
}

/* These order -0 below +0, and prefer a number to NaN. */
static double larger(double a, double b)
{
    return a == b ? (signbit(a) ? b : a) : fmax(a, b);
}

static double smaller(double a, double b)
{
    return -larger(-a, -b);
}

static bool in_class(double value, double least_normal, bool quiet, uint32_t classes)
{
    if (isnan(value))
        return classes >> quiet & 1;
    const unsigned rank = isinf(value) ? 3 : fabs(value) >= least_normal ? 2 : value != 0;
    return classes >> (signbit(value) ? 5 - rank : 6 + rank) & 1;
}

/* The older multiply-add rounds twice and knows no subnormals. */
static float unfused(float a, float b, float c)
{
    const float product = flush_below(flush_below(a, FLT_MIN) * flush_below(b, FLT_MIN), FLT_MIN);
    return flush_below(product + flush_below(c, FLT_MIN), FLT_MIN);
}

static float dot_f16(uint32_t a, uint32_t b, float c, bool flush)
{
    const float least = flush ? 0x1p-14F : 0;
    double sum = flush_below(c, FLT_MIN);
    for (unsigned i = 0; i < 32; i += 16)
        sum += (double)flush_below(f16_value(a >> i), least) * flush_below(f16_value(b >> i), least);
    return (float)sum;
}

static float dot_bf16(uint32_t a, uint32_t b, float c)
{
    double sum = flush_below(c, FLT_MIN);
    for (unsigned i = 0; i < 32; i += 16)
        sum += (double)flush_below(bf16_value(a >> i), FLT_MIN) * flush_below(bf16_value(b >> i), FLT_MIN);
    return flush_below((float)sum, FLT_MIN);
}

static uint32_t dot_integer(uint32_t a, uint32_t b, uint32_t sum, unsigned bits, unsigned signs)
{
    for (unsigned i = 0; i < 32; i += bits) {
        const uint64_t x = a >> i & low_bits(bits), y = b >> i & low_bits(bits);
        sum += (uint32_t)(signs & 1 ? (uint64_t)sign_extend(x, bits) : x) *
               (uint32_t)(signs & 2 ? (uint64_t)sign_extend(y, bits) : y);
    }
    return sum;
}

static uint32_t add_with_carry(uint64_t sum, uint8_t *carry)
{
    *carry = sum >> 32 != 0;
    return (uint32_t)sum;
}

static int64_t add_with_overflow(int64_t sum, uint8_t *overflow)
{
    *overflow = sum != (int32_t)sum;
    return sum;
}

static uint64_t add_wide(uint64_t a, uint64_t b, uint8_t *carry)
{
    *carry = a + b < a;
    return a + b;
}

#define RELATION (a < b ? LESS : a == b ? EQUAL : a > b ? GREATER : UNORDERED)
#define COMPARE *flag = (RELATION & x->parameter) != 0
#define MEDIAN MAX(MIN(a, b), MIN(MAX(a, b), c))

#include "clients/sim/operation_table.h"

#define VALUE_NONE(bits) 0
#define VALUE_U16(bits) ((uint32_t)(uint16_t)(bits))
#define VALUE_I16(bits) ((int32_t)(int16_t)(bits))
#define VALUE_F16(bits) ((double)f16_value(bits))
#define VALUE_U32(bits) ((uint32_t)(bits))
#define VALUE_I32(bits) ((int32_t)(bits))
#define VALUE_F32(bits) f32_value(bits)
#define VALUE_U64(bits) (bits)
#define VALUE_I64(bits) ((int64_t)(bits))
#define VALUE_F64(bits) f64_value(bits)
#define BITS_NONE(value) (uint8_t)(value)
#define BITS_U16(value) (uint16_t)(value)
#define BITS_I16(value) (uint16_t)(int16_t)(value)
#define BITS_F16(value) f16_bits((double)(value))
#define BITS_U32(value) (uint32_t)(value)
#define BITS_I32(value) (uint32_t)(int32_t)(value)
#define BITS_F32(value) f32_bits((float)(value))
#define BITS_U64(value) (uint64_t)(value)
#define BITS_I64(value) (uint64_t)(value)
#define BITS_F64(value) f64_bits((double)(value))

#define DEFINE(id, aliases, D, A, B, C, traits, expression)                     \
    static void apply_##id(sim_lanes *x, unsigned count)                        \
    {                                                                           \
        for (size_t lane = 0; lane < count; lane++) {                           \
            G_GNUC_UNUSED const __auto_type a = VALUE_##A(x->sources[0][lane]); \
            G_GNUC_UNUSED const __auto_type b = VALUE_##B(x->sources[1][lane]); \
            G_GNUC_UNUSED const __auto_type c = VALUE_##C(x->sources[2][lane]); \
            G_GNUC_UNUSED uint8_t *const flag = &x->flags[lane];                \
            x->results[lane] = BITS_##D(expression);                            \
        }                                                                       \
    }
#define DEFINE_FUSED(...) WITH_HOST_FMA DEFINE(__VA_ARGS__)
#define ROW(id, aliases, D, A, B, C, traits, expression) {#id " " aliases, apply_##id, D, {A, B, C}, traits},

OPERATIONS(DEFINE)
FUSED_OPERATIONS(DEFINE_FUSED)

static const sim_operation operations[] = {OPERATIONS(ROW) FUSED_OPERATIONS(ROW)};

static void *index_by_name(void *unused G_GNUC_UNUSED)
{
    GHashTable *rows = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(operations); i++) {
        g_autofree char **names = g_strsplit(operations[i].names, " ", 0);
        for (char **name = names; *name; name++)
            g_hash_table_insert(rows, *name, GSIZE_TO_POINTER(i + 1));
    }
    return rows;
}

const sim_operation *sim_operation_find(const char *name)
{
    static GOnce once = G_ONCE_INIT;
    GHashTable *rows = g_once(&once, index_by_name, NULL);
    size_t row = GPOINTER_TO_SIZE(g_hash_table_lookup(rows, name));
    if (!row && name[0] && name[1] == '_' && name[2])
        row = GPOINTER_TO_SIZE(g_hash_table_lookup(rows, name + 2));
    return row ? &operations[row - 1] : NULL;
}
