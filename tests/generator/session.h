/* A scratch folder, which is the working directory and holds the compile cache, and the tool run in it. */
#ifndef GS_TEST_SESSION_H
#define GS_TEST_SESSION_H

#include <glib.h>
#include <stdbool.h>

#include "tests/harness.h"

/* Enters the folder, which the first call makes and the program's end removes. */
void session_enter(void);

void session_write(const char *path, const char *text);

/* The file's text, which the caller frees; empty if it cannot be read. */
char *session_read(const char *path);

/* Runs the tool with the words of `arguments`. True if it ends with `status`, having printed `expected`. */
bool session_run(const char *arguments, int status, const char *expected);

/* Starts the tool, with its output discarded. The caller waits for it. */
GPid session_start(const char *arguments);

/* True if `text` has `part`; else shows both. */
bool session_has(const char *text, const char *part);

#endif
