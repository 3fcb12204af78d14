/* The slow path: names new functions, and brings the tracer's stack back in line with the engine's. */
#include "ext/capture/trace/state.h"
#include "ext/zend/frames.h"
#include "ext/zend/guard.h"
#include "base/pages.h"
#include "model/built_ins.h"

/* Not a frame, and not the NULL that a fork leaves in the stack. */
#define OUTSIDE_ANY_SCRIPT ((saved_frame) (uintptr_t) 1)

#define FIRST_STACK_BYTES ((size_t) 64 * 1024)

static size_t stack_places(void)
{
	return tracer.stack_bytes / sizeof(stack_entry);
}

/* Sets the top to that depth, with room above it. */
static bool make_room(size_t depth)
{
	if (depth + 1 >= stack_places()) {
		size_t bytes = MAX(2 * tracer.stack_bytes, FIRST_STACK_BYTES);
		stack_entry *stack =
			tracer.stack ? pages_grow(tracer.stack, tracer.stack_bytes, bytes) : pages_alloc(bytes);

		if (!stack) {
			return false;
		}
		pages_wipe_on_fork(stack, bytes);
		tracer.stack = stack;
		tracer.stack_bytes = bytes;
	}
	tracer.top = tracer.stack + depth;
	tracer.last_place = tracer.stack + stack_places() - 1;
	return true;
}

void tracer_free_stack(void)
{
	pages_free(tracer.stack, tracer.stack_bytes);
	vector_free(&tracer.walked_frames);
}

static void pop_through(const stack_entry *place)
{
	while (tracer.top >= place) {
		tracer_leave_call(TIMELINE_PLAIN_CALLS);
	}
}

void tracer_leave_all_calls(void)
{
	if (tracer.running && tracer.timing.has_timeline) {
		pop_through(tracer.stack + 1);
	}
}

/* The current node's frame, if it is `frame` or lies below it. */
static const zend_execute_data *find_top(const zend_execute_data *frame)
{
	while (frame && frame != tracer.top->frame) {
		frame = frame->prev_execute_data;
	}
	return frame;
}

static uint32_t identify(const zend_execute_data *frame, uint32_t line)
{
	if (frame_is_fiber_bottom(frame)) {
		return functions_pseudo(SYMBOL_FIBER);
	}

	void **slot = observer_slot(frame->func);
	if (*slot != OBSERVER_SLOT_UNNAMED) {
		return (uint32_t) (uintptr_t) *slot;
	}

	uint32_t function = functions_identify(frame, call_site_function(tracer.current->site), line);
	if (functions_have_one_id(frame->func)) {
		*slot = observer_slot_for(function);
	}
	return function;
}

static bool push(saved_frame frame, uint32_t function, uint32_t line, bool counted)
{
	if (function == SYMBOL_NONE ||
		(tracer.top == tracer.last_place && !make_room((size_t) (tracer.top - tracer.stack)))) {
		return false;
	}
	if (function == call_site_function(tracer_node(CALL_TREE_ROOT)->site)) {
		/* The root is its own parent, so leaving this frame leads back to it. */
		tracer_push(frame, tracer_node(CALL_TREE_ROOT));
		tracer.root_place = (size_t) (tracer.top - tracer.stack);
		return true;
	}
	if (tracer.current == tracer_node(CALL_TREE_ROOT)) {
		tracer.root_place = (size_t) (tracer.top - tracer.stack);
	}

	call_node *node = tracer_child(call_site_of(function, line), counted);
	if (node) {
		tracer_push(frame, node);
	}
	return node;
}

static bool enter(const zend_execute_data *frame, bool counted)
{
	const zend_execute_data *caller = find_top(frame->prev_execute_data);
	uint32_t line = caller ? frame_line_even_unwinding(caller) : 0;

	return push(frame, identify(frame, line), line, counted);
}

/* Enters the frames that were walked, outermost first. They are under way, so they count no call. */
static bool enter_walked_frames(void)
{
	while (tracer.walked_frames.count) {
		if (!enter(VECTOR_POP(&tracer.walked_frames, saved_frame), false)) {
			return false;
		}
	}
	return true;
}

/* Collects the frames from `*frame` down whose ends will be reported, and stops at the bottom of their fiber.
 */
static bool walk_fiber(zend_execute_data **frame, zend_execute_data **link)
{
	for (; *frame && !frame_is_fiber_bottom(*frame); *frame = (*frame)->prev_execute_data) {
		if (observer_follow(&link, *frame) && !vector_append(&tracer.walked_frames, frame, 1)) {
			return false;
		}
	}
	return true;
}

/* `link` points to the first frame on the engine's list from `frame` down. */
static bool rebuild(zend_execute_data *frame, zend_execute_data **link)
{
	zend_fiber_context *context = EG(current_fiber_context);

	vector_truncate(&tracer.walked_frames, 0);
	while (walk_fiber(&frame, link)) {
		if (!frame || context->kind != zend_ce_fiber || !zend_fiber_from_context(context)->caller) {
			tracer_leave_all_calls();
			if (!make_room(0)) {
				return false;
			}
			tracer.top->frame = OUTSIDE_ANY_SCRIPT;
			tracer.current = tracer_node(CALL_TREE_ROOT);
			tracer.guess = &tracer.current->guessed_child;
			return enter_walked_frames();
		}
		if (!vector_append(&tracer.walked_frames, &frame, 1)) {
			break;
		}
		context = zend_fiber_from_context(context)->caller;
		link = &context->top_observed_frame;
		frame = frame->prev_execute_data;
	}
	return false;
}

bool tracer_rebuild_stack(zend_execute_data *own_frame)
{
	return own_frame ? rebuild(own_frame->prev_execute_data, observer_link_of(own_frame))
					 : rebuild(NULL, NULL);
}

void tracer_forget_stack(void)
{
	if (tracer.running) {
		tracer.stack->frame = tracer.top->frame = NULL;
	}
}

static bool has_forked(void)
{
	return UNEXPECTED(!tracer.stack->frame);
}

static stack_entry *find_saved(saved_frame frame)
{
	for (stack_entry *place = tracer.top; place > tracer.stack; place--) {
		if (place->frame == frame) {
			return place;
		}
	}
	return NULL;
}

/* When an extension catches a bailout, as SOAP does, the engine's list goes on from frames that no longer
 * exist. It would report no end of the survivors, and could crash or hang at shutdown. */
static void mend_engine_list(zend_execute_data *frame)
{
	zend_execute_data **link = observer_link_of(frame), *survivor = NULL;

	for (frame = frame->prev_execute_data; *link && frame && !frame_is_fiber_bottom(frame);
		 frame = frame->prev_execute_data) {
		if (frame == *link) {
			return;
		}
		if (!survivor && find_saved(frame)) {
			survivor = frame;
		}
	}
	*link = survivor;
}

/* Makes the top of the stack the caller of `frame`. */
static bool find_caller(zend_execute_data *frame)
{
	const zend_execute_data *below = frame->prev_execute_data;

	/* Placeholders and trampolines may lie between. */
	while (
		below && below != tracer.top->frame && !frame_is_fiber_bottom(below) && !observer_has_missed(below)) {
		below = below->prev_execute_data;
	}
	if (below == tracer.top->frame || (!below && tracer.top->frame == OUTSIDE_ANY_SCRIPT)) {
		return true;
	}
	if (below && tracer.fiber_is_starting && frame_is_fiber_bottom(below)) {
		tracer.fiber_is_starting = false;
		return enter(below, true);
	}
	mend_engine_list(frame);
	return rebuild(frame->prev_execute_data, observer_link_of(frame));
}

void tracer_leave_slow_path(bool complete)
{
	if (!complete) {
		tracer.target->out_of_memory();
	} else {
		tracer_skip_own_time();
	}
	guard_leave();
}

void tracer_begin_unnamed(zend_execute_data *frame)
{
	guard_enter();
	tracer_leave_slow_path(enter(frame, true));
}

void tracer_begin_unfit(zend_execute_data *frame, uint64_t now_ticks, int64_t overhead_ticks)
{
	if (has_forked()) {
		tracer.target->follow_fork(frame);
		if (tracer.running) {
			tracer_begin_unnamed(frame);
		}
		return;
	}
	guard_enter();
	if (!tracer.calls_until_probe) {
		tracer_recalibrate();
		tracer_note_memory();
	}

	/* If frames have gone without an end, the time since belongs to their survivor. */
	bool found = find_caller(frame);
	tracer_charge(now_ticks, overhead_ticks);
	tracer_leave_slow_path(found && enter(frame, true));
}

/* The engine has no frame for its own work, so the top one stands twice: the calls that it makes meanwhile,
 * such as of destructors, fit. */
bool tracer_enter_engine_work(symbol_kind work)
{
	if (!tracer.running || has_forked()) {
		return false;
	}
	tracer_charge(stopwatch_ticks(), 0);

	const zend_execute_data *cause = find_top(EG(current_execute_data));
	uint32_t line = cause ? function_line_at(cause->func, cause->opline) : 0;

	guard_enter();
	tracer_leave_slow_path(push(tracer.top->frame, functions_pseudo(work), line, true));
	return true;
}

void tracer_leave_engine_work(symbol_kind work)
{
	/* The stack may have been rebuilt since, without it. */
	if (tracer.running && !has_forked() &&
		call_site_function(tracer.current->site) == functions_pseudo(work)) {
		tracer_charge(stopwatch_ticks(), 0);
		tracer_leave_call(timeline_group_of(&(symbol_parts){.kind = work}));
	}
}

void tracer_note_error(int type, const zend_string *message)
{
	if (tracer.running) {
		tracer_charge(stopwatch_ticks(), 0);
	}
}

void tracer_end_slowly(zend_execute_data *frame)
{
	if (has_forked()) {
		tracer.target->follow_fork(frame);
		return;
	}

	stack_entry *place = find_saved(frame);
	if (place) {
		pop_through(place);
		return;
	}
	guard_enter();
	tracer_leave_slow_path(rebuild(frame->prev_execute_data, observer_link_of(frame)));
}

/* A fiber's frames go on top of whoever resumes it, and come off again when it suspends. */
void tracer_switch_fiber(zend_fiber_context *from, zend_fiber_context *to)
{
	if (!tracer.running || has_forked()) {
		return;
	}
	tracer_charge(stopwatch_ticks(), 0);

	tracer.fiber_is_starting = to->status == ZEND_FIBER_STATUS_INIT;

	zend_fiber *resumed = to->kind == zend_ce_fiber ? zend_fiber_from_context(to) : NULL;
	if (!resumed || resumed->caller != from) {
		stack_entry *place =
			from->kind == zend_ce_fiber ? find_saved(zend_fiber_from_context(from)->stack_bottom) : NULL;

		if (place) {
			pop_through(place);
		}
	} else if (!tracer.fiber_is_starting) {
		zend_execute_data *frame = resumed->execute_data;

		guard_enter();
		vector_truncate(&tracer.walked_frames, 0);
		tracer_leave_slow_path(walk_fiber(&frame, &to->top_observed_frame) &&
			enter(resumed->stack_bottom, true) && enter_walked_frames());
	}
}
