/* profiler.mode=profile: records every call's time and memory. */
#include "ext/capture/trace/calibration_loop.h"
#include "ext/capture/trace/state.h"
#include "ext/config/globals.h"

/* Any address that is not a frame's. */
static stack_entry paused_top = {.frame = (saved_frame) &paused_top};

ZEND_EXT_TLS tracer_state tracer = {.top = &paused_top};

void tracer_recalibrate(void)
{
	if (tracer.compensating) {
		tracer.overhead = calibration_current();
	}
	tracer.calls_until_probe = CALLS_BETWEEN_PROBES;
}

void tracer_scale_time(profile *scaled, stopwatch_reading elapsed)
{
	double ns_per_tick = elapsed.ticks && elapsed.ns ? (double) elapsed.ns / (double) elapsed.ticks : 1;

	scaled->metrics[TRACER_TIME].scale = scaled->metrics[TRACER_WAIT].scale =
		ns_per_tick / METRIC_TIME_UNIT_NS;
}

static subscription hooks = {
	.on_fiber_switch = tracer_switch_fiber,
	.on_fatal_error = tracer_note_error,
	.enter_engine_work = tracer_enter_engine_work,
	.leave_engine_work = tracer_leave_engine_work,
};

static void tracer_startup(void)
{
	calibration_loops_startup();
	hooks.calls = tracer_handlers();
}

static void *tracer_open(capture_target *target)
{
	tracer = (tracer_state){
		.top = &paused_top,
		.compensating = SETTING(compensate),
		.target = target,
		.budget = shorten_budget(&target->profile, (size_t) SETTING(path_memory_bytes)),
		.walked_frames = VECTOR_OF(saved_frame),
	};
	tracer_timing_open();
	tracer_paths_open();
	tracer.current->calls = 1;
	return &tracer;
}

static void tracer_resume(zend_execute_data *own_frame)
{
	observer_attach_all();
	tracer_choose_variant();
	if (!tracer.newest_nodes || !tracer_rebuild_stack(own_frame)) {
		tracer.target->out_of_memory();
		return;
	}
	tracer_recalibrate();
	tracer.running = true;
	tracer.last_memory_bytes = zend_memory_usage(false);
	tracer.last_ticks = stopwatch_start(&tracer.target->watch);
	if (tracer.is_timed) {
		tracer_timing_resume();
		tracer_skip_own_time();
	}
}

static void tracer_pause(void)
{
	if (tracer.running) {
		tracer_charge(stopwatch_stop(&tracer.target->watch), 0);
		tracer_note_memory();
		tracer_leave_all_calls();
	}
	tracer.running = false;
	tracer.top = &paused_top;
}

static void tracer_close(void)
{
	tracer_free_stack();
	tracer_paths_close();
}

static void tracer_request_start(void)
{
	if (settings_list_mode(MODE_PROFILE)) {
		calibration_prepare();
	}
}

/* Returns the ticks since the last event. The traced thread may be running: try again if an event comes in
 * between. */
static int64_t finalise_running_node(
	const volatile tracer_state *state, profile *written, stopwatch_reading elapsed)
{
	uint64_t now_ticks =
				 state->target->watch.started.ticks + (elapsed.ticks - state->target->watch.banked.ticks),
			 last_ticks;
	int64_t open_ticks;
	int attempts = 100;

	do {
		const volatile call_node *node = (last_ticks = state->last_ticks, state->current);

		open_ticks = MAX((int64_t) (now_ticks - last_ticks), 0);
		written->running.node =
			(uint32_t) ((size_t) ((const volatile char *) node - state->nodes) / TRACER_NODE_BYTES);
		for (int i = 0; i < TRACER_METRIC_COUNT; i++) {
			written->running.costs[i] = node->costs[i];
		}
		written->running.costs[TRACER_TIME] += open_ticks;
	} while (last_ticks != state->last_ticks && --attempts);
	return open_ticks;
}

static void tracer_finalise(void *opened, profile *written, stopwatch_reading elapsed)
{
	const tracer_state *state = opened;

	tracer_scale_time(written, elapsed);
	written->running.node = CALL_TREE_NONE;
	tracer_timing_finalise(
		state, written, state->running ? finalise_running_node(state, written, elapsed) : 0);
	facts_set_number(&written->facts, FACT_QUERIES, state->queries);
	facts_set_number(&written->facts, FACT_OVERHEAD_NS, state->compensating ? elapsed.ns : 0);
}

/* The overhead is whatever time has not been charged. */
static void tracer_add_up(profile *written)
{
	uint64_t most_ns = facts_number(&written->facts, FACT_OVERHEAD_NS);
	uint64_t charged_ns = profile_sum(written, TRACER_TIME) * METRIC_TIME_UNIT_NS;

	facts_set_number(&written->facts, FACT_OVERHEAD_NS, most_ns > charged_ns ? most_ns - charged_ns : 0);
}

const capture_mode tracer_mode = {
	.subscription = &hooks,
	.has_details = true,
	.metrics = {METRIC_WALL, METRIC_MEMORY_GROWTH, METRIC_OFF_CPU},
	.metric_count = TRACER_METRIC_COUNT,
	.startup = tracer_startup,
	.request_start = tracer_request_start,
	.open = tracer_open,
	.resume = tracer_resume,
	.pause = tracer_pause,
	.note_response = tracer_note_response,
	.finalise = tracer_finalise,
	.add_up = tracer_add_up,
	.close = tracer_close,
	.forked = tracer_forget_stack,
};
