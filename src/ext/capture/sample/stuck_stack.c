#include "ext/capture/sample/stuck_stack.h"

#include "ext/capture/path.h"
#include "ext/zend/frames.h"
#include "base/pages.h"
#include "os/thread_watch.h"

/* Ends a walk that has been led in a circle. */
#define MOST_FRAMES 1000000

typedef union string_copy {
	zend_string string;
	char room[_ZSTR_HEADER_SIZE + MAXPATHLEN];
} string_copy;

/* A frame with all that its name is made of. */
typedef struct frame_copy {
	zend_execute_data frame;
	zend_function function;
	zend_op opline;
	zend_class_entry scope;
	string_copy name, file, class_name, class_file;
} frame_copy;

#ifdef PHP_WIN32
#define thread_watch_copy(copy, original, length) false
#endif

/* Points `*string`, unless it is NULL, at the copy. */
static bool copy_string(string_copy *copy, zend_string **string)
{
	const char *original = (const char *) *string;

	if (!original) {
		return true;
	}
	*string = &copy->string;
	if (!thread_watch_copy(copy, original, _ZSTR_HEADER_SIZE)) {
		return false;
	}
	copy->string.len = MIN(copy->string.len, MAXPATHLEN - 1);
	copy->room[_ZSTR_HEADER_SIZE + copy->string.len] = '\0';
	return thread_watch_copy(copy->room + _ZSTR_HEADER_SIZE, original + _ZSTR_HEADER_SIZE, copy->string.len);
}

static bool copy_scope(frame_copy *copy)
{
	zend_class_entry *scope = &copy->scope;

	if (!thread_watch_copy(scope, copy->function.common.scope, sizeof(*scope))) {
		return false;
	}
	copy->function.common.scope = scope;
	return scope->name && copy_string(&copy->class_name, &scope->name) &&
		(scope->type != ZEND_USER_CLASS ||
			(scope->info.user.filename && copy_string(&copy->class_file, &scope->info.user.filename)));
}

static bool copy_user_code(frame_copy *copy, const zend_function *original)
{
	zend_op_array *code = &copy->function.op_array;
	const zend_op *opline = copy->frame.opline;

	if (!thread_watch_copy(code, original, sizeof(*code)) || !ZEND_USER_CODE(code->type)) {
		return false;
	}
	copy->opline = (zend_op){.lineno = MAX(code->line_start, 1)};
	copy->frame.opline = &copy->opline;
	return code->filename && copy_string(&copy->file, &code->filename) &&
		(!opline_lies_in(&copy->function, opline) ||
			thread_watch_copy(&copy->opline, opline, sizeof(*opline)));
}

/* `copy->frame` has been copied. */
static bool copy_function(frame_copy *copy)
{
	const zend_function *original = copy->frame.func;
	zend_function *function = copy->frame.func = &copy->function;

	/* A generator's own state is not copied. */
	ZEND_DEL_CALL_FLAG(&copy->frame, ZEND_CALL_GENERATOR);
	return thread_watch_copy(function, original, sizeof(zend_internal_function)) &&
		(function->type == ZEND_INTERNAL_FUNCTION || copy_user_code(copy, original)) &&
		copy_string(&copy->name, &function->common.function_name) &&
		(!function->common.scope || copy_scope(copy));
}

/* Innermost first, without the engine's placeholders. */
static bool copy_frames(vector *frames, const zend_execute_data *top)
{
	zend_execute_data frame = {.prev_execute_data = (zend_execute_data *) top};

	for (int steps = 0; frame.prev_execute_data; steps++) {
		if (steps == MOST_FRAMES || !thread_watch_copy(&frame, frame.prev_execute_data, sizeof(frame)) ||
			(frame.func && frame.func != (const zend_function *) &zend_pass_function &&
				!vector_append(frames, &frame, 1))) {
			return false;
		}
	}
	return true;
}

/* `copies` has room for a frame and its caller. */
static uint32_t add_frames(call_tree *tree, function_registry *functions, const vector *frames,
	frame_copy copies[2], zend_execute_data *const volatile *current, const zend_execute_data *top)
{
	uint32_t node = CALL_TREE_ROOT, line = 0;

	for (uint32_t i = frames->count; i > 0 && node != CALL_TREE_NONE; i--) {
		frame_copy *copy = &copies[i % 2];
		zend_execute_data *frame = &copy->frame;

		*frame = VECTOR_ITEMS(frames, zend_execute_data)[i - 1];
		frame->prev_execute_data = i < frames->count ? &copies[(i + 1) % 2].frame : NULL;
		if (!copy_function(copy) || *current != top) {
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
	uint32_t node = copies && *current == top && copy_frames(&frames, top)
		? add_frames(tree, functions, &frames, copies, current, top)
		: CALL_TREE_NONE;

	pages_free(copies, 2 * sizeof(frame_copy));
	vector_free(&frames);
	return node;
}
