#include "clients/bench/sheet.h"

#include <csv.h>
#include <errno.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

/* The header and a row are built side by side, so they cannot disagree. */
typedef struct row {
    GString *names, *cells;
} row;

static void append_text(GString *line, const char *text)
{
    g_autofree char *safe = g_strconcat(gs_starts_formula(text) ? "'" : "", text, NULL);
    const size_t start = line->len, length = strlen(safe);
    if (strpbrk(safe, ",;\"#\t\r\n")) {
        g_string_set_size(line, start + csv_write(NULL, 0, safe, length));
        csv_write(line->str + start, line->len - start, safe, length);
    } else {
        g_string_append(line, safe);
    }
    g_string_append_c(line, ',');
}

static void add_text(const row *to, const char *name, const char *text)
{
    append_text(to->names, name);
    append_text(to->cells, text);
}

static void add_digits(const row *to, const char *name, double value, int digits)
{
    append_text(to->names, name);
    if (!isnan(value))
        g_string_append_printf(to->cells, "%.*g", digits, value);
    g_string_append_c(to->cells, ',');
}

static void add_exact(const row *to, const char *name, double value)
{
    add_digits(to, name, value, 15);
}

static void add_measured(const row *to, const char *owner, const char *name, double value)
{
    g_autofree char *column = g_strconcat(owner, *owner ? "_" : "", name, NULL);
    add_digits(to, column, value, 6);
}

static void add_shape(const row *to, const gs_shape *shape)
{
    static const char *const ops[] = {"N", "T", "C"};
    add_text(to, "class", shape->class_name);
    add_text(to, "transA", ops[shape->trans_a]);
    add_text(to, "transB", ops[shape->trans_b]);
    add_exact(to, "m", (double)shape->m);
    add_exact(to, "n", (double)shape->n);
    add_exact(to, "k", (double)shape->k);
    add_exact(to, "batch", (double)shape->batch);
    add_text(to, "type", gs_types[shape->type].letter);
}

static void add_call(const row *to, const gs_shape *shape)
{
    static const char *const lds[] = {"lda", "ldb", "ldc", "ldd"}, *const strides[] = {"stride_a", "stride_b",
                                                                                       "stride_c",
                                                                                       "stride_d"};
    add_text(to, "output", gs_types[gs_shape_output_type(shape)].name);
    add_exact(to, "alpha", shape->alpha[0]);
    add_exact(to, "alphai", shape->alpha[1]);
    add_exact(to, "beta", shape->beta[0]);
    add_exact(to, "betai", shape->beta[1]);
    for (gs_operand operand = GS_A; operand < GS_MATRIX_COUNT; operand++) {
        add_exact(to, lds[operand], shape->ld[operand] == GS_TIGHT ? NAN : (double)shape->ld[operand]);
        add_exact(to, strides[operand],
                  shape->stride[operand] == GS_TIGHT ? NAN : (double)shape->stride[operand]);
    }
    add_text(to, "batch_form", gs_batch_form_names[shape->batch_form]);
    add_text(to, "scalars", gs_scalar_location_names[shape->scalar_location]);
    add_exact(to, "outofplace", shape->out_of_place);
    add_exact(to, "bias", shape->has_bias);
    add_text(to, "activation", gs_activation_names[shape->activation]);
}

static void add_score(const row *to, const char *owner, const gs_shape *shape, const gs_score *score)
{
    add_measured(to, owner, "us", score->microseconds);
    add_measured(to, owner, "gflops", gs_shape_flops(shape) / score->microseconds / 1e3);
    add_measured(to, owner, "host_us", score->host_microseconds);
    add_measured(to, owner, "rms_error", score->rms_error);
}

static void add_setting(const row *to, const gs_bench *bench)
{
    add_text(to, "device",
             bench->target->simulated ? bench->target->name : bench->target->device->traits.name);
    add_exact(to, "driver", gs_target_driver_version(bench->target));
    add_exact(to, "threads", bench->threads ? (double)bench->threads : NAN);
    add_text(to, "data", bench->options->data == GS_DATA_SIGNED ? "signed" : "positive");
    add_text(to, "through", bench->options->through ? bench->options->through : "api");
    add_exact(to, "seed", bench->options->unseen ? (double)bench->options->seed : NAN);
    add_text(to, "version", GS_VERSION);
    for (size_t i = 0; i < bench->peer_count; i++) {
        g_autofree char *column = g_strconcat(bench->peers[i].name, "_version", NULL);
        add_text(to, column, bench->peers[i].origin);
    }
}

static bool fail_with_errno(const gs_sheet *sheet, GError **error)
{
    return gs_fail(error, GS_FAULT_INPUT, "cannot write %s: %s", sheet->path, g_strerror(errno));
}

bool gs_sheet_open(gs_sheet *sheet, const char *path, GError **error)
{
    *sheet = (gs_sheet){.path = path};
    return !path || (sheet->file = fopen(path, "a")) || fail_with_errno(sheet, error);
}

bool gs_sheet_write(gs_sheet *sheet, const char *text, GError **error)
{
    /* Pipes and terminals cannot be truncated, and need not be. */
    if (!sheet->is_started && ftruncate(fileno(sheet->file), 0) != 0 && errno != EINVAL)
        return fail_with_errno(sheet, error);
    sheet->is_started = true;
    return (fputs(text, sheet->file) >= 0 && fflush(sheet->file) == 0) || fail_with_errno(sheet, error);
}

bool gs_sheet_add(gs_sheet *sheet, const gs_bench *bench, const gs_result *result, const gs_score *score,
                  GError **error)
{
    if (!sheet->path)
        return true;
    g_autoptr(GString) names = g_string_new(NULL);
    g_autoptr(GString) cells = g_string_new(NULL);
    const row to = {names, cells};
    add_shape(&to, &result->shape);
    add_score(&to, "", &result->shape, score);
    add_text(&to, "check", gs_check_names[score->check]);
    for (size_t i = 0; i < bench->peer_count; i++) {
        add_measured(&to, bench->peers[i].name, "ratio",
                     gs_result_ratio(result, score, i, bench->peer_count));
        add_score(&to, bench->peers[i].name, &result->shape, &result->peers[i]);
    }
    add_text(&to, "kernel", score->kernel);
    add_exact(&to, "split", score->split ? (double)score->split : NAN);
    add_call(&to, &result->shape);
    add_setting(&to, bench);
    names->str[names->len - 1] = cells->str[cells->len - 1] = '\n';
    return (sheet->is_started || gs_sheet_write(sheet, names->str, error)) &&
           gs_sheet_write(sheet, cells->str, error);
}

void gs_sheet_close(gs_sheet *sheet)
{
    if (sheet->file)
        fclose(sheet->file);
}
