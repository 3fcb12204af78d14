#include "ext/capture/sample/sampled_stack.h"

#include "ext/zend/frames.h"

/* How many calls can begin between a tick and the engine's next stop. */
#define MOST_NEW_FRAMES 8

static bool is_call(const zend_op *opline)
{
	return opline->opcode == ZEND_DO_FCALL || opline->opcode == ZEND_DO_ICALL ||
		opline->opcode == ZEND_DO_UCALL || opline->opcode == ZEND_DO_FCALL_BY_NAME;
}

static bool add(
	vector *frames, const zend_function *function, const zend_execute_data *frame, const zend_op *opline)
{
	return function_is_ours(function) ||
		vector_append(frames, &(sampled_frame){function, frame, function_line_at(function, opline)}, 1);
}

/* `opline` stands in for that of the first frame. */
static bool add_live_frames(vector *frames, const zend_execute_data *frame, const zend_op *opline)
{
	for (const zend_execute_data *first = frame; frame; frame = frame->prev_execute_data) {
		if (frame_is_on_path(frame) &&
			!add(frames, frame->func, frame, frame == first ? opline : frame->opline)) {
			return false;
		}
	}
	return true;
}

bool sampled_stack_in_call(vector *frames, const zend_execute_data *top, const zend_function *callee)
{
	vector_truncate(frames, 0);
	return add(frames, callee, NULL, NULL) && add_live_frames(frames, top, top->opline);
}

/* The innermost frame of the stack top that is still on the stack, or NULL. */
static const seen_frame *find_anchor(const zend_execute_data *top, const stack_top *seen)
{
	for (uint32_t i = 0; i < seen->depth; i++) {
		const seen_frame *candidate = &seen->frames[i];
		const zend_execute_data *frame = top;

		for (int steps = 0; frame && steps < MOST_NEW_FRAMES; steps++, frame = frame->prev_execute_data) {
			if (frame == candidate->address && frame->func &&
				(!candidate->function || candidate->function == frame->func)) {
				return candidate;
			}
		}
	}
	return NULL;
}

/* Adds the calls above the anchor, which have returned, as far as they can be recognised. */
static bool add_returned_frames(
	vector *frames, const stack_top *seen, const seen_frame *anchor, const zend_op *call, bool thorough)
{
	const zend_function *caller = anchor->address->func;
	void **cache = ZEND_USER_CODE(caller->type) ? anchor->address->run_time_cache : NULL;
	const seen_frame *innermost = anchor;

	while (innermost > seen->frames &&
		stack_top_recognise(innermost[-1].function, caller, cache, call, thorough)) {
		innermost--;
		caller = innermost->function;
		cache = ZEND_USER_CODE(caller->type) ? RUN_TIME_CACHE(&caller->op_array) : NULL;
		call = innermost->opline;
	}
	for (; innermost < anchor; innermost++) {
		if (!add(frames, innermost->function, NULL, innermost->opline)) {
			return false;
		}
	}
	return true;
}

/* Where a frame that is still on the stack was at the tick. */
static const zend_op *opline_at_tick(const seen_frame *anchor, bool was_calling, bool held_up)
{
	const zend_function *function = anchor->address->func;
	const zend_op *now = anchor->address->opline;

	/* The engine saves its position before calls and slow operations, and otherwise leaves it stale. */
	if (opline_lies_in(function, anchor->opline) && (was_calling || (held_up && !is_call(anchor->opline)))) {
		return anchor->opline;
	}
	/* Before 8.4, it stops for us just past a call to a built-in. */
	return COMPAT_STOPS_AFTER_BUILT_INS && opline_lies_in(function, now) &&
			now > function->op_array.opcodes && is_call(now - 1)
		? now - 1
		: now;
}

bool sampled_stack_at_tick(vector *frames, const zend_execute_data *top, const stack_top *seen, bool held_up)
{
	stack_top second_look;

	vector_truncate(frames, 0);
	if (!top || !seen->depth) {
		return true;
	}
	/* The ticker's thread cannot read a fiber's stack, or a very deep one. A frame that has just been popped
	 * from it is still intact. */
	if (!seen->frames[0].function && seen->frames[0].address == (zend_execute_data *) EG(vm_stack_top)) {
		stack_top_copy(&second_look, seen->frames[0].address,
			(memory_range){(char *) EG(vm_stack_top), (char *) EG(vm_stack_end)});
		seen = &second_look;
	}

	const seen_frame *anchor = find_anchor(top, seen);
	if (!anchor) {
		return add_live_frames(frames, top, top->opline);
	}

	const zend_op *opline = opline_at_tick(anchor, anchor != seen->frames, held_up);
	return add_returned_frames(frames, seen, anchor, opline, held_up) &&
		add_live_frames(frames, anchor->address, opline);
}
