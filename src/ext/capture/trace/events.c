/* The fast path: a call on a path that has been seen before. */
#include "ext/capture/trace/state.h"
#include "ext/config/globals.h"
#include "ext/naming/details/details.h"
#include "ext/zend/frames.h"
#include "model/built_ins.h"

/* A call that leaves PHP waits for an answer, however briefly. */
#define SHORTER_INTERVALS_FOR_NOTABLE_CALLS 8

static zend_always_inline uint64_t read_clock(handler_variant variant)
{
	return variant == HANDLERS_GENERAL ? stopwatch_ticks() : cycles_read();
}

static zend_always_inline void charge(uint64_t now_ticks, int64_t overhead_ticks, handler_variant variant)
{
	if (variant == HANDLERS_GENERAL) {
		tracer_charge(now_ticks, overhead_ticks);
		return;
	}

	int64_t ticks = tracer_charge_for(now_ticks, overhead_ticks, tracer.heap->used_bytes);
	if (variant == HANDLERS_TIMED) {
		tracer_follow_charge(ticks, tracer.heap->peak_bytes);
	}
}

static zend_always_inline bool ends_long_interval(uint64_t now_ticks)
{
	return UNEXPECTED((int64_t) (now_ticks - tracer.last_ticks) >= tracer.timing.long_interval_ticks);
}

static zend_always_inline int64_t caller_overhead(bool user)
{
	return user ? tracer.overhead.user.caller : tracer.overhead.internal.caller;
}

/* If not, the slow path has taken the call, or nothing is being recorded. */
static zend_always_inline bool caller_fits(zend_execute_data *frame, bool user, handler_variant variant)
{
	const zend_execute_data *caller = frame->prev_execute_data;
	bool fits = caller == tracer.top->frame && caller && tracer.top != tracer.last_place &&
		--tracer.calls_until_probe;

	if (UNEXPECTED(!fits) && tracer.running) {
		tracer_begin_unfit(frame, read_clock(variant), caller_overhead(user));
	}
	return fits;
}

static zend_always_inline void enter(zend_execute_data *frame, uint32_t function, handler_variant variant)
{
	call_site site = call_site_of(function, frame_line(frame->prev_execute_data));
	call_node *node = tracer_node(*tracer.guess);

	if (UNEXPECTED(node->site != site)) {
		tracer_begin_unguessed(frame, site);
		return;
	}
	node->calls++;
	(variant == HANDLERS_PLAIN ? tracer_push_untimed : tracer_push)(frame, node);
}

static zend_always_inline void begin_at(
	zend_execute_data *frame, bool user, uint64_t now_ticks, handler_variant variant)
{
	charge(now_ticks, caller_overhead(user), variant);

	void *slot = user ? frame->run_time_cache[observer_slots.user]
					  : ((void **) RUN_TIME_CACHE(&frame->func->common))[observer_slots.internal];
	enter(frame, (uint32_t) (uintptr_t) slot, variant);
}

static zend_never_inline void begin_generally_at(zend_execute_data *frame, bool user, uint64_t now_ticks)
{
	begin_at(frame, user, now_ticks, HANDLERS_GENERAL);
}

static zend_always_inline void begin(zend_execute_data *frame, bool user, handler_variant variant)
{
	if (EXPECTED(caller_fits(frame, user, variant))) {
		uint64_t now_ticks = read_clock(variant);

		if (variant == HANDLERS_TIMED && ends_long_interval(now_ticks)) {
			begin_generally_at(frame, user, now_ticks);
		} else {
			begin_at(frame, user, now_ticks, variant);
		}
	}
}

static void begin_with_detail(zend_execute_data *frame)
{
	bool user = ZEND_USER_CODE(frame->func->type);

	if (caller_fits(frame, user, HANDLERS_GENERAL)) {
		tracer_charge(stopwatch_ticks(), caller_overhead(user));
		enter(frame, details_recall(frame), HANDLERS_GENERAL);
		tracer_skip_own_time();
	}
}

static zend_always_inline void end_at(
	zend_execute_data *frame, bool user, uint64_t now_ticks, handler_variant variant)
{
	charge(now_ticks, user ? tracer.overhead.user.callee : tracer.overhead.internal.callee, variant);
	if (UNEXPECTED(frame != tracer.top->frame)) {
		tracer_end_slowly(frame);
	} else if (variant != HANDLERS_PLAIN &&
		UNEXPECTED(tracer.timing.clock - tracer.top->start_ticks >= tracer.timing.long_call_ticks)) {
		tracer_leave_call(TIMELINE_PLAIN_CALLS);
	} else {
		tracer_pop();
	}
}

static zend_never_inline void end_generally_at(zend_execute_data *frame, bool user, uint64_t now_ticks)
{
	end_at(frame, user, now_ticks, HANDLERS_GENERAL);
}

static zend_always_inline void end(zend_execute_data *frame, bool user, handler_variant variant)
{
	if (UNEXPECTED(frame != tracer.top->frame) && !tracer.running) {
		return;
	}

	uint64_t now_ticks = read_clock(variant);
	if (variant == HANDLERS_TIMED && ends_long_interval(now_ticks)) {
		end_generally_at(frame, user, now_ticks);
	} else {
		end_at(frame, user, now_ticks, variant);
	}
}

static zend_never_inline void begin_generally(zend_execute_data *frame, bool user)
{
	begin(frame, user, HANDLERS_GENERAL);
}

static zend_never_inline void end_generally(zend_execute_data *frame, bool user)
{
	end(frame, user, HANDLERS_GENERAL);
}

static void end_notable(zend_execute_data *frame, zval *result)
{
	if (frame != tracer.top->frame) {
		end_generally(frame, false);
		return;
	}
	if (tracer.is_timed) {
		tracer_charge_timed(stopwatch_ticks(), tracer.overhead.internal.callee,
			tracer.timing.long_interval_ticks / SHORTER_INTERVALS_FOR_NOTABLE_CALLS);
	} else {
		tracer_charge(stopwatch_ticks(), tracer.overhead.internal.callee);
	}

	symbol_parts parts =
		symbols_parts(tracer.target->profile.symbols, call_site_function(tracer.current->site));
	timeline_group group = timeline_group_of(&parts);
	tracer.queries += group == TIMELINE_QUERIES;
	tracer_leave_call(group);
}

static bool is_notable(const zend_function *function)
{
	const zend_class_entry *scope = function->common.scope;
	symbol_parts parts = {.kind = SYMBOL_BUILT_IN};

	if (function->type != ZEND_INTERNAL_FUNCTION) {
		return false;
	}
	parts.name = (slice){ZSTR_VAL(function->common.function_name), ZSTR_LEN(function->common.function_name)};
	parts.class_name = scope ? (slice){ZSTR_VAL(scope->name), ZSTR_LEN(scope->name)} : slice_of("");
	return built_in_role_of(&parts) != ROLE_NONE;
}

#define IN_VARIANT(event, frame, user) \
	(EXPECTED(tracer.variant == HANDLERS_PLAIN) ? event(frame, user, HANDLERS_PLAIN) \
			: tracer.variant == HANDLERS_TIMED  ? event(frame, user, HANDLERS_TIMED) \
												: event##_generally(frame, user))

#define DEFINE_HANDLERS(name, user) \
	static void begin_##name(zend_execute_data *frame) \
	{ \
		IN_VARIANT(begin, frame, user); \
	} \
	static void end_##name(zend_execute_data *frame, zval *result) \
	{ \
		IN_VARIANT(end, frame, user); \
	}

DEFINE_HANDLERS(user, true)
DEFINE_HANDLERS(internal, false)

call_handlers tracer_handlers(void)
{
	return (call_handlers){{begin_user, end_user}, {begin_internal, end_internal}, begin_with_detail,
		details_apply_to, end_notable, is_notable};
}

void tracer_choose_variant(void)
{
	const heap_counters *counters = compat_heap_counters(zend_mm_get_heap());
	/* A heap that another extension has put in may be gone before the recording ends. */
	bool is_sound = zend_mm_get_heap() == PROFILER_G(first_heap) && counters->used_bytes &&
		counters->used_bytes == zend_memory_usage(false) &&
		counters->peak_bytes == zend_memory_peak_usage(false);

	tracer.heap = is_sound && stopwatch_counts_cycles() ? counters : NULL;
	tracer.variant = !tracer.heap ? HANDLERS_GENERAL : tracer.is_timed ? HANDLERS_TIMED : HANDLERS_PLAIN;
}
