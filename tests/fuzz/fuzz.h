/* Each other file here is libFuzzer's entry point for one reader. */
#ifndef GS_FUZZ_H
#define GS_FUZZ_H

#include <stdint.h>

#include "generator/support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t bytes);

/* The path of a file in memory that holds the input, until the next call. */
char *fuzz_file(const void *data, size_t bytes);

/* A reader either succeeds or says why not. Returns `has_succeeded`, and frees the error. */
bool fuzz_outcome(bool has_succeeded, GError **error);

#endif
