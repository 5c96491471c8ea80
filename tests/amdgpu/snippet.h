/* A few instructions for one pass to work on. */
#ifndef GS_TEST_SNIPPET_H
#define GS_TEST_SNIPPET_H

#include "generator/amdgpu/passes.h"
#include "tests/harness.h"

extern amd_code code;

/* Empties `code`. Its atom is the processor's matrix instruction of that type and side, or else its FMA. */
void start_with(const char *arch, gemmsmith_type type, int side);
void start(const char *arch);

#define PUT(opcode, ...) amd_append(&code, (amd_instruction){.op = (opcode), __VA_ARGS__})
#define S(first, count) amd_physical(first, count)
#define V(first, count) amd_physical(AMD_V0 + (first), count)
#define NUMBER(value) amd_constant(value, 1)

/* Whether the code prints as `expected`, in which "; " parts the lines; else shows both. */
bool reads(const char *expected);

/* The same, for only the first word of each line. */
bool has_mnemonics(const char *expected);

#endif
