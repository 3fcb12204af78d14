/* A number for each object, by its handle. The engine reuses handles, so a mark is right only if it is set
 * whenever such an object is made. */
#pragma once

#include "base/vector.h"

/* Initialises a vector for these functions. */
#define OBJECT_MARKS \
	{ \
		.item_bytes = sizeof(uint32_t) \
	}

/* False if memory has run out. */
static inline bool object_mark_set(vector *marks, uint32_t handle, uint32_t mark)
{
	if (handle >= marks->count && !vector_extend_zeroed(marks, handle + 1 - marks->count)) {
		return false;
	}
	VECTOR_ITEMS(marks, uint32_t)[handle] = mark;
	return true;
}

/* 0 if none was set. */
static inline uint32_t object_mark(const vector *marks, uint32_t handle)
{
	return handle < marks->count ? VECTOR_ITEMS(marks, uint32_t)[handle] : 0;
}
