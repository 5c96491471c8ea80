/* Runs the library's selection for a device that need not be here. */
#include <math.h>
#include <stdio.h>

#include "clients/common/shape_flags.h"
#include "clients/gen/support.h"
#include "library/device.h"
#include "library/model.h"

enum { DEFAULT_CANDIDATES = 5 };

typedef struct options {
    char *arch;
    gs_shape_flags shapes;
    gboolean is_pedantic;
    gint64 workspace;
    int candidates, units;
} options;

typedef struct candidate {
    const gs_kernel *kernel;
    const char *refusal;
    uint32_t split;
    float microseconds;
    bool shortlisted;
} candidate;

static void options_clear(options *given)
{
    g_free(given->arch);
    gs_shape_flags_clear(&given->shapes);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(options, options_clear)

static bool parse_options(int argc, char **argv, options *to, GError **error)
{
    const GOptionEntry own[] = {
        {"arch", 0, 0, G_OPTION_ARG_STRING, &to->arch, "Such as gfx906 or sm_90 (default: this CPU's)",
         "NAME"},
        {"pedantic", 0, 0, G_OPTION_ARG_NONE, &to->is_pedantic, "Use no kernel that emulates its type", NULL},
        {"workspace", 0, 0, G_OPTION_ARG_INT64, &to->workspace, "Scratch on a GPU (default 256 MiB)",
         "BYTES"},
        {"units", 0, 0, G_OPTION_ARG_INT, &to->units, "The GPU's compute units (default: a typical card's)",
         "COUNT"},
        {"top", 0, 0, G_OPTION_ARG_INT, &to->candidates, "List this many candidates (default 5; 0 for all)",
         "COUNT"},
    };
    g_autoptr(GArray) entries = g_array_new(true, true, sizeof(GOptionEntry));
    g_array_append_vals(entries, own, GS_COUNT(own));
    gs_shape_flags_add(&to->shapes, entries);
    return gs_tool_options(argc, argv, "Names the kernel that a size gets, and says why. Needs no device.",
                           (const void *)entries->data, error) &&
           ((to->workspace >= 0 && to->units >= 0 && to->candidates >= 0) ||
            gs_fail(error, GS_FAULT_INPUT, "--workspace, --units and --top must not be negative"));
}

static GArray *read_shapes(const options *given, GError **error)
{
    g_autoptr(GArray) shapes = gs_shape_flags_read(&given->shapes, NULL, error);
    return shapes ? gs_shapes_with_types(shapes, given->shapes.types, error) : NULL;
}

static bool imagine_device(const options *given, gs_device *device, GError **error)
{
    if (!given->arch) {
        const gs_device *cpu;
        if (!gs_tool_status(gs_device_cpu(&cpu), error))
            return false;
        *device = *cpu;
        return true;
    }
    const gs_arch *const arch = gs_arch_option(given->arch, error);
    if (!arch)
        return false;
    device->traits = arch->typical;
    if (given->units && arch->vendor != GS_VENDOR_CPU)
        device->traits.units = (uint32_t)given->units;
    snprintf(device->spelling, sizeof device->spelling, "%s", arch->name);
    return gs_device_equip(device, (const char *const[]){arch->name, NULL}) == GEMMSMITH_SUCCESS ||
           gs_fail(error, GS_FAULT_INPUT, "%s", gemmsmith_last_error());
}

static void print_reason(const gs_device *device, const gs_query *query, const gs_solution *solution,
                         gs_reason reason)
{
    const gs_pack_header *const pack = solution->catalog->header;
    const char *const source = solution->catalog == &device->user ? "GEMMSMITH_LOGIC" : "the built-in logic";
    if (reason == GS_REASON_ENTRY) {
        const gs_entry *const entry = gs_select_entry(solution->catalog, &device->traits, query);
        printf("  Why     %s has an entry for this size: %.4g us, %s %s\n", source, entry->microseconds,
               entry->measured ? "measured on" : "modelled for", pack->tuned_on.name);
    } else if (reason == GS_REASON_MODEL) {
        printf("  Why     no entry applies, and the cost model ranks it first; the costs in %s were %s %s\n",
               source,
               !pack->measured || pack->modelled_types >> query->type & 1 ? "modelled for"
               : pack->borrowed_types >> query->type & 1 ? "fitted to the bf16 twins' times on"
                                                         : "fitted on",
               pack->tuned_on.name);
    } else {
        puts("  Why     no entry applies, and no tuned kernel is predicted to beat the generic one");
    }
}

static int compare_candidates(const void *left, const void *right)
{
    const candidate *const a = left, *const b = right;
    if (a->shortlisted != b->shortlisted)
        return b->shortlisted - a->shortlisted;
    return (a->microseconds > b->microseconds) - (a->microseconds < b->microseconds);
}

static void print_candidates(const gs_catalog *catalog, const gs_traits *traits, const gs_query *query,
                             guint most)
{
    g_autoptr(GArray) candidates = g_array_new(false, false, sizeof(candidate));
    for (const gs_kernel *kernel = catalog->kernels;
         kernel < catalog->kernels + catalog->header->kernel_count; kernel++) {
        if (!gs_kernel_is_built_for(kernel, query))
            continue;
        candidate next = {kernel, gs_kernel_refusal(kernel, query), 0, INFINITY, false};
        if (!next.refusal)
            next.split = gs_model_best_split(kernel, traits, query, &next.microseconds);
        g_array_append_val(candidates, next);
    }
    /* Those that selection decides among come first, with the times and splits that it gives them. */
    const gs_shortlist list = gs_select_shortlist(catalog, traits, query);
    for (guint i = 0; i < candidates->len; i++) {
        candidate *const row = &g_array_index(candidates, candidate, i);
        for (const gs_run *run = list.runs; run < list.runs + list.count; run++)
            if (run->kernel == row->kernel && (!row->shortlisted || run->microseconds < row->microseconds))
                *row = (candidate){run->kernel, NULL, run->split, run->microseconds, true};
    }
    g_array_sort(candidates, compare_candidates);
    const guint count = most ? MIN(most, candidates->len) : candidates->len;
    printf("  %12s  %5s  %u of the %u kernels for this type and these transposes\n", "predicted us", "split",
           count, candidates->len);
    for (guint i = 0; i < count; i++) {
        const candidate *const row = &g_array_index(candidates, candidate, i);
        if (row->refusal)
            printf("  %12s  %5s  %s: %s\n", "refused", "", row->kernel->name, row->refusal);
        else
            printf("  %12.4g  %5u  %s\n", row->microseconds, row->split, row->kernel->name);
    }
}

static bool explain(gemmsmith_handle handle, const gs_shape *shape, guint candidates, GError **error)
{
    const gs_device *const device = handle->device;
    if (!gs_shape_validate(shape, error))
        return false;
    g_autofree char *description = gs_shape_describe(shape);
    printf("\n%s\n", description);
    if (shape->m == 0 || shape->n == 0 || shape->batch == 0) {
        puts("  No kernel runs: the result is empty");
        return true;
    }
    gs_scalars scalars;
    const gemmsmith_problem problem = gs_shape_problem(shape, NULL, NULL, NULL, &scalars);
    const gs_query query = gs_query_of(handle, &problem);
    gs_solution solution;
    gs_reason reason;
    if (gs_device_select(device, &query, &solution, &reason) != GEMMSMITH_SUCCESS)
        return gs_fail(error, GS_FAULT_INPUT, "%s", gemmsmith_last_error());
    printf("  Kernel  %s\n", solution.kernel->name);
    if (solution.split > 1)
        printf("  Split   k is summed in %u parts\n", solution.split);
    print_reason(device, &query, &solution, reason);
    print_candidates(solution.catalog, &device->traits, &query, candidates);
    return true;
}

static bool run(int argc, char **argv, GError **error)
{
    g_auto(options) given = {.workspace = GS_DEFAULT_WORKSPACE_BYTES, .candidates = DEFAULT_CANDIDATES};
    g_autoptr(GArray) shapes = NULL;
    static gs_device device;
    if (!parse_options(argc, argv, &given, error) || !(shapes = read_shapes(&given, error)) ||
        !imagine_device(&given, &device, error))
        return false;
    if (device.builtin.host_symbols)
        printf("%s\n", device.arch);
    else
        printf("%s, as on %s with %u compute units\n", device.arch, device.traits.name, device.traits.units);
    if (*device.user_fault)
        fprintf(stderr, "gemmsmith explain: GEMMSMITH_LOGIC is not used: %s\n", device.user_fault);
    struct gemmsmith_context context = {
        .device = &device,
        .workspace_bytes = (size_t)given.workspace,
        .math_mode = given.is_pedantic ? GEMMSMITH_MATH_PEDANTIC : GEMMSMITH_MATH_DEFAULT,
    };
    for (guint i = 0; i < shapes->len; i++)
        if (!explain(&context, &g_array_index(shapes, gs_shape, i), (guint)given.candidates, error))
            return false;
    return true;
}

gs_exit gs_explain_command(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    return run(argc, argv, &error) ? GS_EXIT_DONE : gs_tool_exit("explain", error);
}
