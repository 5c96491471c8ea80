/* Users' packs for tests: a copy of a built-in generic kernel, tuned for one size. */
#ifndef GS_TEST_PACKS_H
#define GS_TEST_PACKS_H

#include <glib.h>

#include "library/catalog.h"

enum { PACK_M = 150, PACK_N = 70, PACK_K = 200, PACK_CODE_ROOM = 1 << 20 };

#define PACK_KERNEL "Tuned"

typedef struct test_pack {
    gs_pack_header header;
    gs_kernel kernel;
    gs_entry entry;
    char code[PACK_CODE_ROOM];
} test_pack;

/* Null when the build lacks `arch`. The caller frees it. */
test_pack *pack_new(const char *arch, uint32_t units);

/* Overwrites `from` in the code object with `to`, which is as long. */
void pack_edit_code(test_pack *pack, const char *from, const char *to);

/* Makes the kernel one that takes tensor maps, and copies unaligned operands. */
void pack_make_repacking(test_pack *pack);

/* Call after changing the kernel or the entry. */
void pack_seal(test_pack *pack);

/* Writes FOLDER/ARCH.pack in a new folder, which GEMMSMITH_LOGIC then names until the process ends. */
void pack_install(const test_pack *pack, const char *arch, size_t bytes);

#endif
