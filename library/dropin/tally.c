#include "library/dropin/tally.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MOST_PROBES = 32 };

static gs_tally *tally;

bool gs_tally_open(void)
{
    const char *const path = secure_getenv(GS_TALLY_VARIABLE);
    const int file = path ? open(path, O_RDWR | O_CLOEXEC | O_NONBLOCK | O_NOCTTY) : -1;
    if (file < 0)
        return false;
    char magic[sizeof tally->magic];
    if (lseek(file, 0, SEEK_END) == sizeof *tally && pread(file, magic, sizeof magic, 0) == sizeof magic &&
        memcmp(magic, GS_TALLY_MAGIC, sizeof magic) == 0) {
        void *const mapping = mmap(NULL, sizeof *tally, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
        tally = mapping == MAP_FAILED ? NULL : mapping;
    }
    close(file);
    return tally;
}

static uint64_t mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * GS_HASH_MULTIPLIER;
    return hash ^ hash >> 32;
}

/* Never 0. */
static uint64_t finish_key(uint64_t hash, const char *text)
{
    for (; *text; text++)
        hash = hash * 31 + (unsigned char)*text;
    return mix(hash, 1) | 1ULL << 63;
}

/* Returns the key that the slot held, which is 0 if it now holds the new one. */
static uint64_t claim(_Atomic uint64_t *slot, uint64_t key)
{
    uint64_t held = *slot;
    if (held == 0)
        atomic_compare_exchange_strong(slot, &held, key);
    return held;
}

static void describe_call(gs_tally_row *row, const gemmsmith_problem *problem, gs_fate fate,
                          const char *reason)
{
    row->m = problem->m;
    row->n = problem->n;
    row->k = problem->k;
    row->batch = problem->batch;
    row->type = problem->input_type;
    row->trans_a = problem->trans_a;
    row->trans_b = problem->trans_b;
    row->fate = fate;
    memcpy(row->reason, reason, strnlen(reason, sizeof row->reason - 1));
}

_Atomic uint64_t *gs_tally_counter_of(const gemmsmith_problem *problem, gs_fate fate, const char *reason)
{
    static _Thread_local uint32_t thread;
    if (!tally)
        return NULL;
    thread = thread ? thread : ++tally->threads;
    const int64_t sizes[] = {problem->m, problem->n, problem->k, problem->batch};
    uint64_t key = mix(0, problem->input_type << 12 | problem->trans_a << 8 | problem->trans_b << 4 | fate);
    for (size_t i = 0; i < GS_COUNT(sizes); i++)
        key = mix(key, (uint64_t)sizes[i]);
    key = finish_key(key, reason);
    for (uint64_t probe = 0; probe < MOST_PROBES; probe++) {
        gs_tally_row *const row = &tally->rows[(key + probe) % GS_TALLY_ROWS];
        const uint64_t held = claim(&row->key, key);
        if (held == 0)
            describe_call(row, problem, fate, reason);
        if (held == 0 || held == key)
            return &row->counters[thread % GS_TALLY_COUNTERS].calls;
    }
    return NULL;
}

void gs_tally_call(const gemmsmith_problem *problem, gs_fate fate, const char *reason)
{
    _Atomic uint64_t *const counter = gs_tally_counter_of(problem, fate, reason);
    if (counter)
        ++*counter;
    if (counter || !tally)
        return;
    gs_tally_row other;
    describe_call(&other, problem, fate, "");
    tally->other_calls[fate]++;
    tally->other_kiloflops[fate] += (uint64_t)(gs_tally_flops(&other) / 1000);
}

static void describe_logic(const gs_pack_header *header, char text[GS_TALLY_TEXT_SIZE])
{
    if (header->measured)
        snprintf(text, GS_TALLY_TEXT_SIZE, "measured on %s", header->tuned_on.name);
    else
        snprintf(text, GS_TALLY_TEXT_SIZE, "modelled, not measured");
}

void gs_tally_logic(const gs_device *device)
{
    if (!tally)
        return;
    char builtin[GS_TALLY_TEXT_SIZE], user[GS_TALLY_TEXT_SIZE] = "", text[sizeof tally->devices->text];
    describe_logic(device->builtin.header, builtin);
    if (device->user.header)
        describe_logic(device->user.header, user);
    const char *const link = *user ? "; yours was " : *device->user_fault ? "; yours was not used: " : "";
    snprintf(text, sizeof text, "%s (%s): the built-in logic was %s%s%s%s", device->spelling, device->arch,
             builtin, link, user, device->user_fault);
    const uint64_t key = finish_key(0, text);
    for (size_t i = 0; i < GS_TALLY_DEVICES; i++) {
        const uint64_t held = claim(&tally->devices[i].key, key);
        if (held == 0)
            memcpy(tally->devices[i].text, text, strlen(text));
        if (held == 0 || held == key)
            return;
    }
}
