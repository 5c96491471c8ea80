/* The description that `import` writes must be one that gemmsmith reads. */
#include "clients/commands.h"
#include "generator/description.h"
#include "tests/fuzz/fuzz.h"

/* A few lines can ask for a million plans, which is allowed but slow. */
enum { MOST_PLANS = 8 };

static int plans;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker names these
bool __real_gs_variant_plan(const gs_variant *variant, const gs_arch *arch, gs_kernel *kernel,
                            gs_rejection *rejection);

bool __wrap_gs_variant_plan(const gs_variant *variant, const gs_arch *arch, gs_kernel *kernel,
                            gs_rejection *rejection)
{
    return ++plans > MOST_PLANS || __real_gs_variant_plan(variant, arch, kernel, rejection);
}

bool __wrap_gs_write_file(const char *path, const void *data, size_t bytes, GError **error)
{
    g_autoptr(GBytes) text = g_bytes_new_static(data, bytes);
    g_autoptr(GArray) variants = gs_variants_new();
    if (g_str_has_suffix(path, ".yaml") &&
        !gs_description_parse(path, text, gs_arch_find("gfx906"), variants, error))
        g_error("%s", (*error)->message);
    return true;
}
// NOLINTEND(bugprone-reserved-identifier)

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t bytes)
{
    char *argv[] = {"import", fuzz_file(data, bytes), "--out", ".", NULL};
    plans = 0;
    gs_import_command(4, argv);
    return 0;
}
