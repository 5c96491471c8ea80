/* Shared by the sample kernels and the tests. The expressions are compiled for both, so that clang's choice
 * of instructions and the host's arithmetic together check what the simulator takes each instruction to mean.
 */
#ifndef GS_TEST_SAMPLES_H
#define GS_TEST_SAMPLES_H

#ifndef DEVICE
#define DEVICE static inline
#endif

typedef unsigned u32;
typedef unsigned long long u64;

typedef struct sample_arguments {
    const void *a, *b;
    void *d;
    unsigned m, n, k;
} sample_arguments;

DEVICE u64 bits_of(double value)
{
    u64 bits;
    __builtin_memcpy(&bits, &value, sizeof bits);
    return bits;
}

/* Unsigned a, b, c and signed i, j of 32 bits; unsigned p, q, r and signed s of 64; floats x, y, z; doubles
 * u, v. */
/* clang-format off */
#define EXPRESSIONS(X) \
    X(a + b + c) X(a - b) X(7 - a) X(a * b) X(a * 1000 + b) X((u64)a * b >> 32) X((long long)i * j) X((u64)a * b + r) \
    X(a / (b | 1)) X(a % (c >> 20 | 1)) X(i / 7) X(p / (q >> 9 | 1)) X(p + q) X(p - q) X(p * q) X(p * 8 + r) \
    X((a & 0xffffff) * (b & 0xffffff) + c) X((i >> 8) * (long long)(j >> 8)) X(a > b ? a - b : 0) X(a + b < a ? ~0U : a + b) \
    X(a << b % 32) X(a >> b % 32) X(i >> c % 32) X(p << a % 64) X(p >> a % 64) X(s >> b % 64) X(a << 5 | b >> 27) \
    X((a << 3) + c) X((a + c) << 9) X(b << 11 | c) X((a & b) | (~a & c)) X((a ^ c) + b) X(~(a ^ b)) X(p & ~q) X(q | ~r) \
    X(a >> 7 & 0x1ff) X((int)(a << 5) >> 19) X((signed char)b) X((short)c) X(__builtin_bswap32(a)) X((a & 0xffff) | b << 16) \
    X(__builtin_popcountll(p)) X(__builtin_clz(a | 1)) X(__builtin_ctz(b | 1U << 31)) X(a | 1U << c % 32) \
    X(a < b ? a : b) X(i > j ? i : j) X(i < -5 ? -5 : i > 900 ? 900 : i) X(j < 0 ? 0U - b : b) X(p < q ? a : c) X(s < 0) \
    X(a >> 16 == 40000) X(i > -300) X(a >> b % 32 & 1 ? p : q) X((unsigned short)((a >> 16) * (b & 0xffff) + c)) \
    X((short)a < (short)b) X((unsigned char)(a >> 8) + (b >> 24)) X((signed char)a * (signed char)(b >> 16)) \
    X(bits_of(x + y)) X(bits_of(x - 4)) X(bits_of(-x * __builtin_fabsf(z))) X(bits_of(__builtin_fmaf(x, y, -z))) \
    X(bits_of(__builtin_fmaf(x, 0.3F, z))) X(bits_of(x / (y * y + 1))) X(bits_of(__builtin_fmaxf(x, y))) X(x < y) X(!(x >= z)) \
    X(bits_of(__builtin_floorf(x))) X(bits_of(__builtin_rintf(y))) X(bits_of(__builtin_copysignf(x, y))) X((int)x) \
    X(bits_of(x * 0x1p-140F)) X(bits_of((float)a)) X(bits_of((float)(b & 255))) X(bits_of((float)s)) X(bits_of((float)u)) \
    X(bits_of(u + v)) X(bits_of(u * 3)) X(bits_of(__builtin_fma(u, -v, 0.5))) X(bits_of(u / (v * v + 1))) X(u > v) X((long long)u) \
    X(bits_of(HALF(x))) X(bits_of(HALF(z * 0x1p-26F))) X(bits_of(HALF(HALF(x) + HALF(y)))) \
    X(bits_of(__builtin_fmaf(HALF(x), HALF(y), z)))
/* clang-format on */

__extension__ typedef _Float16 half;
#define HALF(value) ((float)(half)(value))

#define EXPRESSION_TEXT(expression) #expression,
static const char *const expression_texts[] = {EXPRESSIONS(EXPRESSION_TEXT)};
enum { EXPRESSION_COUNT = sizeof expression_texts / sizeof *expression_texts };

DEVICE void evaluate(const u64 *inputs, u64 *results)
{
    const u64 p = inputs[0], q = inputs[1], r = inputs[2];
    const u32 a = (u32)p, b = (u32)q, c = (u32)r;
    const int i = (int)a, j = (int)b;
    const long long s = (long long)p;
    const float x = (float)i * 0x1p-20F, y = (float)j * 0x1p-24F, z = (float)(int)c * 0x1p-18F;
    const double u = (double)s * 0x1p-30, v = (double)(long long)q * 0x1p-50;
#define KEEP(expression) *results++ = (u64)(expression);
    EXPRESSIONS(KEEP)
}

#endif
