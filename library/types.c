#include "library/types.h"

#include <strings.h>

const gs_type_info gs_types[GS_TYPE_COUNT] = {
    [GEMMSMITH_F32] = {"s", "f32", "SB", 4, GEMMSMITH_F32},
    [GEMMSMITH_F64] = {"d", "f64", "DB", 8, GEMMSMITH_F64},
    [GEMMSMITH_F16] = {"h", "f16", "HBH", 2, GEMMSMITH_F32},
    [GEMMSMITH_BF16] = {"b", "bf16", "BBH", 2, GEMMSMITH_F32},
    [GEMMSMITH_C32] = {"c", "c32", "CB", 8, GEMMSMITH_C32},
    [GEMMSMITH_C64] = {"z", "c64", "ZB", 16, GEMMSMITH_C64},
    [GEMMSMITH_I8] = {"i8", "int8", "I8BH", 1, GEMMSMITH_I32},
    [GEMMSMITH_I32] = {"i32", "int32", NULL, 4, GEMMSMITH_I32},
};

const char *const gs_layout_names[GS_LAYOUT_ANY + 1] = {"NN", "NT", "TN", "TT", "any"};

bool gs_type_parse(const char *text, gemmsmith_type *type)
{
    for (int i = 0; i < GS_INPUT_TYPE_COUNT; i++) {
        if (strcasecmp(text, gs_types[i].letter) == 0 || strcasecmp(text, gs_types[i].name) == 0) {
            *type = (gemmsmith_type)i;
            return true;
        }
    }
    return false;
}
