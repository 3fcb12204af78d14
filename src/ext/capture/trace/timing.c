/* What profiler.cpu_time and profiler.timeline add to tracing: waiting, the peak's place and the timeline.
 *
 * The processor's clock takes a system call, but waiting takes a long interval. So that clock is read only
 * after one, which is charged whatever wall time the clock lacks since its last reading. */
#include "ext/capture/trace/state.h"
#include "ext/config/globals.h"
#include "ext/zend/guard.h"

/* A reading takes up to 1 us, so it adds at most a few percent. */
#define LONG_INTERVAL_NS 32000

static timeline *own_timeline(void)
{
	return &tracer.target->profile.timeline;
}

void tracer_timing_open(void)
{
	profile *filled = &tracer.target->profile;
	bool counts_waits = settings_want_cpu_time(tracer.target->is_lossless);
	bool has_timeline = settings_want_timeline(tracer.target->is_lossless);
	double ns_per_tick = counts_waits || has_timeline ? stopwatch_ns_per_tick() : 1;

	tracer.is_timed = counts_waits || has_timeline;
	tracer.timing = (tracer_timing){
		.long_interval_ticks = (int64_t) (LONG_INTERVAL_NS / ns_per_tick),
		.long_call_ticks = has_timeline ? 0 : UINT64_MAX,
		.peak_node = CALL_TREE_NONE,
		.counts_waits = counts_waits,
		.has_timeline = has_timeline,
	};
	filled->timeline.unit_ns = has_timeline ? ns_per_tick : 0;
	filled->metrics[TRACER_WAIT].is_extra = SETTING(cpu_time) == SWITCH_AUTO;
	if (!counts_waits) {
		filled->metric_count = TRACER_WAIT;
		call_graph_init(&filled->pathless, filled->metric_count);
	}
}

void tracer_timing_resume(void)
{
	tracer.timing.php_peak_bytes = zend_memory_peak_usage(false);
	if (tracer.timing.counts_waits) {
		guard_take_waited_ns();
		stopwatch_take_wait(&tracer.target->watch, &tracer.timing.last_reading, false);
	}
	tracer_note_memory();
}

static void note_memory(size_t bytes)
{
	if (tracer.timing.has_timeline) {
		guard_enter();
		timeline_note_memory(own_timeline(), tracer.timing.clock, bytes);
		guard_leave();
	}
}

void tracer_note_memory(void)
{
	note_memory(tracer.last_memory_bytes);
}

void tracer_charge_timed(uint64_t now_ticks, int64_t overhead_ticks, int64_t long_ticks)
{
	bool is_long = (int64_t) (now_ticks - tracer.last_ticks) >= long_ticks;
	int64_t ticks = tracer_charge_for(now_ticks, overhead_ticks, zend_memory_usage(false));
	size_t most_bytes = tracer_follow_charge(ticks, zend_memory_peak_usage(false));

	if (!is_long) {
		return;
	}
	if (tracer.timing.counts_waits) {
		int64_t waited = stopwatch_take_wait(&tracer.target->watch, &tracer.timing.last_reading, false);

		/* That wait fell between two intervals. */
		waited -= (int64_t) guard_take_waited_ns() * tracer.timing.long_interval_ticks / LONG_INTERVAL_NS;
		tracer.current->costs[TRACER_WAIT] += MAX(MIN(waited, ticks), 0);
	}
	note_memory(most_bytes);
	tracer_skip_own_time();
}

void tracer_leave_call(timeline_group group)
{
	timeline_call ended = {
		tracer_number_of(tracer.current), group, tracer.top->start_ticks, tracer.timing.clock};

	if (!tracer.timing.has_timeline || ended.node == CALL_TREE_ROOT) {
		tracer_pop();
		return;
	}
	guard_enter();
	timeline_add(own_timeline(), ended);
	timeline_note_memory(own_timeline(), ended.end, tracer.last_memory_bytes);
	tracer.timing.long_call_ticks = own_timeline()->least_durations[TIMELINE_PLAIN_CALLS];
	tracer_pop();
	tracer_skip_own_time();
	guard_leave();
}

void tracer_note_response(void)
{
	tracer_charge(stopwatch_ticks(), 0);
	own_timeline()->responded_at = MIN(own_timeline()->responded_at, tracer.timing.clock);
}

/* By the recording's own tree: a snapshot's copy may lack the newest nodes. */
static uint32_t parent_of(const tracer_state *state, uint32_t node)
{
	return call_tree_node(&state->target->profile.tree, node)->parent;
}

/* The traced thread may be running, so the top of the stack need not be the running node's entry. Those of
 * long calls stay as they are, because their ends wait for the guard. A short call's may be a later one's. */
static void add_open_calls(const tracer_state *state, profile *written)
{
	const volatile stack_entry *entries = state->stack + state->root_place;
	size_t depth = 0, places = (size_t) (state->last_place - state->stack) - state->root_place;
	uint64_t start = UINT64_MAX;

	for (uint32_t node = written->running.node; node != CALL_TREE_ROOT; node = parent_of(state, node)) {
		depth++;
	}
	for (uint32_t node = written->running.node; depth; node = parent_of(state, node), depth--) {
		if (node < written->tree.nodes.count && depth <= places) {
			uint64_t noted = entries[depth].start_ticks;

			start = MIN(start, noted);
			timeline_add_open(&written->timeline, node, start, depth);
		}
	}
}

void tracer_timing_finalise(const tracer_state *state, profile *written, int64_t open_ticks)
{
	const tracer_timing *timing = &state->timing;

	if (timing->peak_bytes) {
		facts_set_number(&written->facts, FACT_PEAK_BYTES, timing->peak_bytes);
		written->peak_node =
			timing->peak_node < written->tree.nodes.count ? timing->peak_node : CALL_TREE_NONE;
	}
	if (timing->counts_waits && state->running) {
		cpu_reading since = timing->last_reading;
		int64_t waited = stopwatch_take_wait(&state->target->watch, &since, true);

		written->running.costs[TRACER_WAIT] += MIN(waited, open_ticks);
	}
	if (!timing->has_timeline) {
		return;
	}
	written->timeline.unit_ns = written->metrics[TRACER_TIME].scale * METRIC_TIME_UNIT_NS;
	timeline_end_for_now(&written->timeline, timing->clock + (uint64_t) open_ticks);
	/* A signal or a copy may come when the peak has moved on and the clock has not. */
	timeline_note_memory(&written->timeline, MIN(timing->peak_at, written->timeline.end), timing->peak_bytes);
	if (state->running) {
		add_open_calls(state, written);
	}
}
