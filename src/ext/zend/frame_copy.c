#include "ext/zend/frame_copy.h"

#include "ext/zend/frames.h"
#include "os/thread_watch.h"

/* Ends a walk that has been led in a circle. */
#define MOST_FRAMES 1000000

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

bool frame_copy_function(frame_copy *copy)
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

bool frame_copy_stack(vector *frames, const zend_execute_data *top, uint32_t most)
{
	zend_execute_data frame = {.prev_execute_data = (zend_execute_data *) top};

	for (int steps = 0; frame.prev_execute_data && frames->count < most; steps++) {
		if (steps == MOST_FRAMES || !thread_watch_copy(&frame, frame.prev_execute_data, sizeof(frame)) ||
			(frame.func && frame.func != (const zend_function *) &zend_pass_function &&
				!vector_append(frames, &frame, 1))) {
			return false;
		}
	}
	return true;
}
