#include "tests/amdgpu/snippet.h"

#include <stdio.h>

amd_code code;

void start_with(const char *arch, gemmsmith_type type, int side)
{
    const gs_arch *const row = gs_arch_find(arch);
    const gs_atom *const matrix = gs_atom_find(row, GS_ATOM_MATRIX, type, (int[]){side, side, 0});
    if (code.arch != NULL)
        amd_code_clear(&code);
    amd_code_init(&code, row, matrix ? matrix : gs_atom_find(row, GS_ATOM_FMA, type, (int[3]){0}));
}

void start(const char *arch)
{
    start_with(arch, GEMMSMITH_F32, 16);
}

static bool matches(const char *expected, const char *cut_at)
{
    g_autoptr(GString) text = g_string_new(NULL);
    amd_print_instructions(&code, text);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text->str), "\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        g_strstrip(*line);
        (*line)[strcspn(*line, cut_at)] = '\0';
    }
    g_autofree char *printed = g_strjoinv("; ", lines);
    if (strcmp(printed, expected) != 0)
        fprintf(stderr, "on %s expected\n  %s\nbut found\n  %s\n", code.arch->name, expected, printed);
    return strcmp(printed, expected) == 0;
}

bool reads(const char *expected)
{
    return matches(expected, "");
}

bool has_mnemonics(const char *expected)
{
    return matches(expected, " ");
}
