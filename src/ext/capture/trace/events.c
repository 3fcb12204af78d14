/* The fast path: a call on a path that has been seen before. */
#include "ext/capture/trace/state.h"
#include "ext/naming/details/details.h"
#include "ext/zend/frames.h"
#include "os/cycles.h"

static zend_never_inline void enter_unguessed(zend_execute_data *frame, call_site site)
{
	if (call_site_function(site) == SYMBOL_NONE) {
		tracer_begin_unnamed(frame);
		return;
	}

	call_node *node = tracer_find_child(site);
	if (!node) {
		tracer_begin_new_path(frame, site);
		return;
	}
	node->calls++;
	tracer_push(frame, node);
}

static zend_always_inline uint64_t read_clock(bool cycles)
{
	return cycles ? cycles_read() : stopwatch_ticks();
}

/* Charges the caller. Returns false if the slow path has taken the call, or nothing is being recorded. */
static zend_always_inline bool leave_caller(zend_execute_data *frame, bool user, bool cycles)
{
	const zend_execute_data *caller = frame->prev_execute_data;
	bool fits =
		caller == *tracer.top && caller && tracer.top != tracer.last_place && --tracer.calls_until_probe;
	int64_t overhead_ticks = user ? tracer.overhead.user.caller : tracer.overhead.internal.caller;

	if (UNEXPECTED(!fits)) {
		if (tracer.running) {
			tracer_begin_unfit(frame, read_clock(cycles), overhead_ticks);
		}
		return false;
	}
	tracer_charge(read_clock(cycles), overhead_ticks);
	return true;
}

static zend_always_inline void enter(zend_execute_data *frame, uint32_t function)
{
	call_site site = call_site_of(function, frame_line(frame->prev_execute_data));
	call_node *node = tracer_node(*tracer.guess);

	if (UNEXPECTED(node->site != site)) {
		enter_unguessed(frame, site);
		return;
	}
	node->calls++;
	tracer_push(frame, node);
}

static zend_always_inline void begin(zend_execute_data *frame, bool user, bool cycles)
{
	if (leave_caller(frame, user, cycles)) {
		void *slot = user ? frame->run_time_cache[observer_slots.user]
						  : ((void **) RUN_TIME_CACHE(&frame->func->common))[observer_slots.internal];

		enter(frame, (uint32_t) (uintptr_t) slot);
	}
}

/* Making a detail takes a time that no calibration can know, so it is measured and left out. */
static void begin_with_detail(zend_execute_data *frame)
{
	if (leave_caller(frame, ZEND_USER_CODE(frame->func->type), false)) {
		enter(frame, details_recall(frame));
		if (tracer.compensating) {
			tracer.last_ticks = stopwatch_ticks();
		}
	}
}

static zend_always_inline void end(zend_execute_data *frame, bool user, bool cycles)
{
	bool fits = frame == *tracer.top;

	if (UNEXPECTED(!fits) && !tracer.running) {
		return;
	}
	tracer_charge(read_clock(cycles), user ? tracer.overhead.user.callee : tracer.overhead.internal.callee);
	if (UNEXPECTED(!fits)) {
		tracer_end_slowly(frame);
		return;
	}
	tracer_pop();
}

#define DEFINE_HANDLERS(name, user, cycles) \
	static void begin_##name(zend_execute_data *frame) \
	{ \
		begin(frame, user, cycles); \
	} \
	static void end_##name(zend_execute_data *frame, zval *result) \
	{ \
		end(frame, user, cycles); \
	}

DEFINE_HANDLERS(user_by_cycles, true, true)
DEFINE_HANDLERS(internal_by_cycles, false, true)
DEFINE_HANDLERS(user, true, false)
DEFINE_HANDLERS(internal, false, false)

call_handlers tracer_handlers(void)
{
	call_handlers handlers = {
		{begin_user, end_user}, {begin_internal, end_internal}, begin_with_detail, details_apply_to};

	if (stopwatch_counts_cycles()) {
		handlers.user = (zend_observer_fcall_handlers){begin_user_by_cycles, end_user_by_cycles};
		handlers.internal = (zend_observer_fcall_handlers){begin_internal_by_cycles, end_internal_by_cycles};
	}
	return handlers;
}
