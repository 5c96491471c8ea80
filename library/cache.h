/* A device's recent selections. Nobody waits: a slot's sequence number is odd while it is being written, a
 * reader that sees it change has missed, and a writer that finds it odd gives up. Inline, because the
 * smallest CPU calls take only nanoseconds. */
#ifndef GS_CACHE_H
#define GS_CACHE_H

#include <stdatomic.h>

#include "library/handle.h"

enum { GS_CACHE_SET_BITS = 10, GS_CACHE_WAYS = 2, GS_CACHE_KEY_WORDS = 6 };

typedef struct gs_cache_key {
    uint64_t words[GS_CACHE_KEY_WORDS];
    uint32_t kind; /* never 0, which marks an empty slot */
} gs_cache_key;

typedef struct gs_cache_slot {
    _Alignas(64) _Atomic uint64_t words[GS_CACHE_KEY_WORDS];
    _Atomic uint32_t kind, sequence;
    _Atomic uint32_t kernel; /* twice its index, plus 1 in the user's catalog */
    _Atomic uint32_t split;
} gs_cache_slot;

struct gs_cache {
    gs_cache_slot sets[1 << GS_CACHE_SET_BITS][GS_CACHE_WAYS];
};

static inline gs_cache_key gs_cache_key_of(const gs_query *query)
{
    return (gs_cache_key){
        {(uint64_t)query->m, (uint64_t)query->n, (uint64_t)query->k, (uint64_t)query->batch,
         (uint64_t)query->largest_ld, query->workspace_bytes},
        query->align_a | query->align_b << 5 | query->type << 10 | query->layout << 14 |
            (uint32_t)query->reads_c << 16 | query->forms << 17 | query->excluded_flags << 21,
    };
}

static inline gs_cache_slot *gs_cache_set(gs_cache *cache, const gs_cache_key *key)
{
    const uint64_t *const word = key->words;
    const uint64_t sizes = (word[0] + (word[1] << 20) + (word[2] << 40)) * GS_HASH_MULTIPLIER;
    const uint64_t rest = word[3] + (word[4] << 13) + word[5] + ((uint64_t)key->kind << 32);
    return cache->sets[((sizes ^ sizes >> 32) + rest) * GS_HASH_MULTIPLIER >> (64 - GS_CACHE_SET_BITS)];
}

static inline bool gs_cache_find(const gs_device *device, const gs_cache_key *key, gs_solution *solution)
{
    gs_cache_slot *const set = gs_cache_set(device->cache, key);
    for (gs_cache_slot *slot = set; slot < set + GS_CACHE_WAYS; slot++) {
        const uint32_t sequence = atomic_load_explicit(&slot->sequence, memory_order_acquire);
        uint64_t difference = atomic_load_explicit(&slot->kind, memory_order_acquire) ^ key->kind;
#pragma GCC unroll 6
        for (size_t i = 0; i < GS_CACHE_KEY_WORDS; i++)
            difference |= atomic_load_explicit(&slot->words[i], memory_order_acquire) ^ key->words[i];
        const uint32_t kernel = atomic_load_explicit(&slot->kernel, memory_order_acquire);
        const uint32_t split = atomic_load_explicit(&slot->split, memory_order_acquire);
        if (difference || sequence & 1 ||
            sequence != atomic_load_explicit(&slot->sequence, memory_order_relaxed))
            continue;
        const gs_catalog *const catalog = kernel & 1 ? &device->user : &device->builtin;
        *solution = (gs_solution){catalog, &catalog->kernels[kernel / 2], split};
        return true;
    }
    return false;
}

static inline void gs_cache_add(const gs_device *device, const gs_cache_key *key, const gs_solution *solution)
{
    /* The way written less often holds the older selection. */
    gs_cache_slot *const set = gs_cache_set(device->cache, key);
    gs_cache_slot *const slot = set + (set[1].sequence < set[0].sequence);
    uint32_t sequence = slot->sequence & ~1U;
    if (!atomic_compare_exchange_strong(&slot->sequence, &sequence, sequence + 1))
        return;
    const uint32_t index = (uint32_t)(solution->kernel - solution->catalog->kernels);
    for (size_t i = 0; i < GS_CACHE_KEY_WORDS; i++)
        atomic_store_explicit(&slot->words[i], key->words[i], memory_order_release);
    atomic_store_explicit(&slot->kind, key->kind, memory_order_release);
    atomic_store_explicit(&slot->kernel, 2 * index + (solution->catalog == &device->user),
                          memory_order_release);
    atomic_store_explicit(&slot->split, solution->split, memory_order_release);
    atomic_store_explicit(&slot->sequence, sequence + 2, memory_order_release);
}

#endif
