/* A packed kernel for Intel's tile registers. The including source defines MULTIPLY_TILES, the instruction's
 * name, and the packers of cpu_narrow.h.
 *
 * A register holds 16 columns of C. The instruction's second operand is then a plain packed panel of A, and
 * its first is 16 words of k for each column of B. Registers 0 to 3 hold sums, 4 and 5 B, and 6 and 7 A. */

enum { SIDE = 16, ROW_BYTES = SIDE * sizeof(word), BLOCK_DEPTH = SIDE * WORD_DEPTH, COLUMNS = 2 * SIDE };

#define LOAD(number, from, stride) \
    __asm__ volatile("tileloadd (%0,%1), %%tmm" #number : : "r"(from), "r"((gs_index)(stride)) : "memory")
#define STORE(number, to, stride) \
    __asm__ volatile("tilestored %%tmm" #number ", (%0,%1)" : : "r"(to), "r"((gs_index)(stride)) : "memory")
#define MULTIPLY(sum, b, a) __asm__ volatile(MULTIPLY_TILES " %tmm" #a ", %tmm" #b ", %tmm" #sum)

static void enter(void)
{
    static const struct {
        unsigned char palette, reserved[15];
        unsigned short row_bytes[16];
        unsigned char rows[16];
    } shapes = {.palette = 1, .row_bytes = {[0 ... 7] = ROW_BYTES}, .rows = {[0 ... 7] = SIDE}};
    __asm__ volatile("ldtilecfg %0" : : "m"(shapes));
}

/* Tiles that are in use make every context switch slower. */
static void leave(void)
{
    __asm__ volatile("tilerelease");
}

static void pad_a(char *to, gs_index to_stride, gs_index width, gs_index k)
{
    for (gs_index i = (k + WORD_DEPTH - 1) / WORD_DEPTH; i % SIDE != 0; i++)
        for (gs_index row = 0; row < width; row += SIDE)
            store16(to + i * to_stride + row * sizeof(word), 0);
}

static PACKER(pack_a_across)
{
    interleave(from, from_stride, to, to_stride, width, k);
    pad_a(to, to_stride, width, k);
}

static PACKER(pack_a_along)
{
    convert_and_transpose(from, from_stride, to, to_stride, width, k);
    pad_a(to, to_stride, width, k);
}

static PACKER(pack_b_across)
{
    char staged[SIDE * COLUMNS * sizeof(word)] __attribute__((aligned(GS_LINE_BYTES)));
    for (; k > 0; k -= BLOCK_DEPTH, from += BLOCK_DEPTH * from_stride, to += SIDE * to_stride) {
        pack_a_across(from, from_stride, staged, COLUMNS * sizeof(word), width,
                      k < BLOCK_DEPTH ? k : BLOCK_DEPTH);
        transpose(staged, COLUMNS * sizeof(word), to, ROW_BYTES, SIDE, width);
    }
}

static PACKER(pack_b_along)
{
    typedef char bytes VECTOR(ROW_BYTES);
    for (; width > 0; width--, from += from_stride, to += ROW_BYTES)
        for (gs_index done = 0; done < k * sizeof(input); done += ROW_BYTES) {
            const gs_index left = k * sizeof(input) - done;
            const unsigned long long mask = left < ROW_BYTES ? (1ULL << left) - 1 : ~0ULL;
            *(bytes *)(to + done / sizeof(word) * to_stride) =
                __builtin_ia32_loaddquqi512_mask((const void *)(from + done), (bytes)0, mask);
        }
}

ATOM void multiply(const gs_tile_args *args, const char *a, const char *b, int halves,
                   word sums[COLUMNS][COLUMNS])
{
    const gs_index a_stride = args->a_stride;
    __asm__ volatile("tilezero %tmm0; tilezero %tmm1; tilezero %tmm2; tilezero %tmm3");
    for (gs_index k = args->k; k > 0; k -= SIDE, a += SIDE * a_stride, b += COLUMNS * ROW_BYTES) {
        LOAD(4, b, ROW_BYTES);
        LOAD(6, a, a_stride);
        MULTIPLY(0, 4, 6);
        if (halves == 2) {
            LOAD(7, a + ROW_BYTES, a_stride);
            MULTIPLY(1, 4, 7);
        }
        LOAD(5, b + SIDE * ROW_BYTES, ROW_BYTES);
        MULTIPLY(2, 5, 6);
        if (halves == 2)
            MULTIPLY(3, 5, 7);
    }
    STORE(0, &sums[0][0], sizeof *sums);
    STORE(2, &sums[SIDE][0], sizeof *sums);
    if (halves == 2) {
        STORE(1, &sums[0][SIDE], sizeof *sums);
        STORE(3, &sums[SIDE][SIDE], sizeof *sums);
    }
}

/* Rows and columns past the edge sum whatever the panels hold there, and are dropped. */
TILE(any_tile)
{
    word sums[COLUMNS][COLUMNS] __attribute__((aligned(GS_LINE_BYTES)));
    const word alpha = SCALAR(args->alpha), beta = SCALAR(args->beta);
    const gs_index c_column = args->c_column;
    prefetch(c, columns, c_column, 2 * ROW_BYTES);
    if (rows > SIDE)
        multiply(args, a, b, 2, sums);
    else
        multiply(args, a, b, 1, sums);
    for (gs_index i = 0; i < rows; i += SIDE) {
        const lane_mask mask = first_lanes(rows - i);
        for (gs_index j = 0; j < columns; j++) {
            char *const to = c + i * sizeof(word) + j * c_column;
            const v16 product = alpha * load16(&sums[j][i]);
            store_part16(to, beta != 0 ? scale_add16(beta, load_part16(to, mask), product) : product, mask);
        }
    }
}

static gs_tile *const tiles[COLUMNS] = {[0 ... COLUMNS - 1] = any_tile};

const gs_host_kernel KERNEL = {
    .pack_a = {pack_a_across, pack_a_along},
    .pack_b = {pack_b_across, pack_b_along},
    .enter = enter,
    .leave = leave,
    .sets = {{COLUMNS, tiles}},
};
