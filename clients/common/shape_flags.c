#include "clients/common/shape_flags.h"

#include <string.h>

#include "clients/common/shape_row.h"

/* A flag with no argument is a switch, and one with no help is hidden. */
static const struct {
    const char *name;
    char letter;
    const char *argument, *help;
} columns[] = {
    {"sizem", 'm', "M", "Rows of the result, or a range: 64:4096:64, 64:4096:x2"},
    {"sizen", 'n', "N", "Columns of the result, or a range"},
    {"sizek", 'k', "K", "Length of the sums, or a range"},
    {"transposeA", 0, "N|T|C", "Default N"},
    {"transposeB", 0, "N|T|C", "Default N"},
    {"batch_count", 0, "COUNT", "Matrices in a batch, or a range (default 1)"},
    {"alpha", 0, "X", "Default 1; --alphai gives an imaginary part"},
    {"beta", 0, "X", "Default 0; --betai gives an imaginary part"},
    {"lda", 0, "LD", "Also --ldb, --ldc and --ldd (default: tight)"},
    {"stride_a", 0, "STRIDE", "Also --stride_b, --stride_c and --stride_d (default: tight)"},
    {"c_type", 0, "TYPE", "f32 gives h and b a wide output"},
    {"batch_form", 0, "strided|pointers", "How a batch's matrices are found (default strided)"},
    {"scalars", 0, "host|device", "Where alpha and beta are (default host)"},
    {"activation", 0, "none|relu|gelu", "Applied to the result (default none)"},
    {"bias", 0, NULL, "Add a bias to each column"},
    {"outofplace", 0, NULL, "Keep D apart from C"},
    {"alphai", 0, "X", NULL},
    {"betai", 0, "X", NULL},
    {"ldb", 0, "LD", NULL},
    {"ldc", 0, "LD", NULL},
    {"ldd", 0, "LD", NULL},
    {"stride_b", 0, "STRIDE", NULL},
    {"stride_c", 0, "STRIDE", NULL},
    {"stride_d", 0, "STRIDE", NULL},
};

G_STATIC_ASSERT(GS_COUNT(columns) == GS_SHAPE_FLAG_COUNT);

void gs_shape_flags_add(gs_shape_flags *flags, GArray *entries)
{
    const GOptionEntry general[] = {
        {"shapes", 0, 0, G_OPTION_ARG_FILENAME, &flags->file, "A CSV file with the columns m, n and k",
         "FILE"},
        {"type", 'r', 0, G_OPTION_ARG_STRING, &flags->types, "Any of s,d,h,b,c,z,i8 (default s)", "LIST"},
        {"precision", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_STRING, &flags->types, NULL, NULL},
        {"a_type", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_STRING, &flags->types, NULL, NULL},
        {"function", 'f', G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_STRING, &flags->function, NULL, NULL},
    };
    g_array_append_vals(entries, general, GS_COUNT(general));
    for (size_t i = 0; i < GS_COUNT(columns); i++) {
        const bool is_switch = !columns[i].argument;
        const GOptionEntry entry = {
            .long_name = columns[i].name,
            .short_name = columns[i].letter,
            .flags = columns[i].help ? 0 : G_OPTION_FLAG_HIDDEN,
            .arg = is_switch ? G_OPTION_ARG_NONE : G_OPTION_ARG_STRING,
            .arg_data = is_switch ? (void *)&flags->switches[i] : (void *)&flags->cells[i],
            .description = columns[i].help,
            .arg_description = columns[i].argument,
        };
        g_array_append_val(entries, entry);
    }
}

GArray *gs_shape_flags_read(const gs_shape_flags *flags, const char *usual_size, GError **error)
{
    char type;
    const char *names[GS_SHAPE_FLAG_COUNT + 1] = {"batch_form"}, *cells[GS_SHAPE_FLAG_COUNT + 1] = {0};
    if (flags->function && (!gs_rocblas_function(flags->function, &type, &cells[0]) || type)) {
        gs_fail(error, GS_FAULT_INPUT, "--function must be a form of gemm, not '%s'", flags->function);
        return NULL;
    }
    for (size_t i = 0; i < GS_COUNT(columns); i++) {
        const char *const typed = flags->switches[i] ? "1" : flags->cells[i];
        if (flags->file && typed) {
            gs_fail(error, GS_FAULT_INPUT, "--%s does not go with --shapes: make it a column of the file",
                    columns[i].name);
            return NULL;
        }
        names[i + 1] = columns[i].name + (columns[i].letter ? strlen("size") : 0);
        cells[i + 1] = typed || !columns[i].letter ? typed : usual_size;
    }
    if (flags->file)
        return gs_shapes_read(flags->file, error);
    g_autoptr(GArray) shapes = g_array_new(false, false, sizeof(gs_shape));
    return gs_shapes_add_row(shapes, names, cells, GS_COUNT(names), error) ? g_steal_pointer(&shapes) : NULL;
}

void gs_shape_flags_clear(gs_shape_flags *flags)
{
    g_free(flags->file);
    g_free(flags->types);
    g_free(flags->function);
    for (size_t i = 0; i < GS_COUNT(flags->cells); i++)
        g_free(flags->cells[i]);
}
