/* Looks values up in a code object's metadata, which is MessagePack. */
#ifndef SIM_METADATA_H
#define SIM_METADATA_H

#include <stdint.h>

/* An absent or damaged value is empty: its number is 0, and it has no items. */
typedef struct sim_value {
    const uint8_t *start, *limit;
} sim_value;

/* A number's value, or a list's length. */
uint32_t sim_value_number(sim_value value);

/* The caller frees it. */
char *sim_value_text(sim_value value);

sim_value sim_value_item(sim_value list, uint32_t index);
sim_value sim_value_member(sim_value map, const char *key);

#endif
