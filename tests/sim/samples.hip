/* Kernels that the simulator's tests compile with clang. The products form D = 2 A B^T + D from a
 * row-major m x k A and n x k B; a workgroup takes 64 x 64 elements of the column-major D. */
#define KERNEL extern "C" __attribute__((global, amdgpu_flat_work_group_size(256, 256))) void
#define DEVICE static inline __attribute__((device, always_inline))
#define SHARED __attribute__((shared))

template <typename T, int N> using vector = T __attribute__((ext_vector_type(N)));

#include "samples.h"

DEVICE void barrier()
{
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    __builtin_amdgcn_s_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

template <typename In, typename Sum> DEVICE void tiled(const sample_arguments &x)
{
    SHARED In tile_a[8][64], tile_b[8][64];
    const unsigned thread = __builtin_amdgcn_workitem_id_x(), group = __builtin_amdgcn_workgroup_id_x();
    const unsigned rows = (x.m + 63) / 64, top = group % rows * 64, left = group / rows * 64;
    const In *a = (const In *)x.a, *b = (const In *)x.b;
    Sum sums[4][4] = {};
    for (unsigned k = 0; k < x.k; k += 8) {
        for (unsigned i = 0; i < 2; i++) {
            const unsigned row = thread / 8 + 32 * i, depth = k + thread % 8;
            tile_a[thread % 8][row] =
                top + row < x.m && depth < x.k ? a[(top + row) * (long)x.k + depth] : In(0);
            tile_b[thread % 8][row] =
                left + row < x.n && depth < x.k ? b[(left + row) * (long)x.k + depth] : In(0);
        }
        barrier();
        for (unsigned l = 0; l < 8; l++)
            for (unsigned j = 0; j < 4; j++)
                for (unsigned i = 0; i < 4; i++)
                    sums[j][i] += Sum(tile_a[l][thread % 16 * 4 + i]) * Sum(tile_b[l][thread / 16 * 4 + j]);
        barrier();
    }
    for (unsigned j = 0; j < 4; j++)
        for (unsigned i = 0; i < 4; i++) {
            const unsigned row = top + thread % 16 * 4 + i, column = left + thread / 16 * 4 + j;
            Sum *d = (Sum *)x.d + row + column * (long)x.m;
            if (row < x.m && column < x.n)
                *d += 2 * sums[j][i];
        }
}
KERNEL tiled_f32(sample_arguments x)
{
    tiled<float, float>(x);
}
KERNEL tiled_f64(sample_arguments x)
{
    tiled<double, double>(x);
}
KERNEL tiled_f16(sample_arguments x)
{
    tiled<_Float16, float>(x);
}
KERNEL tiled_bf16(sample_arguments x)
{
    tiled<__bf16, float>(x);
}
KERNEL tiled_i8(sample_arguments x)
{
    tiled<signed char, int>(x);
}

/* Each wave takes Side x Side tiles, straight from memory; the sizes must be multiples of 64. A lane holds
 * Depth neighbouring elements of a row of A and of B, and `row_of` says where its sums belong. */
template <typename In, typename Sum, int Side, int Depth, bool Copies, typename Multiply, typename Row>
DEVICE void matrix(const sample_arguments &x, Multiply multiply, Row row_of)
{
    constexpr unsigned count = Side * Side / LANES, across = 64 / Side;
    const unsigned thread = __builtin_amdgcn_workitem_id_x(), group = __builtin_amdgcn_workgroup_id_x();
    const unsigned line = thread % Side, part = thread % LANES / Side, rows = x.m / 64;
    for (unsigned tile = thread / LANES; tile < across * across; tile += 256 / LANES) {
        const unsigned top = group % rows * 64 + tile % across * Side;
        const unsigned left = group / rows * 64 + tile / across * Side;
        vector<Sum, count> sums = {};
        for (unsigned k = 0; k < x.k; k += Copies ? Depth : Depth * LANES / Side) {
            const unsigned depth = Copies ? k : k + part * Depth;
            sums =
                multiply(*(const vector<In, Depth> *)((const In *)x.a + (top + line) * x.k + depth),
                         *(const vector<In, Depth> *)((const In *)x.b + (left + line) * x.k + depth), sums);
        }
        for (unsigned i = 0; i < count; i++)
            ((Sum *)x.d)[top + row_of(part, i) + (left + line) * x.m] += 2 * sums[i];
    }
}

#define MATRIX(name, In, Sum, Side, Depth, Copies, product, row) \
    KERNEL name(sample_arguments x)                              \
    {                                                            \
        matrix<In, Sum, Side, Depth, Copies>(                    \
            x, [](auto a, auto b, auto c) { return product; },   \
            [](unsigned part, unsigned i) { return row; });      \
    }
#define AS(Type, value) __builtin_bit_cast(Type, value)
#define MFMA(name, a, b) __builtin_amdgcn_mfma_##name(a, b, c, 0, 0, 0)
#define STRIPS i / 4 * 8 + part * 4 + i % 4

#if defined __gfx908__ || defined __gfx90a__ || defined __gfx942__ || defined __gfx950__
MATRIX(matrix_f32, float, float, 32, 1, false, MFMA(f32_32x32x2f32, a[0], b[0]), STRIPS)
MATRIX(matrix_f16, _Float16, float, 16, 4, false, MFMA(f32_16x16x16f16, a, b), STRIPS)
#ifdef __gfx908__
MATRIX(matrix_bf16, short, float, 32, 2, false, MFMA(f32_32x32x4bf16, a, b), STRIPS)
#else
MATRIX(matrix_f64, double, double, 16, 1, false, MFMA(f64_16x16x4f64, a[0], b[0]), i * 4 + part)
#ifdef __gfx950__
MATRIX(matrix_bf16, __bf16, float, 32, 8, false, MFMA(f32_32x32x16_bf16, a, b), STRIPS)
#else
MATRIX(matrix_bf16, short, float, 32, 4, false, MFMA(f32_32x32x8bf16_1k, a, b), STRIPS)
#endif
#endif
#if defined __gfx908__ || defined __gfx90a__
MATRIX(matrix_i8, char, int, 16, 4, false, MFMA(i32_16x16x16i8, AS(int, a), AS(int, b)), STRIPS)
#else
MATRIX(matrix_i8, char, int, 16, 8, false, MFMA(i32_16x16x32_i8, AS(long, a), AS(long, b)), STRIPS)
#endif

#elif defined __GFX11__ || defined __GFX12__
#define JOIN(a, b, c, d) a##b##c##d
#define NAME(...) JOIN(__VA_ARGS__)
#ifdef __GFX11__
#define WMMA(name) NAME(__builtin_amdgcn_wmma_, name, _w, LANES)
constexpr int depth = 16;
#define ROW i *(LANES / 16) + part
#else
#define WMMA(name) NAME(__builtin_amdgcn_wmma_##name, _w, LANES, _gfx12)
constexpr int depth = 256 / LANES;
#define ROW part % 2 * 8 + part / 2 * 4 + i
#endif
#if defined __GFX12__ && LANES == 64
using words = int;
#else
using words = vector<int, depth / 4>;
#endif
MATRIX(matrix_f16, _Float16, float, 16, depth, depth == 16, WMMA(f32_16x16x16_f16)(a, b, c), ROW)
MATRIX(matrix_bf16, short, float, 16, depth, depth == 16, WMMA(f32_16x16x16_bf16)(a, b, c), ROW)
MATRIX(matrix_i8, char, int, 16, depth, depth == 16,
       WMMA(i32_16x16x16_iu8)(true, AS(words, a), true, AS(words, b), c, false), ROW)
#endif

/* These evaluate the expressions of samples.h, once for each thread and once for each workgroup, so that both
 * the vector and the scalar unit get them. */
KERNEL vector_arithmetic(sample_arguments x)
{
    const unsigned item = __builtin_amdgcn_workgroup_id_x() * 256 + __builtin_amdgcn_workitem_id_x();
    evaluate((const u64 *)x.a + 3 * item, (u64 *)x.d + EXPRESSION_COUNT * item);
}

KERNEL scalar_arithmetic(sample_arguments x)
{
    const unsigned item = __builtin_amdgcn_workgroup_id_x();
    if (__builtin_amdgcn_workitem_id_x() == 0)
        evaluate((const u64 *)x.a + 3 * item, (u64 *)x.d + EXPRESSION_COUNT * item);
}
