/* AMDGPU metadata is MessagePack: a map whose amdhsa.kernels lists a map for each kernel. */
#include <string.h>

#include "generator/object.h"

enum { KERNEL_DEPTH = 2, MAX_DEPTH = 16 };

typedef enum kind { KIND_NUMBER, KIND_TEXT, KIND_LIST, KIND_MAP } kind;

typedef struct token {
    kind kind;
    uint64_t number; /* the value, or the length */
    char text[sizeof((gs_usage *)0)->name];
} token;

typedef struct reader {
    const uint8_t *at, *end;
    bool damaged;
    gs_object *object;
    gs_usage kernel;
} reader;

static const uint8_t *take(reader *r, uint64_t bytes)
{
    r->damaged |= bytes > (size_t)(r->end - r->at);
    if (r->damaged)
        return NULL;
    r->at += bytes;
    return r->at - bytes;
}

static uint64_t take_number(reader *r, unsigned bytes)
{
    const uint8_t *const data = take(r, bytes);
    uint64_t value = 0;
    for (unsigned i = 0; data && i < bytes; i++)
        value = value << 8 | data[i];
    return value;
}

static token next_token(reader *r)
{
    const unsigned lead = (unsigned)take_number(r, 1);
    token t = {.kind = KIND_NUMBER};
    switch (lead) {
    case 0x00 ... 0x7f: t.number = lead; break;
    case 0x80 ... 0x8f: t = (token){.kind = KIND_MAP, .number = lead & 15}; break;
    case 0x90 ... 0x9f: t = (token){.kind = KIND_LIST, .number = lead & 15}; break;
    case 0xa0 ... 0xbf: t = (token){.kind = KIND_TEXT, .number = lead & 31}; break;
    case 0xc0 ... 0xc3: t.number = lead == 0xc3; break;
    case 0xca ... 0xd3: t.number = take_number(r, 1u << (lead & 3)); break;
    case 0xd9 ... 0xdb: t = (token){.kind = KIND_TEXT, .number = take_number(r, 1u << (lead - 0xd9))}; break;
    case 0xdc ... 0xdd: t = (token){.kind = KIND_LIST, .number = take_number(r, 2u << (lead & 1))}; break;
    case 0xde ... 0xdf: t = (token){.kind = KIND_MAP, .number = take_number(r, 2u << (lead & 1))}; break;
    default: r->damaged |= lead < 0xe0; break;
    }
    const uint8_t *const text = t.kind == KIND_TEXT ? take(r, t.number) : NULL;
    if (text)
        memcpy(t.text, text, MIN(t.number, sizeof t.text - 1));
    return t;
}

static void note_kernel_value(gs_usage *kernel, const char *key, const token *value)
{
    const struct {
        const char *key;
        uint32_t *field;
    } numbers[] = {
        {".vgpr_count", &kernel->registers},
        {".sgpr_count", &kernel->scalar_registers},
        {".group_segment_fixed_size", &kernel->lds_bytes},
        {".private_segment_fixed_size", &kernel->scratch_bytes},
        {".kernarg_segment_size", &kernel->argument_bytes},
        {".max_flat_workgroup_size", &kernel->max_threads},
        {".wavefront_size", &kernel->wave},
    };
    for (size_t i = 0; i < GS_COUNT(numbers); i++)
        if (strcmp(key, numbers[i].key) == 0)
            *numbers[i].field = (uint32_t)value->number;
    if (strcmp(key, ".name") == 0)
        memcpy(kernel->name, value->text, sizeof kernel->name);
}

static void note_value(reader *r, int depth, const char *key, const token *value)
{
    const char *const processor = strstr(value->text, "--");
    if (depth == KERNEL_DEPTH + 1)
        note_kernel_value(&r->kernel, key, value);
    else if (strcmp(key, ".value_kind") == 0)
        r->kernel.hostcall |= strcmp(value->text, "hidden_hostcall_buffer") == 0;
    else if (strcmp(key, "amdhsa.target") == 0 && processor)
        g_strlcpy(r->object->target, processor + 2,
                  MIN(sizeof r->object->target, strcspn(processor + 2, ":") + 1));
}

static void walk(reader *r, int depth, const char *key)
{
    const token value = next_token(r);
    r->damaged |= depth > MAX_DEPTH;
    if (value.kind != KIND_LIST && value.kind != KIND_MAP) {
        note_value(r, depth, key, &value);
        return;
    }
    for (uint64_t i = 0; i < value.number && !r->damaged; i++) {
        const token inner = value.kind == KIND_MAP ? next_token(r) : (token){0};
        walk(r, depth + 1, inner.text);
    }
    if (depth == KERNEL_DEPTH && value.kind == KIND_MAP) {
        g_array_append_val(r->object->kernels, r->kernel);
        r->kernel = (gs_usage){0};
        r->damaged |= r->object->kernels->len > GS_MAX_OBJECT_KERNELS;
    }
}

bool gs_metadata_read(gs_object *object, const uint8_t *note, size_t bytes)
{
    reader r = {.at = note, .end = note + bytes, .object = object};
    walk(&r, 0, "");
    return !r.damaged;
}
