#include "ext/capture/sample/stuck_stack.h"

#include "ext/capture/path.h"
#include "ext/zend/frame_copy.h"
#include "ext/zend/frames.h"
#include "base/pages.h"

/* `copies` has room for a frame and its caller. */
static uint32_t add_frames(call_tree *tree, function_registry *functions, const vector *frames,
	frame_copy copies[2], zend_execute_data *const volatile *current, const zend_execute_data *top)
{
	uint32_t node = CALL_TREE_ROOT, line = 0;

	call_tree_relink(tree);
	for (uint32_t i = frames->count; i > 0 && node != CALL_TREE_NONE; i--) {
		frame_copy *copy = &copies[i % 2];
		zend_execute_data *frame = &copy->frame;

		*frame = VECTOR_ITEMS(frames, zend_execute_data)[i - 1];
		frame->prev_execute_data = i < frames->count ? &copies[(i + 1) % 2].frame : NULL;
		if (!frame_copy_function(copy) || *current != top) {
			return CALL_TREE_NONE;
		}
		if (frame_is_on_path(frame)) {
			uint32_t function =
				functions_identify_copy(functions, frame, call_tree_function(tree, node), line);

			node = path_to_call(tree, node, function, line, call_tree_add);
			line = frame_line(frame);
		}
	}
	return node == CALL_TREE_NONE ? node : path_to_line(tree, node, line, call_tree_add);
}

uint32_t stuck_stack_add(call_tree *tree, function_registry *functions,
	zend_execute_data *const volatile *current, const zend_execute_data *top)
{
	vector frames = VECTOR_OF(zend_execute_data);
	frame_copy *copies = pages_alloc(2 * sizeof(frame_copy));
	uint32_t node = copies && *current == top && frame_copy_stack(&frames, top, UINT32_MAX)
		? add_frames(tree, functions, &frames, copies, current, top)
		: CALL_TREE_NONE;

	pages_free(copies, 2 * sizeof(frame_copy));
	vector_free(&frames);
	return node;
}
