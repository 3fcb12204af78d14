/* A number for each object that the rules follow. The engine reuses handles, so a mark is right only if it is
 * set whenever such an object is made. */
#ifndef PROFILER_EXTENSION_DETAILS_OBJECT_MARKS_H
#define PROFILER_EXTENSION_DETAILS_OBJECT_MARKS_H

#include "extension/compat.h"

/* False if memory has run out. */
bool object_mark_set(uint32_t handle, uint32_t mark);

/* 0 if none was set. */
uint32_t object_mark(uint32_t handle);

void object_marks_request_end(void);

#endif
