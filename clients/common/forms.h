/* The memory that a call's forms need on the device: its scalars and its arrays of pointers. */
#ifndef GS_FORMS_H
#define GS_FORMS_H

#include "clients/common/shape.h"

/* 0 for a call that needs none; else a multiple of 256. */
size_t gs_forms_bytes(const gs_shape *shape);

/* Writes what that memory must hold, for a problem that still points at its first matrices. */
void gs_forms_write(const gs_shape *shape, const gemmsmith_problem *problem, void *image);

/* Points such a problem at that memory and at its bias. */
void gs_forms_attach(const gs_shape *shape, gemmsmith_problem *problem, char *memory, const void *bias);

#endif
