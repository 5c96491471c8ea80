/* Shape files and logs: one function reads both, and the seeds decide which it meets. */
#include "clients/common/shape.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t bytes)
{
    GError *error = NULL;
    g_autoptr(GArray) shapes = gs_shapes_read(fuzz_file(data, bytes), &error);
    if (!fuzz_outcome(shapes != NULL, &error))
        return 0;
    for (guint i = 0; i < MIN(shapes->len, 100); i++) {
        const gs_shape *const shape = &g_array_index(shapes, gs_shape, i);
        g_free(gs_shape_describe(shape));
        for (gs_operand operand = 0; operand < GS_OPERAND_COUNT; operand++)
            g_assert(gs_shape_extent(shape, operand).span >= 0);
    }
    return 0;
}
