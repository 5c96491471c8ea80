/* Runs the compilers and the linker. Results are cached by content, and any number of threads and processes
 * may share the cache: $GEMMSMITH_CACHE, else gemmsmith/ in the user's cache folder. */
#ifndef GS_TOOLCHAIN_H
#define GS_TOOLCHAIN_H

#include "generator/family.h"
#include "generator/support.h"

/* Fails, naming what is missing, unless the installed tools can build for `arch`. */
bool gs_toolchain_check(const gs_arch *arch, GError **error);

const char *gs_source_suffix(gs_language language);
const char *gs_object_suffix(const gs_arch *arch);

/* Returns the path of the object, in the cache. */
char *gs_compile(const gs_arch *arch, gs_language language, const char *source, GError **error);

/* Compiles to the path `object`, without the cache. */
bool gs_compile_to(const gs_arch *arch, gs_language language, const char *source, const char *object,
                   GError **error);

/* Writes the embedded headers that `source` includes into `folder`. */
bool gs_write_headers(const char *source, const char *folder, GError **error);

/* Each links the CPU objects at the paths in `objects`, and replaces `output` atomically. */
bool gs_link_shared(const GPtrArray *objects, const char *output, GError **error);
bool gs_link_relocatable(const GPtrArray *objects, const char *output, GError **error);

/* Makes all symbols of an object local but one. */
bool gs_keep_one_symbol(const char *object, const char *symbol, GError **error);

/* One function of an AMD code object as text; null where LLVM is missing or cannot read it. */
char *gs_disassemble(GBytes *object, const char *symbol);

#endif
