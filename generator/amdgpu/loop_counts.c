#include "generator/amdgpu/loop_counts.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

#include "library/types.h"

enum { WIDEST_BYTES = 16 };

typedef enum traffic { GLOBAL_READ, LDS_READ, LDS_WRITE, TRAFFIC_COUNT } traffic;

typedef struct line {
    char mnemonic[48];
    unsigned long address;
    unsigned encoding; /* its first word */
    int math, parts;
} line;

static const char *const math_prefixes[] = {"v_fma",      "v_mac_",     "v_mad_f", "v_mad_i32_i24",
                                            "v_pk_fma",   "v_dot",      "v_mfma",  "v_wmma",
                                            "v_dual_fma", "v_dual_dot", NULL};

static const char *const traffic_prefixes[TRAFFIC_COUNT][4] = {
    [GLOBAL_READ] = {"buffer_load", "global_load", "flat_load"},
    [LDS_READ] = {"ds_read", "ds_load"},
    [LDS_WRITE] = {"ds_write", "ds_store"},
};

static bool starts_with_any(const char *text, const char *const *prefixes)
{
    while (*prefixes != NULL && !g_str_has_prefix(text, *prefixes))
        prefixes++;
    return *prefixes != NULL;
}

static int bytes_of(const char *mnemonic)
{
    static const struct {
        const char *mark;
        int bytes;
    } sizes[] = {{"128", 16}, {"x4", 16}, {"96", 12},   {"x3", 12}, {"b64", 8},
                 {"x2", 8},   {"32", 4},  {"dword", 4}, {"8", 1},   {"byte", 1}};
    const bool is_double =
        strstr(mnemonic, "read2") || strstr(mnemonic, "write2") || strstr(mnemonic, "2addr");
    for (size_t i = 0; i < GS_COUNT(sizes); i++)
        if (strstr(mnemonic, sizes[i].mark))
            return sizes[i].bytes << is_double;
    return 2;
}

static GArray *read_lines(const char *disassembly)
{
    GArray *const lines = g_array_new(FALSE, FALSE, sizeof(line));
    g_auto(GStrv) texts = g_strsplit(disassembly, "\n", -1);
    for (char **text = texts; *text != NULL; text++) {
        const char *const comment = strstr(*text, "// "), *const second = strstr(*text, ":: ");
        line next = {.parts = second != NULL ? 2 : 1};
        char *end;
        if (comment == NULL || sscanf(*text, "%47s", next.mnemonic) != 1)
            continue;
        next.address = g_ascii_strtoull(comment + strlen("// "), &end, 16);
        next.encoding = (unsigned)g_ascii_strtoull(end + (*end == ':'), NULL, 16);
        next.math = starts_with_any(next.mnemonic, math_prefixes) +
                    (second != NULL && starts_with_any(second + strlen(":: "), math_prefixes));
        g_array_append_val(lines, next);
    }
    return lines;
}

static gs_loop_counts count_lines(const line *first, const line *last)
{
    gs_loop_counts counts = {0};
    int bytes[TRAFFIC_COUNT] = {0};
    for (const line *each = first; each <= last; each++) {
        counts.math += each->math;
        counts.dual += each->parts == 2 ? each->math : 0;
        counts.other += each->parts - each->math;
        for (int kind = 0; kind < TRAFFIC_COUNT; kind++)
            if (starts_with_any(each->mnemonic, traffic_prefixes[kind]))
                bytes[kind] += bytes_of(each->mnemonic);
    }
    for (int kind = 0; kind < TRAFFIC_COUNT; kind++)
        counts.floor += (int)gs_ceil_div(bytes[kind], WIDEST_BYTES);
    return counts;
}

bool gs_count_main_loop(const char *disassembly, gs_loop_counts *counts)
{
    g_autoptr(GArray) lines = read_lines(disassembly);
    *counts = (gs_loop_counts){0};
    unsigned long counted_end = 0;
    for (guint i = 0; i < lines->len; i++) {
        /* A branch holds the signed count of words from the next instruction to its target. */
        const line *const branch = &g_array_index(lines, line, i);
        const unsigned long target = branch->address + 4 + (unsigned long)(4L * (int16_t)branch->encoding);
        const bool is_branch =
            g_str_has_prefix(branch->mnemonic, "s_cbranch") || strcmp(branch->mnemonic, "s_branch") == 0;
        if (!is_branch || target > branch->address || target < counted_end)
            continue;
        const line *first = branch;
        while (first > &g_array_index(lines, line, 0) && first->address > target)
            first--;
        const gs_loop_counts found = count_lines(first, branch);
        if (found.math > counts->math)
            *counts = found;
        if (found.math > 0)
            counted_end = branch->address;
    }
    return counts->math > 0;
}
