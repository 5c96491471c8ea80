#include "clients/sim/metadata.h"

#include <glib.h>
#include <string.h>

typedef struct header {
    uint64_t number, text_bytes, children;
    const uint8_t *body;
} header;

static header read_header(sim_value value)
{
    static const struct {
        uint8_t first, last;
        uint8_t width; /* of the number after the first of these leads, doubling with each; 0: it is in the
                          lead */
        uint8_t text_bytes, children; /* for each unit of the number */
    } formats[] = {{0x00, 0x7f, 0, 0, 0}, {0x80, 0x8f, 0, 0, 2}, {0x90, 0x9f, 0, 0, 1},
                   {0xa0, 0xbf, 0, 1, 0}, {0xc2, 0xc3, 0, 0, 0}, {0xcc, 0xcf, 1, 0, 0},
                   {0xd9, 0xdb, 1, 1, 0}, {0xdc, 0xdd, 2, 0, 1}, {0xde, 0xdf, 2, 0, 2}};
    for (size_t i = 0; value.start < value.limit && i < G_N_ELEMENTS(formats); i++) {
        if (*value.start < formats[i].first || *value.start > formats[i].last)
            continue;
        const unsigned rank = *value.start - formats[i].first;
        const unsigned width = formats[i].width ? (unsigned)formats[i].width << rank : 0;
        const uint8_t *body = value.start + 1;
        uint64_t number = width ? 0 : rank;
        for (unsigned byte = 0; byte < width && body < value.limit; byte++)
            number = number << 8 | *body++;
        return (header){number, MIN(number * formats[i].text_bytes, (size_t)(value.limit - body)),
                        number * formats[i].children, body};
    }
    return (header){.body = value.limit};
}

static sim_value skip(sim_value value, uint64_t count)
{
    while (count && value.start < value.limit) {
        const header head = read_header(value);
        value.start = head.body + head.text_bytes;
        count += head.children - 1;
    }
    return value;
}

uint32_t sim_value_number(sim_value value)
{
    return (uint32_t)read_header(value).number;
}

char *sim_value_text(sim_value value)
{
    const header head = read_header(value);
    return g_strndup(head.text_bytes ? (const char *)head.body : "", head.text_bytes);
}

sim_value sim_value_item(sim_value list, uint32_t index)
{
    const header head = read_header(list);
    return skip((sim_value){index < head.children ? head.body : list.limit, list.limit}, index);
}

sim_value sim_value_member(sim_value map, const char *key)
{
    sim_value at = sim_value_item(map, 0);
    for (uint32_t left = sim_value_number(map); left && at.start < at.limit; left--, at = skip(at, 2)) {
        const header name = read_header(at);
        if (name.text_bytes == strlen(key) && !memcmp(name.body, key, name.text_bytes))
            return skip(at, 1);
    }
    return (sim_value){map.limit, map.limit};
}
