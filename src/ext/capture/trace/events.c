/* The fast path: a call on a path that has been seen before. */
#include "ext/capture/trace/state.h"
#include "ext/config/globals.h"
#include "ext/naming/details/details.h"
#include "ext/zend/frames.h"

/* The handlers come in two variants. One reads the clock and the heap in place, and so saves no registers. */

static zend_always_inline uint64_t read_clock(bool in_place)
{
	return in_place ? cycles_read() : stopwatch_ticks();
}

static zend_always_inline void charge(int64_t overhead_ticks, bool in_place)
{
	uint64_t now_ticks = read_clock(in_place);

	tracer_charge_for(
		now_ticks, overhead_ticks, in_place ? tracer.heap->used_bytes : zend_memory_usage(false));
}

/* Charges the caller. Returns false if the slow path has taken the call, or nothing is being recorded. */
static zend_always_inline bool leave_caller(zend_execute_data *frame, bool user, bool in_place)
{
	const zend_execute_data *caller = frame->prev_execute_data;
	bool fits =
		caller == *tracer.top && caller && tracer.top != tracer.last_place && --tracer.calls_until_probe;
	int64_t overhead_ticks = user ? tracer.overhead.user.caller : tracer.overhead.internal.caller;

	if (UNEXPECTED(!fits)) {
		if (tracer.running) {
			tracer_begin_unfit(frame, read_clock(in_place), overhead_ticks);
		}
		return false;
	}
	charge(overhead_ticks, in_place);
	return true;
}

static zend_always_inline void enter(zend_execute_data *frame, uint32_t function)
{
	call_site site = call_site_of(function, frame_line(frame->prev_execute_data));
	call_node *node = tracer_node(*tracer.guess);

	if (UNEXPECTED(node->site != site)) {
		tracer_begin_unguessed(frame, site);
		return;
	}
	node->calls++;
	tracer_push(frame, node);
}

static zend_always_inline void begin(zend_execute_data *frame, bool user, bool in_place)
{
	if (leave_caller(frame, user, in_place)) {
		void *slot = user ? frame->run_time_cache[observer_slots.user]
						  : ((void **) RUN_TIME_CACHE(&frame->func->common))[observer_slots.internal];

		enter(frame, (uint32_t) (uintptr_t) slot);
	}
}

static void begin_with_detail(zend_execute_data *frame)
{
	if (leave_caller(frame, ZEND_USER_CODE(frame->func->type), false)) {
		enter(frame, details_recall(frame));
		tracer_skip_own_time();
	}
}

static zend_always_inline void end(zend_execute_data *frame, bool user, bool in_place)
{
	bool fits = frame == *tracer.top;

	if (UNEXPECTED(!fits) && !tracer.running) {
		return;
	}
	charge(user ? tracer.overhead.user.callee : tracer.overhead.internal.callee, in_place);
	if (UNEXPECTED(!fits)) {
		tracer_end_slowly(frame);
		return;
	}
	tracer_pop();
}

static zend_never_inline void begin_by_calls(zend_execute_data *frame, bool user)
{
	begin(frame, user, false);
}

static zend_never_inline void end_by_calls(zend_execute_data *frame, bool user)
{
	end(frame, user, false);
}

#define DEFINE_HANDLERS(name, user) \
	static void begin_##name(zend_execute_data *frame) \
	{ \
		EXPECTED(tracer.heap) ? begin(frame, user, true) : begin_by_calls(frame, user); \
	} \
	static void end_##name(zend_execute_data *frame, zval *result) \
	{ \
		EXPECTED(tracer.heap) ? end(frame, user, true) : end_by_calls(frame, user); \
	}

DEFINE_HANDLERS(user, true)
DEFINE_HANDLERS(internal, false)

call_handlers tracer_handlers(void)
{
	return (call_handlers){
		{begin_user, end_user}, {begin_internal, end_internal}, begin_with_detail, details_apply_to};
}

const heap_counters *tracer_heap_in_place(void)
{
	const heap_counters *counters = compat_heap_counters(zend_mm_get_heap());
	/* A heap that another extension has put in may be gone before the recording ends. */
	bool is_sound = zend_mm_get_heap() == PROFILER_G(first_heap) && counters->used_bytes &&
		counters->used_bytes == zend_memory_usage(false) &&
		counters->peak_bytes == zend_memory_peak_usage(false);

	return is_sound && stopwatch_counts_cycles() ? counters : NULL;
}
