/* The CPU pipeline: instruction tables, the plan of a kernel, and the printers of its parts. */
#ifndef GS_CPU_H
#define GS_CPU_H

#include "generator/family.h"
#include "kernels/cpu_kernel.h"

/* The texts in these tables are C, in which $L stands for a vector's lanes, $R for its real numbers, $B for
 * its bits, $Y for "256" in a vector of that many bits, and $S for "ps" or "pd". */
typedef struct gs_cpu_isa {
    gs_generation generation;
    int vector_bytes, registers;
    bool free_masks;         /* a masked access costs about as much as a whole one */
    const char *mask_type;   /* says which leading lanes count */
    const char *mask;        /* of the first `count` lanes */
    const char *load_part;   /* from `p` under `mask`, with zeros elsewhere; null: lane by lane */
    const char *store_part;  /* `x` to `p` under `mask`; null: lane by lane */
    const char *load_inputs; /* load_part for narrow inputs, where $I is "hi" or "qi"; may be null */
    const char *halves;      /* the low half of `x` and the high one of `y`; null where that would take a
                                multiplier's turn */
} gs_cpu_isa;

/* How one input type is multiplied. */
typedef struct gs_cpu_atom {
    gemmsmith_type type;
    uint32_t generations;     /* a bit for each gs_generation */
    const char *const *archs; /* when only some processors of these have it */
    int word_depth;           /* steps of k that one instruction sums */
    const char *convert;      /* a vector `x` of narrow inputs to what is packed; null for wide inputs */
    const char *multiply_add; /* of the vectors `a`, `b` and `sum` */
} gs_cpu_atom;

const gs_cpu_isa *gs_cpu_isa_of(const gs_arch *arch);

/* Whether narrow inputs are multiplied as they lie in memory. */
static inline bool gs_cpu_is_raw(const gs_cpu_atom *atom)
{
    return atom->convert && g_str_equal(atom->convert, "x");
}

/* Each is null when the type has none. A matrix atom's multiply_add is the name of an AMX instruction. */
const gs_cpu_atom *gs_cpu_atom_of(const gs_arch *arch, gemmsmith_type type);
const gs_cpu_atom *gs_cpu_matrix_atom_of(const gs_arch *arch, gemmsmith_type type);

/* The tiles that serve up to `rows` rows. */
typedef struct gs_cpu_height {
    int rows;
    int lanes, vectors;
    bool partial; /* it also serves fewer rows */
    bool paired;  /* its last vector is half a one, and two columns share the register */
    int widest;
} gs_cpu_height;

typedef struct gs_cpu_plan {
    gs_nest nest;
    const gs_cpu_isa *isa;
    const gs_cpu_atom *atom;
    int word_bytes, lanes, fewest_lanes;
    int parts; /* real numbers in a word */
    int rows, columns;
    int run; /* steps of k in a vector of a dot kernel, else 1 */
    bool is_matrix;
    bool pairs;
    bool has_low_tiles; /* for a single vector of rows: wide, turning and twin ones */
    int lead;           /* steps by which a packed A is fetched, or lines of a dot's B */
    bool deals;         /* it has dealing tiles */
    int prefetch;       /* the cache level, or 0 */
    gs_cpu_height heights[GS_TILE_MAX_HEIGHTS]; /* the first that serves a tile is its best */
    int height_count;
} gs_cpu_plan;

/* Types and one-line functions for each vector width: v16, load16(), multiply_add16() and so on. */
void gs_cpu_print_atoms(GString *out, const gs_cpu_plan *plan);

/* copy() and transpose(), two gs_packer for words. */
void gs_cpu_print_packers(GString *out, const gs_cpu_plan *plan);

/* Turning `lanes` lines at `from`, a piece of each at a time. First come the lines' offsets, of which those
 * past `width` repeat the last. A turn then leaves step I of the piece in the vector xPIECE_I. */
int gs_cpu_piece_of(const gs_cpu_plan *plan, int lanes);
void gs_cpu_print_lines(GString *out, const gs_cpu_plan *plan, int lanes);
void gs_cpu_print_turn(GString *out, const gs_cpu_plan *plan, int lanes, bool partial);

/* The same less its finest round: xPIECE_I holds steps I & ~1 and I | 1 of every other line, from line I % 2.
 */
void gs_cpu_print_twin_turn(GString *out, const gs_cpu_plan *plan, int lanes, int piece, bool partial);

/* Loads a vector's worth of lines, each `length` words long with no gaps between them, from `pointer`. The
 * vectors POINTER0, POINTER1 and so on then hold each line's first word, its second, and so on. */
void gs_cpu_print_dealing(GString *out, const gs_cpu_plan *plan, int depth, const char *pointer, int length);

/* The table `dealing` and its tiles. */
void gs_cpu_print_dealing_tiles(GString *out, const gs_cpu_plan *plan);

/* The body of a gs_tile. */
void gs_cpu_print_outer_tile(GString *out, const gs_cpu_plan *plan, const gs_cpu_height *height, int columns);
void gs_cpu_print_turning_tile(GString *out, const gs_cpu_plan *plan, int lanes, int columns);
void gs_cpu_print_twin_tile(GString *out, const gs_cpu_plan *plan, int lanes, int columns);
void gs_cpu_print_turned_twin_tile(GString *out, const gs_cpu_plan *plan, int lanes, int columns);
void gs_cpu_print_dot_tile(GString *out, const gs_cpu_plan *plan, const gs_cpu_height *height, int columns);

void gs_cpu_print_sweep_tile(GString *out, const gs_cpu_plan *plan, int depth, int columns);

/* A direct kernel's further functions, and its part of the gs_host_kernel. */
void gs_cpu_print_direct(GString *out, const gs_cpu_plan *plan);
void gs_cpu_print_direct_fields(GString *out, const gs_cpu_plan *plan);

/* The function `name` and `number`(x, y) takes two vectors whose sums each span `span` lanes. It adds each
 * sum's halves, and so holds twice as many sums. Every sum sees the same order of additions, wherever it
 * sits. */
void gs_cpu_print_fold(GString *out, const gs_cpu_plan *plan, const char *name, int number, int lanes,
                       int span);

/* What the dot tiles share. */
void gs_cpu_print_dot_helpers(GString *out, const gs_cpu_plan *plan);

extern const gs_family gs_cpu_amx_family;

bool gs_cpu_check_layout(const gs_variant *variant, gs_rejection *rejection);

/* Fills in what every CPU kernel has in common. */
void gs_cpu_describe(const gs_cpu_plan *plan, const gs_arch *arch, int depth, gs_kernel *kernel);

/* In a complex kernel, joins the two sums of each column of one vector: sumV_0 and sumV_1 into sumV_0, and so
 * on. */
void gs_cpu_print_joining(GString *out, const gs_cpu_plan *plan, int lanes, int vector, int columns);

/* Appends the index of a word to a shuffle's list. */
void gs_cpu_print_lane(GString *out, const gs_cpu_plan *plan, int lane);

/* Appends one line. */
void gs_cpu_line(GString *out, int depth, const char *format, ...) G_GNUC_PRINTF(3, 4);

#endif
