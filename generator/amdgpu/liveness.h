/* When each word holds something that will be read. Instruction i reads at time 2i and writes at 2i + 1. */
#ifndef GS_AMDGPU_LIVENESS_H
#define GS_AMDGPU_LIVENESS_H

#include "generator/amdgpu/machine.h"

typedef struct amd_range {
    int first, last;
    int next; /* the word's next range; 0 for none */
} amd_range;

typedef struct amd_liveness {
    GArray *ranges; /* amd_range */
    int *heads;     /* each word's first range */
} amd_liveness;

/* Marks as deleted the instructions whose results nothing reads. */
amd_liveness amd_find_liveness(amd_code *code);
void amd_liveness_clear(amd_liveness *liveness);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(amd_liveness, amd_liveness_clear)

static inline amd_range *amd_range_at(const amd_liveness *liveness, int index)
{
    return index == 0 ? NULL : &g_array_index(liveness->ranges, amd_range, index);
}

// NOLINTBEGIN(bugprone-macro-parentheses): `each` is a name that the macro declares
#define AMD_EACH_RANGE(each, liveness, word)                                      \
    for (amd_range *each = amd_range_at(liveness, (liveness)->heads[word]); each; \
         each = amd_range_at(liveness, each->next))
// NOLINTEND(bugprone-macro-parentheses)

#endif
