/* A case's data on the host, before and after its call, and the checks on it. */
#ifndef GS_IMAGE_H
#define GS_IMAGE_H

#include "clients/common/reference.h"
#include "clients/conform/case.h"

/* An operand and its guard zones: the start or the end of its buffer. */
typedef struct gs_image {
    char *before, *after; /* null for an operand that the case lacks */
    size_t bytes, element_bytes;
    int64_t first; /* of the first matrix, in elements */
} gs_image;

typedef struct gs_images {
    gs_image of[GS_CASE_OPERANDS];
} gs_images;

gs_images gs_images_make(const gs_case *of);
void gs_images_clear(gs_images *images);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(gs_images, gs_images_clear)

gs_reference *gs_images_reference(const gs_images *images, const gs_case *of, GError **error);
gs_verdict gs_images_judge(const gs_images *images, const gs_reference *reference);

/* Fails if anything but the result has changed. It spoils the result's image. */
bool gs_images_check_untouched(const gs_images *images, const gs_case *of, GError **error);

#endif
