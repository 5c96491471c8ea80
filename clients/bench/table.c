#include "clients/bench/table.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

/* The ratios: one for each peer, and with several one for the best of them. */
static size_t ratio_count(const gs_bench *bench)
{
    return bench->peer_count + (bench->peer_count > 1);
}

static const char *ratio_name(const gs_bench *bench, size_t index)
{
    return index < bench->peer_count ? bench->peers[index].name : "best";
}

static bool shows_checks(const gs_bench *bench)
{
    return bench->options->verifies || bench->target->simulated;
}

static bool shows_host_cost(const gs_bench *bench)
{
    return bench->target->runtime && !bench->target->simulated && !bench->kernels;
}

/* With three significant digits, or all the digits before the point. */
static void print_number(int width, double value)
{
    const int decimals = value >= 99.95     ? 0
                         : value >= 9.995   ? 1
                         : value >= 0.9995  ? 2
                         : value >= 0.09995 ? 3
                                            : 4;
    if (isnan(value))
        printf(" %*s", width, "-");
    else
        printf(" %*.*f", width, decimals, value);
}

static void print_ratio(double ratio)
{
    if (isnan(ratio))
        printf(" %9s", "-");
    else
        printf(" %8.2fx", ratio);
}

static void print_rms(double error)
{
    if (isnan(error))
        printf(" %8s", "-");
    else
        printf(" %8.1e", error);
}

void gs_table_print_heading(const gs_bench *bench)
{
    const gs_target *const target = bench->target;
    printf("gemmsmith %s on %s: %s (%s)", GS_VERSION, target->name, target->device->traits.name,
           target->device->arch);
    if (bench->options->through)
        printf(", through %s", bench->own.origin);
    if (bench->threads)
        printf(", %d thread%s", bench->threads, bench->threads == 1 ? "" : "s");
    puts(target->simulated ? "; simulated, so not timed" : "");
    if (target->device->user.header)
        puts("GEMMSMITH_LOGIC is in use");
    else if (*target->device->user_fault)
        printf("GEMMSMITH_LOGIC is not used: %s\n", target->device->user_fault);
    for (size_t i = 0; i < bench->peer_count; i++)
        printf("%s: %s\n", bench->peers[i].name, bench->peers[i].origin);
    if (bench->options->unseen)
        printf("%d unseen shapes, --seed %" G_GINT64_FORMAT "\n", bench->options->unseen,
               bench->options->seed);
    if (bench->peer_count)
        puts("A ratio above 1x means that gemmsmith is faster.");
    printf("\n%-4s %-8s %2s %7s %7s %7s %7s %4s %9s %8s", "type", "class", "op", "m", "n", "k", "batch",
           "beta", "us", "GFLOP/s");
    for (size_t i = 0; i < ratio_count(bench); i++)
        printf(" %9.9s", ratio_name(bench, i));
    if (shows_host_cost(bench))
        printf(bench->peer_count ? " host us  peer's" : " host us");
    printf(" %-7s", shows_checks(bench) ? "check" : "");
    if (shows_checks(bench))
        printf(bench->peer_count ? "  RMS err   peer's" : "  RMS err");
    putchar('\n');
}

static void print_score(const gs_bench *bench, const gs_result *result, const gs_score *score)
{
    print_number(9, score->microseconds);
    print_number(8, gs_shape_flops(&result->shape) / score->microseconds / 1e3);
    for (size_t i = 0; i < ratio_count(bench); i++)
        print_ratio(gs_result_ratio(result, score, i, bench->peer_count));
    if (shows_host_cost(bench))
        print_number(7, score->host_microseconds);
    if (shows_host_cost(bench) && bench->peer_count)
        print_number(7, result->peers[0].host_microseconds);
    printf(" %-7s", gs_check_names[score->check]);
    if (shows_checks(bench))
        print_rms(score->rms_error);
    if (shows_checks(bench) && bench->peer_count)
        print_rms(result->peers[0].rms_error);
    g_autoptr(GString) forms = g_string_new(NULL);
    gs_shape_describe_forms(forms, &result->shape);
    fputs(forms->str, stdout);
    if (bench->kernels || bench->options->names_kernels || gs_score_is_bad(score))
        printf("  %s", score->kernel);
    if ((bench->kernels || bench->options->names_kernels) && score->split > 1)
        printf(" split %u", score->split);
    putchar('\n');
    if (score->remark)
        printf("     %s\n", score->remark);
}

/* A class is the user's text: it is cut by characters, and no control character reaches the terminal. */
static void print_class(const char *name, int width)
{
    for (int i = 0; i < width; i++) {
        const char *const next = *name ? g_utf8_next_char(name) : name;
        if (g_unichar_isprint(g_utf8_get_char(name)))
            fwrite(name, 1, (size_t)(next - name), stdout);
        else
            putchar(' ');
        name = next;
    }
}

void gs_table_print_row(const gs_bench *bench, const gs_result *result)
{
    enum { SHAPE_WIDTH = 53 };
    const gs_shape *const shape = &result->shape;
    printf("%-4s ", gs_types[shape->type].letter);
    print_class(shape->class_name, 8);
    printf(" %c%c %7" PRId64 " %7" PRId64 " %7" PRId64 " %7" PRId64 " %4.2g", "NTC"[shape->trans_a],
           "NTC"[shape->trans_b], shape->m, shape->n, shape->k, shape->batch, shape->beta[0]);
    for (guint i = 0; i < result->ranking->len; i++) {
        const gs_score *const score = &g_array_index(result->ranking, gs_score, i);
        if (bench->options->top && i >= (guint)bench->options->top && !gs_score_is_bad(score))
            continue;
        printf("%*s", i ? SHAPE_WIDTH : 0, "");
        print_score(bench, result, score);
    }
    for (size_t i = 0; i < bench->peer_count; i++)
        if (result->peers[i].remark)
            printf("     %s: %s\n", bench->peers[i].name, result->peers[i].remark);
    if (result->left_out)
        printf("%*s (%d more, modelled over %d times slower, were left out)\n", SHAPE_WIDTH, "",
               result->left_out, GS_HOPELESS_RATIO);
    fflush(stdout);
}

/* Over the results of one class, or of all when that is null. */
static void print_means(const gs_bench *bench, const gs_result *results, size_t count, const char *class_name)
{
    double logs[GS_MAX_PEERS + 2] = {0};
    int terms[GS_MAX_PEERS + 2] = {0};
    for (const gs_result *result = results; result < results + count; result++) {
        const gs_score *const own = gs_result_own(result);
        if ((class_name && result->shape.class_name != class_name) || gs_score_is_bad(own))
            continue;
        for (size_t i = 0; i <= ratio_count(bench); i++) {
            const double value = i ? gs_result_ratio(result, own, i - 1, bench->peer_count)
                                   : gs_shape_flops(&result->shape) / own->microseconds / 1e3;
            logs[i] += value > 0 ? log(value) : 0;
            terms[i] += value > 0;
        }
    }
    printf("%-4s ", gs_types[results->shape.type].letter);
    print_class(class_name ? class_name : "all", 16);
    printf(" %6d", terms[0]);
    print_number(8, exp(logs[0] / terms[0]));
    for (size_t i = 1; i <= ratio_count(bench); i++)
        print_ratio(exp(logs[i] / terms[i]));
    putchar('\n');
}

static void print_worst(const gs_bench *bench, const gs_result *results, size_t count)
{
    const gs_result *worst = NULL;
    double least = INFINITY;
    for (const gs_result *result = results; result < results + count; result++) {
        const double ratio =
            gs_result_ratio(result, gs_result_own(result), bench->peer_count, bench->peer_count);
        worst = ratio < least ? result : worst;
        least = fmin(least, ratio);
    }
    if (!worst)
        return;
    g_autofree char *call = gs_shape_describe(&worst->shape);
    printf("     worst: %.2fx %s, at %s\n", least, ratio_name(bench, ratio_count(bench) - 1), call);
}

static void print_type_summary(const gs_bench *bench, const gs_result *results, size_t count)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (const gs_result *result = results; result < results + count; result++)
        if (*result->shape.class_name &&
            g_hash_table_add(seen, (gpointer)(uintptr_t)result->shape.class_name))
            print_means(bench, results, count, result->shape.class_name);
    print_means(bench, results, count, NULL);
    print_worst(bench, results, count);
}

static void print_check_counts(const GArray *results)
{
    int counts[GS_CHECK_FAILED + 1] = {0};
    for (guint i = 0; i < results->len; i++) {
        const GArray *const ranking = g_array_index(results, gs_result, i).ranking;
        gs_check check = g_array_index(ranking, gs_score, 0).check;
        for (guint j = 1; j < ranking->len; j++)
            if (gs_score_is_bad(&g_array_index(ranking, gs_score, j)))
                check = g_array_index(ranking, gs_score, j).check;
        counts[check]++;
    }
    static const char *const phrases[] = {
        [GS_CHECK_NONE] = "not verified",
        [GS_CHECK_FULL] = "verified in full",
        [GS_CHECK_SAMPLED] = "verified on a sample",
        [GS_CHECK_SKIPPED] = "skipped",
        [GS_CHECK_WRONG] = "WRONG",
        [GS_CHECK_FAILED] = "FAILED",
    };
    printf("\n%u shape%s", results->len, results->len == 1 ? "" : "s");
    const char *separator = ":";
    for (size_t i = 0; i < GS_COUNT(counts); i++) {
        if (counts[i]) {
            printf("%s %d %s", separator, counts[i], phrases[i]);
            separator = ",";
        }
    }
    putchar('\n');
}

void gs_table_print_summary(const gs_bench *bench, const GArray *results)
{
    const gs_result *const all = (const void *)results->data;
    if (results->len > 1 && !bench->target->simulated) {
        printf("\n%-21s %6s %8s", "Geometric means", "shapes", "GFLOP/s");
        for (size_t i = 0; i < ratio_count(bench); i++)
            printf(" %9.9s", ratio_name(bench, i));
        putchar('\n');
        for (size_t first = 0, end = 1; end <= results->len; end++) {
            if (end == results->len || all[end].shape.type != all[first].shape.type) {
                print_type_summary(bench, all + first, end - first);
                first = end;
            }
        }
    }
    print_check_counts(results);
}
