/* The headers and descriptions of kernels/, which the tool carries with it. */
#ifndef GS_EMBEDDED_H
#define GS_EMBEDDED_H

typedef struct gs_embedded_file {
    const char *path; /* inside kernels/ */
    const char *text;
} gs_embedded_file;

/* Sorted by path, and ended by a null path. */
extern const gs_embedded_file gs_embedded_files[];

#endif
