#include "clients/sim/heap.h"

#include <string.h>
#include <sys/mman.h>

enum {
    GAP = 1 << 16,     /* keeps a stray access from landing in the next allocation */
    POISONED = 1 << 20 /* new memory starts as NaNs up to here; untouched pages beyond cost nothing */
};

static int compare_addresses(const void *a, const void *b)
{
    return (a > b) - (a < b);
}

/* Sizes by address. */
static GTree *allocations(void)
{
    static GTree *tree;
    if (!tree)
        tree = g_tree_new(compare_addresses);
    return tree;
}

void *sim_allocate(size_t bytes)
{
    if (bytes > SIZE_MAX - GAP)
        return NULL;
    void *memory =
        mmap(NULL, bytes + GAP, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED)
        return NULL;
    memset(memory, 0xff, MIN(bytes, POISONED));
    g_tree_insert(allocations(), memory, GSIZE_TO_POINTER(bytes));
    return memory;
}

bool sim_release(void *memory)
{
    void *bytes;
    if (!g_tree_lookup_extended(allocations(), memory, NULL, &bytes))
        return false;
    g_tree_remove(allocations(), memory);
    munmap(memory, GPOINTER_TO_SIZE(bytes) + GAP);
    return true;
}

sim_range sim_allocation_near(uintptr_t address)
{
    GTreeNode *node = g_tree_upper_bound(allocations(), (void *)address);
    node = node ? g_tree_node_previous(node) : g_tree_node_last(allocations());
    if (!node)
        return (sim_range){0, 0};
    const uintptr_t start = (uintptr_t)g_tree_node_key(node);
    return (sim_range){start, start + GPOINTER_TO_SIZE(g_tree_node_value(node))};
}
