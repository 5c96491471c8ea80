#ifndef GS_TEST_CLIENTS_SUPPORT_H
#define GS_TEST_CLIENTS_SUPPORT_H

#include <string.h>

#include "clients/common/error.h"
#include "tests/harness.h"

#define TOOL_PATH g_getenv("TOOL")
#define ASSERT_CONTAINS(text, part) CU_ASSERT(contains(text, part))

/* Prints the text when the part is missing. */
bool contains(const char *text, const char *part);

/* A path in a folder that is removed when the program ends. The text lives as long. */
const char *scratch_path(const char *name);

/* Writes a scratch file and returns its path. A length of -1 takes the text's. */
const char *scratch_file(const char *name, const char *bytes, gssize length);

/* Empty when there is no such file. The caller frees it. */
char *file_text(const char *path);

/* A copy of the tool, which takes the faulty library beside it for its own drop-in. */
const char *tool_beside_wrong_blas(void);

typedef struct tool_run {
    int status;
    char *out, *err;
} tool_run;

/* The arguments are split as a shell would. */
tool_run run_program(const char *program, const char *format, ...) G_GNUC_PRINTF(2, 3);
#define run_tool(...) run_program(TOOL_PATH, __VA_ARGS__)
void tool_run_clear(tool_run *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(tool_run, tool_run_clear)

#endif
