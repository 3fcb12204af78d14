#include "extension/details/object_marks.h"

#include "profile/vector.h"

ZEND_TLS vector marks = {.item_bytes = sizeof(uint32_t)};

bool object_mark_set(uint32_t handle, uint32_t mark)
{
	if (handle >= marks.count && !vector_extend_zeroed(&marks, handle + 1 - marks.count)) {
		return false;
	}
	VECTOR_ITEMS(&marks, uint32_t)[handle] = mark;
	return true;
}

uint32_t object_mark(uint32_t handle)
{
	return handle < marks.count ? VECTOR_ITEMS(&marks, uint32_t)[handle] : 0;
}

void object_marks_request_end(void)
{
	vector_free(&marks);
}
