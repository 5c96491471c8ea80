/* A thread's scratch memory. Its size is fixed, and only the pages that get used are real. */
#ifndef GS_HOST_ARENA_H
#define GS_HOST_ARENA_H

typedef struct gs_arena {
    char a[2 << 20];
    char b[16 << 20];
    char staging[2 << 20]; /* sums on their way to D */
    char parts[4 << 20];   /* the sums of each part of k, written by every thread of this one's call */
} gs_arena;

/* The calling thread's, kept until it exits. Null when memory has run out. */
gs_arena *gs_arena_of_thread(void);

#endif
