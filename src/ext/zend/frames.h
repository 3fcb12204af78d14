/* Questions about the engine's call frames. */
#pragma once

#include "ext/zend/compat.h"

#include "zend_generators.h"

static inline bool opline_lies_in(const zend_function *function, const zend_op *opline)
{
	uintptr_t offset = (uintptr_t) opline - (uintptr_t) function->op_array.opcodes;

	return opline && ZEND_USER_CODE(function->type) && offset < function->op_array.last * sizeof(zend_op) &&
		offset % sizeof(zend_op) == 0;
}

/* The line that a frame with a function is at; 0 for a built-in. */
static zend_always_inline uint32_t frame_line(const zend_execute_data *frame)
{
	return ZEND_USER_CODE(frame->func->type) ? frame->opline->lineno : 0;
}

/* The same, but also right while an exception unwinds the frame, when its opline is a stand-in on line 0. */
static inline uint32_t frame_line_even_unwinding(const zend_execute_data *frame)
{
	const zend_op *thrower = EG(opline_before_exception);
	uint32_t line = frame_line(frame);

	return !line && opline_lies_in(frame->func, thrower) ? thrower->lineno : line;
}

/* Between calls, and more so under the JIT, an opline may be stale or not set at all. */
static inline uint32_t function_line_at(const zend_function *function, const zend_op *opline)
{
	if (opline_lies_in(function, opline)) {
		return opline->lineno;
	}
	return ZEND_USER_CODE(function->type) ? MAX(function->op_array.line_start, 1) : 0;
}

/* The nameless frame that the engine puts at the bottom of each fiber's stack. */
static inline bool frame_is_fiber_bottom(const zend_execute_data *frame)
{
	return frame->func && frame->func->type == ZEND_INTERNAL_FUNCTION && !frame->func->common.function_name &&
		frame->func != (const zend_function *) &zend_pass_function;
}

/* False for the engine's placeholders and trampolines, and for generators that only wait in `yield from`,
 * which are on the stack while they step an iterator and after a backtrace. */
static inline bool frame_is_call(const zend_execute_data *frame)
{
	if (!frame->func || (frame->func->common.fn_flags & ZEND_ACC_CALL_VIA_TRAMPOLINE)) {
		return false;
	}
	if (ZEND_CALL_INFO(frame) & ZEND_CALL_GENERATOR) {
		const zend_generator *generator = (const zend_generator *) frame->return_value;

		return (generator->flags & ZEND_GENERATOR_CURRENTLY_RUNNING) && Z_ISUNDEF(generator->values);
	}
	return ZEND_USER_CODE(frame->func->type) || frame->func->common.function_name;
}

/* Whether a call path has a step for it. */
static inline bool frame_is_on_path(const zend_execute_data *frame)
{
	return frame_is_call(frame) || frame_is_fiber_bottom(frame);
}

/* A file that PHP runs by itself, as opposed to an included one. */
static inline bool frame_is_script(const zend_execute_data *frame)
{
	return !frame->prev_execute_data && !frame->func->common.function_name;
}

/* As opposed to a first-class callable, which goes by its target's name. */
static inline bool function_is_anonymous(const zend_function *function)
{
	return (function->common.fn_flags & (ZEND_ACC_CLOSURE | ZEND_ACC_FAKE_CLOSURE)) == ZEND_ACC_CLOSURE;
}

/* PDO's driver methods have run-time caches that last as long as their connection, which may be less or more
 * than one request. */
static inline bool function_cache_lasts_the_request(const zend_function *function)
{
	return ZEND_USER_CODE(function->type) ||
		(!(function->common.fn_flags & ZEND_ACC_NEVER_CACHE) &&
			(function->internal_function.module ||
				(function->common.scope && (function->common.scope->ce_flags & ZEND_ACC_ENUM))));
}

/* The profiler's own functions stay out of profiles, but for the one that is there to be seen. */
static inline bool function_is_ours(const zend_function *function)
{
	return function->type == ZEND_INTERNAL_FUNCTION && function->internal_function.module &&
		function->internal_function.module->module_startup_func ==
		profiler_module_entry.module_startup_func &&
		function->common.function_name &&
		!zend_string_equals_literal(function->common.function_name, "profiler_span");
}
