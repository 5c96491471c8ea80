/* The CSV files of `bench`, as `chart` reads and draws them. */
#include "clients/commands.h"
#include "tests/fuzz/fuzz.h"

// NOLINTBEGIN(bugprone-reserved-identifier): the linker sends the page here
bool __wrap_gs_write_file(const char *path G_GNUC_UNUSED, const void *data G_GNUC_UNUSED,
                          size_t bytes G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
    return true;
}
// NOLINTEND(bugprone-reserved-identifier)

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t bytes)
{
    char *argv[] = {"chart", fuzz_file(data, bytes), "--out", "page.html", NULL};
    gs_chart_command(4, argv);
    return 0;
}
