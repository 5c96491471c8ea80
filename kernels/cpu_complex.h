/* Complex arithmetic on vectors of whole elements. A tile sums A times B's real parts, and A times its
 * imaginary parts, apart. Signs come in only afterwards, so one loop serves every conjugation. */

typedef real word VECTOR(2);

#define ONE ((word){1, 0})
#define IS_SCALED(args) \
    (PART((args)->alpha, 0) != 1 || PART((args)->alpha, 1) != 0 || (args)->conjugates & GS_CONJUGATES_A)

#define DEFINE_COMPLEX(lanes)                                                                          \
    ATOM v##lanes complex##lanes(real real_part, real imaginary_part)                                  \
    {                                                                                                  \
        v##lanes x = real_part;                                                                        \
        x.odd = imaginary_part;                                                                        \
        return x;                                                                                      \
    }                                                                                                  \
    ATOM v##lanes swap##lanes(v##lanes x)                                                              \
    {                                                                                                  \
        v##lanes y = x;                                                                                \
        y.even = x.odd, y.odd = x.even;                                                                \
        return y;                                                                                      \
    }                                                                                                  \
    ATOM v##lanes part##lanes(v##lanes x, int part)                                                    \
    {                                                                                                  \
        x.even = x.odd = part ? x.odd : x.even;                                                        \
        return x;                                                                                      \
    }                                                                                                  \
    /* The product, or where A is conjugated, the product's conjugate. */                              \
    ATOM v##lanes join##lanes(const gs_tile_args *args, v##lanes by_real, v##lanes by_imaginary)       \
    {                                                                                                  \
        const real *const sign = join_signs[args->conjugates];                                         \
        return scale_add##lanes(complex##lanes(sign[0], sign[1]), swap##lanes(by_imaginary), by_real); \
    }                                                                                                  \
    /* Alpha times the product, from what join() gave. */                                              \
    ATOM v##lanes scale##lanes(const gs_tile_args *args, v##lanes x)                                   \
    {                                                                                                  \
        const real sign = args->conjugates & GS_CONJUGATES_A ? -1 : 1;                                 \
        const real re = PART(args->alpha, 0), im = PART(args->alpha, 1);                               \
        return scale_add##lanes(complex##lanes(-sign * im, im), swap##lanes(x),                        \
                                complex##lanes(re, sign * re) * x);                                    \
    }                                                                                                  \
    /* sum + i factor x */                                                                             \
    ATOM v##lanes turn_add##lanes(real factor, v##lanes x, v##lanes sum)                               \
    {                                                                                                  \
        return scale_add##lanes(complex##lanes(-factor, factor), swap##lanes(x), sum);                 \
    }

static const real join_signs[4][2] = {{-1, 1}, {1, -1}, {1, -1}, {-1, 1}};
