/* Tensile orders sizes as m, n, batch (if the problem is batched), k, ldd, ldc, lda, ldb. */
#include <inttypes.h>

#include "clients/common/shape.h"
#include "clients/import/tensile.h"

enum { MAX_SIZES = 8, LEADING_DIMENSIONS = 4 };

static size_t index_count(const gs_tensile_problem *problem)
{
    return problem->batched ? 4 : 3;
}

static char *leading_dimension(int64_t given, int64_t rows)
{
    return given > rows ? g_strdup_printf("%" PRId64, given) : g_strdup("");
}

static void add_shape(gs_import *import, const gs_tensile_problem *problem, const int64_t sizes[MAX_SIZES],
                      gs_node origin)
{
    const int64_t *const lds = sizes + index_count(problem);
    const int64_t m = sizes[0], n = sizes[1], k = lds[-1], batch = problem->batched ? sizes[2] : 1;
    const bool trans_a = gs_layout_trans_a(problem->layout), trans_b = gs_layout_trans_b(problem->layout);
    if (++import->sizes > GS_MAX_SHAPES)
        gs_node_fail(origin, "the file has more than %d sizes", GS_MAX_SHAPES);
    if (m < 0 || n < 0 || k < 0 || batch < 0)
        gs_node_fail(origin, "a size is negative");
    g_autofree char *lda = leading_dimension(lds[2], trans_a ? k : m);
    g_autofree char *ldb = leading_dimension(lds[3], trans_b ? n : k);
    g_autofree char *ldc = leading_dimension(lds[1], m);
    gs_lines_add(&import->shapes,
                 g_strdup_printf("%s,%s,%c,%c,%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64 ",%s,%s,%s\n",
                                 gs_types[problem->type].letter, problem->wide_output ? "s" : "",
                                 "NT"[trans_a], "NT"[trans_b], m, n, k, batch, lda, ldb, ldc));
}

void gs_import_exact(gs_import *import, const gs_tensile_problem *problem, gs_node sizes)
{
    const gs_node list = gs_node_is_mapping(sizes) ? gs_node_require(sizes, "sizes") : sizes;
    const size_t count = gs_node_count(list), least = index_count(problem);
    int64_t values[MAX_SIZES] = {0};
    if (count != least && count != least + LEADING_DIMENSIONS)
        gs_node_fail(list, "this problem type takes %zu sizes, or %zu with leading dimensions, not %zu",
                     least, least + LEADING_DIMENSIONS, count);
    for (size_t i = 0; i < count && gs_node_present(list); i++)
        values[i] = gs_tensile_number(gs_node_item(list, i));
    add_shape(import, problem, values, list);
}

/* An index of a range is the number of an earlier index that it equals, or [first], [first, last] in steps of
 * first, [first, step, last], or [first, step, growth of the step, last]. */
static void expand_range(gs_import *import, const gs_tensile_problem *problem, gs_node range, size_t index,
                         int64_t sizes[MAX_SIZES])
{
    if (index == index_count(problem) + LEADING_DIMENSIONS) {
        add_shape(import, problem, sizes, range);
        return;
    }
    const gs_node spec = gs_node_item(range, index);
    if (!gs_node_is_list(spec)) {
        const bool is_tight = !gs_node_present(spec) && index >= index_count(problem);
        sizes[index] = is_tight ? 0 : sizes[gs_node_integer(spec, 0, (int64_t)index - 1)];
        expand_range(import, problem, range, index + 1, sizes);
        return;
    }
    const size_t count = gs_node_count(spec);
    const int64_t first = gs_tensile_number(gs_node_item(spec, 0));
    const int64_t last = gs_tensile_number(gs_node_item(spec, count - 1));
    const int64_t growth = count == 4 ? gs_tensile_number(gs_node_item(spec, 2)) : 0;
    int64_t step = count > 2 ? gs_tensile_number(gs_node_item(spec, 1)) : MAX(first, 1);
    if (count < 1 || count > 4 || growth < 0 || (step < 1 && first < last))
        gs_node_fail(spec, "a range has 1 to 4 numbers, and must rise");
    sizes[index] = first;
    do {
        expand_range(import, problem, range, index + 1, sizes);
        sizes[index] += MAX(step, 1);
        step += growth;
    } while (sizes[index] <= last && gs_node_present(spec));
}

void gs_import_sizes(gs_import *import, const gs_tensile_problem *problem, gs_node list)
{
    for (size_t i = 0; gs_node_is_list(list) && i < gs_node_count(list); i++) {
        const gs_node item = gs_node_item(list, i);
        const gs_node exact = gs_node_find(item, "Exact"), range = gs_node_find(item, "Range");
        if (gs_node_present(exact))
            gs_import_exact(import, problem, exact);
        else if (gs_node_is_list(range) && gs_node_is_list(gs_node_item(range, 0)))
            expand_range(import, problem, range, 0, (int64_t[MAX_SIZES]){0});
        else if (gs_node_present(range))
            gs_node_fail(range, "a range is a list that starts with the range of m");
        else
            gs_lines_add(&import->unmatched, g_strdup_printf("%.60s\n", gs_node_pair(item, 0).key));
    }
}
