/* What the library and the tools know about element types. */
#ifndef GS_TYPES_H
#define GS_TYPES_H

#include <stdbool.h>

#include "gemmsmith.h"

#define GS_COUNT(array) (sizeof(array) / sizeof *(array))
#define GS_INLINE static inline __attribute__((always_inline))
#define GS_HASH_MULTIPLIER 0x9e3779b97f4a7c15ULL /* 2^64 over the golden ratio */

enum { GS_INPUT_TYPE_COUNT = GEMMSMITH_I8 + 1, GS_TYPE_COUNT = GEMMSMITH_I32 + 1 };

typedef struct gs_type_info {
    const char *letter;     /* as in --type and in YAML */
    const char *name;       /* as in messages */
    const char *kernel_tag; /* as in kernel names */
    uint32_t bytes;
    gemmsmith_type compute;
} gs_type_info;

extern const gs_type_info gs_types[GS_TYPE_COUNT];

/* Finds an input type by its letter or name, in any letter case. */
bool gs_type_parse(const char *text, gemmsmith_type *type);

/* Whether a scalar in host memory, of the problem's compute type, equals `value`. */
static inline bool gs_scalar_is(const gemmsmith_problem *problem, const void *scalar, int value)
{
    switch (gs_types[problem->input_type].compute) {
    case GEMMSMITH_F64: return *(const double *)scalar == value;
    case GEMMSMITH_I32: return *(const int32_t *)scalar == value;
    case GEMMSMITH_C32: return *(const float _Complex *)scalar == (float)value;
    case GEMMSMITH_C64: return *(const double _Complex *)scalar == value;
    default: return *(const float *)scalar == (float)value;
    }
}

/* The same for alpha or beta wherever they are: nothing is known of scalars on the device. */
static inline bool gs_scalar_is_known(const gemmsmith_problem *problem, const void *scalar, int value)
{
    return problem->scalar_location == GEMMSMITH_SCALARS_ON_HOST && gs_scalar_is(problem, scalar, value);
}

static inline bool gs_type_is_complex(gemmsmith_type type)
{
    return type == GEMMSMITH_C32 || type == GEMMSMITH_C64;
}

/* The type of a complex type's two parts; any other type is its own. */
static inline gemmsmith_type gs_type_part(gemmsmith_type type)
{
    return type == GEMMSMITH_C32 ? GEMMSMITH_F32 : type == GEMMSMITH_C64 ? GEMMSMITH_F64 : type;
}

/* The real numbers in an element. */
static inline int gs_type_parts(gemmsmith_type type)
{
    return gs_type_is_complex(type) ? 2 : 1;
}

/* What a call has beyond a plain or strided product. */
typedef enum gs_form {
    GS_FORM_POINTERS = 1 << 0,
    GS_FORM_DEVICE_SCALARS = 1 << 1,
    GS_FORM_BIAS = 1 << 2,
    GS_FORM_ACTIVATION = 1 << 3
} gs_form;

static inline uint32_t gs_forms_of(const gemmsmith_problem *problem)
{
    return (problem->batch_form == GEMMSMITH_BATCH_POINTERS ? GS_FORM_POINTERS : 0) |
           (problem->scalar_location == GEMMSMITH_SCALARS_ON_DEVICE ? GS_FORM_DEVICE_SCALARS : 0) |
           (problem->bias ? GS_FORM_BIAS : 0) | (problem->activation ? GS_FORM_ACTIVATION : 0);
}

/* The transposes that a kernel is built for. */
typedef enum gs_layout { GS_LAYOUT_NN, GS_LAYOUT_NT, GS_LAYOUT_TN, GS_LAYOUT_TT, GS_LAYOUT_ANY } gs_layout;

extern const char *const gs_layout_names[GS_LAYOUT_ANY + 1];

static inline gs_layout gs_layout_of(gemmsmith_op trans_a, gemmsmith_op trans_b)
{
    return (gs_layout)((trans_a != GEMMSMITH_OP_N ? 2 : 0) + (trans_b != GEMMSMITH_OP_N ? 1 : 0));
}

static inline bool gs_layout_trans_a(gs_layout layout)
{
    return layout == GS_LAYOUT_TN || layout == GS_LAYOUT_TT;
}

static inline bool gs_layout_trans_b(gs_layout layout)
{
    return layout == GS_LAYOUT_NT || layout == GS_LAYOUT_TT;
}

static inline int64_t gs_ceil_div(int64_t value, int64_t divisor)
{
    return value / divisor + (value % divisor != 0);
}

static inline int64_t gs_round_up(int64_t value, int64_t multiple)
{
    return gs_ceil_div(value, multiple) * multiple;
}

static inline int64_t gs_min(int64_t left, int64_t right)
{
    return left < right ? left : right;
}

static inline int64_t gs_max(int64_t left, int64_t right)
{
    return left > right ? left : right;
}

#endif
