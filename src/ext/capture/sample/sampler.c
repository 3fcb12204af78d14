/* profiler.mode=sample: looks at the stack on a timer. The tree's cost is a number of ticks. A function's own
 * ticks lie on its lines: see call_site. */
#include "ext/capture/mode.h"
#include "ext/capture/path.h"
#include "ext/capture/sample/sampled_stack.h"
#include "ext/capture/sample/stack_runs.h"
#include "ext/capture/sample/stuck_stack.h"
#include "ext/capture/sample/tick_queue.h"
#include "ext/config/globals.h"
#include "ext/config/log.h"
#include "ext/hooks/forks.h"
#include "ext/naming/details/details.h"
#include "ext/naming/functions.h"
#include "ext/zend/frames.h"
#include "ext/zend/guard.h"
#include "ext/zend/request.h"
#include "model/shorten.h"
#include "os/clock.h"

/* Running code meets a jump or a call much sooner than this. */
#define HELD_UP_NS 5000
/* A very deep stack is slow to record. After one the sampler rests: for as long as the stack is deep, ticks
 * go to the same node. */
#define DEEP_STACK_FRAMES 2000
#define REST_PER_SAMPLING_TIME 3
/* With this many samples, the total is scaled to the CPU time that the system has counted. */
#define SAMPLES_TO_SCALE_CPU 100

typedef struct sampler_state {
	bool running;
	/* A signal or an error has stopped the engine, so a user function's variables may be half written. */
	bool within_opcode;
	capture_target *target;
	ticker *ticker;
	ticker_plan plan;
	tick_queue queue;
	function_registry *functions;
	vector frames;
	stack_runs runs;
	path_budget budget;
	uint64_t samples;
	/* Where the last deep stack was charged. */
	uint32_t deep_node;
	uint64_t rest_until_ns;
	uint64_t period_ns;
	/* How long PHP's thread has waited for the guard, less the ticks that were dropped for that. */
	uint64_t paused_ns;
} sampler_state;

ZEND_TLS sampler_state sampler;

static uint32_t identify(const sampled_frame *sampled, uint32_t caller, uint32_t line)
{
	const zend_execute_data *frame = sampled->frame;

	if (sampler.within_opcode && ZEND_USER_CODE(sampled->function->type) &&
		details_apply_to(sampled->function)) {
		frame = NULL;
	}
	return functions_identify_often(sampled->function, frame, caller, line);
}

static void add_ticks(uint32_t node, uint64_t ticks)
{
	call_tree_node(&sampler.target->profile.tree, node)->costs[0] += (int64_t) ticks;
	sampler.samples += ticks;
}

/* Adds `sampler.frames` to the tree. False if memory has run out. */
static bool charge(uint64_t ticks)
{
	profile *filled = &sampler.target->profile;
	uint32_t node = CALL_TREE_ROOT, line = 0, depth = 0;

	if (shorten_is_due(filled, &sampler.budget)) {
		/* These nodes will lose their numbers. */
		sampler.rest_until_ns = 0;
		stack_runs_cut(&sampler.runs, 0, sampler.samples);
		if (!shorten_to_budget(filled, &sampler.budget, &node)) {
			return false;
		}
	}
	for (uint32_t i = sampler.frames.count; i > 0 && node != CALL_TREE_NONE; i--) {
		const sampled_frame *sampled = vector_at(&sampler.frames, i - 1);
		uint32_t function = identify(sampled, call_tree_function(&filled->tree, node), line);

		node = path_to_call(&filled->tree, node, function, line, call_tree_add);
		line = sampled->line;
		if (node == CALL_TREE_ROOT) {
			depth = 0;
		} else if (node != CALL_TREE_NONE) {
			stack_runs_note(&sampler.runs, depth++, node, sampler.samples);
		}
	}
	stack_runs_cut(&sampler.runs, depth, sampler.samples);
	if (timeline_exists(&filled->timeline)) {
		timeline_note_memory(&filled->timeline, sampler.samples, zend_memory_usage(false));
	}
	if (node == CALL_TREE_NONE ||
		(node = path_to_line(&filled->tree, node, line, call_tree_add)) == CALL_TREE_NONE) {
		return false;
	}
	add_ticks(node, ticks);
	if (sampler.frames.count > DEEP_STACK_FRAMES) {
		sampler.deep_node = node;
	}
	return true;
}

/* A pause for a snapshot or a checkpoint is not the program's time. */
static uint64_t without_pauses(uint64_t ticks)
{
	sampler.paused_ns += sampler.plan.only_on_cpu ? 0 : guard_take_waited_ns();

	uint64_t dropped = MIN(ticks, sampler.paused_ns / sampler.plan.interval_ns);
	sampler.paused_ns -= dropped * sampler.plan.interval_ns;
	return ticks - dropped;
}

/* `callee` is a frameless built-in that all the ticks fell in, or NULL. Needs the guard. */
static bool record_ticks(const zend_execute_data *top, const zend_function *callee, uint64_t now_ns)
{
	tick_run runs[TICK_QUEUE_LENGTH];
	uint32_t count = tick_queue_drain(&sampler.queue, runs);

	vector_truncate(&sampler.frames, 0);
	for (const tick_run *run = runs; run < runs + count; run++) {
		bool held_up = now_ns > run->first_ns + HELD_UP_NS;
		uint64_t ticks = without_pauses(run->ticks);

		if (!ticks) {
			continue;
		}
		if (!(callee ? sampled_stack_in_call(&sampler.frames, top, callee)
					 : sampled_stack_at_tick(&sampler.frames, top, &run->seen, held_up)) ||
			!charge(ticks)) {
			return false;
		}
	}
	return true;
}

static void charge_deep_node(void)
{
	tick_run runs[TICK_QUEUE_LENGTH];

	for (uint32_t i = tick_queue_drain(&sampler.queue, runs); i > 0; i--) {
		add_ticks(sampler.deep_node, without_pauses(runs[i - 1].ticks));
	}
}

static bool is_deep(const zend_execute_data *frame)
{
	for (int depth = 0; frame && depth < DEEP_STACK_FRAMES; depth++) {
		frame = frame->prev_execute_data;
	}
	return frame;
}

/* In the child of a fork, a thread that is gone may hold the queue's lock. */
static bool is_sampling(void)
{
	return sampler.running && !sampler.target->has_forked;
}

static void take_sample(const zend_execute_data *top, const zend_function *callee)
{
	if (!is_sampling()) {
		return;
	}

	uint64_t started_ns = clock_monotonic_ns();
	guard_enter();
	if (started_ns < sampler.rest_until_ns && is_deep(top)) {
		charge_deep_node();
	} else if (!record_ticks(top, callee, started_ns)) {
		sampler.target->out_of_memory();
	} else if (sampler.frames.count > DEEP_STACK_FRAMES) {
		/* The program has stood still meanwhile, and may be far away by its next stop. */
		charge_deep_node();
		sampler.rest_until_ns = started_ns + (clock_monotonic_ns() - started_ns) * REST_PER_SAMPLING_TIME;
	}
	guard_leave();
}

static void on_interrupt(zend_execute_data *frame)
{
	take_sample(frame, NULL);
	if (sampler.period_ns && is_sampling() &&
		stopwatch_read(&sampler.target->watch).ns >= sampler.period_ns) {
		sampler.target->end_period();
	}
}

static void on_frameless_call(const zend_function *returned)
{
	take_sample(EG(current_execute_data), returned);
}

/* After this the detail is gone, so no tick may be left behind: not by a locked queue, and not for having
 * come while the first were recorded. */
static void on_detailed_return(void)
{
	for (int pass = 0; pass < 2 && is_sampling() && tick_queue_wait(&sampler.queue); pass++) {
		take_sample(EG(current_execute_data), NULL);
	}
}

/* A bailout is about to take the stack that the last ticks saw. */
static void on_fatal_error(int type, const zend_string *message)
{
	sampler.within_opcode = true;
	take_sample(EG(current_execute_data), NULL);
	sampler.within_opcode = false;
}

#ifndef PHP_WIN32
static void end_thread(void)
{
	if (PROFILER_G(ticker) && ticker_is_alive(PROFILER_G(ticker))) {
		ticker_end_thread(PROFILER_G(ticker));
	}
}

static void restore_thread(void)
{
	ticker *own = PROFILER_G(ticker);

	if (own && ticker_is_alive(own) && !ticker_restore_thread(own)) {
		log_problem("this process is not sampled any further: after pcntl_unshare() with CLONE_NEWPID it can "
					"start no thread; use profiler.mode=profile");
	}
}
#endif

static void sampler_startup(void)
{
#ifndef PHP_WIN32
	static fork_listener listener = {.end_thread = end_thread, .restore_thread = restore_thread};

	forks_listen(&listener);
#endif
}

static void sampler_request_shutdown(void)
{
	if (sampler.running && ticker_is_alive(sampler.ticker)) {
		tick_queue_stop_reading(&sampler.queue);
	}
}

/* Threads do not survive a fork, so a server's workers make theirs on first use. */
static bool sampler_prepare(void)
{
	if (PROFILER_G(ticker) && !ticker_is_alive(PROFILER_G(ticker))) {
		ticker_destroy(PROFILER_G(ticker));
		PROFILER_G(ticker) = NULL;
	}
	if (!PROFILER_G(ticker) && !(PROFILER_G(ticker) = ticker_create())) {
		log_problem("cannot start the sampler's thread; raise the limit on processes (ulimit -u)");
	}
	return PROFILER_G(ticker);
}

static void *sampler_open(capture_target *target)
{
	metric *time = &target->profile.metrics[0];

	sampler = (sampler_state){
		.target = target,
		.ticker = PROFILER_G(ticker),
		.plan =
			{
				.interval_ns = (uint64_t) SETTING(sample_interval_us) * 1000,
				.only_on_cpu = SETTING(sample_clock) == SAMPLE_CLOCK_CPU,
				.portable = SETTING(sample_timer) == SAMPLE_TIMER_PORTABLE,
				.handler = tick_queue_push,
				.context = &sampler.queue,
			},
		.functions = functions_registry(),
		.frames = VECTOR_OF(sampled_frame),
		.runs = stack_runs_of(&target->profile),
		.budget = shorten_budget(&target->profile, (size_t) SETTING(path_memory_bytes)),
		.period_ns = (uint64_t) (SETTING(period_seconds) * 1e9),
	};
	time->kind = sampler.plan.only_on_cpu ? METRIC_CPU : METRIC_WALL;
	time->is_sampled = true;
	time->scale = (double) sampler.plan.interval_ns / METRIC_TIME_UNIT_NS;
	target->profile.timeline.unit_ns =
		settings_want_timeline(target->is_lossless) ? (double) sampler.plan.interval_ns : 0;
	return &sampler;
}

static void sampler_resume(zend_execute_data *own_frame)
{
	tick_queue_init(&sampler.queue, !request_is_ending());
	guard_take_waited_ns();
	sampler.running = true;
	stopwatch_start(&sampler.target->watch);
	ticker_start(sampler.ticker, &sampler.plan);
}

static void sampler_note_response(void)
{
	timeline *run = &sampler.target->profile.timeline;

	take_sample(EG(current_execute_data), NULL);
	run->responded_at = MIN(run->responded_at, sampler.samples);
}

static void sampler_pause(void)
{
	if (sampler.running && ticker_is_alive(sampler.ticker)) {
		ticker_stop(sampler.ticker);
		record_ticks(EG(current_execute_data), NULL, 0);
	}
	stopwatch_stop(&sampler.target->watch);
	sampler.running = false;
}

/* The stack can be walked from a signal handler if the engine is not changing it, which a tick that has
 * waited shows. That is also the only case in which much is at stake. */
static void sampler_catch_up(void)
{
	tick_run first;

	if (sampler.running && tick_queue_peek_first(&sampler.queue, &first) &&
		clock_monotonic_ns() > first.first_ns + sampler.plan.interval_ns) {
		sampler.within_opcode = true;
		record_ticks(EG(current_execute_data), NULL, 0);
		sampler.within_opcode = false;
	}
}

/* For a snapshot: the ticks of a call that has yet to return are still in the queue, and stay there. */
static waiting_ticks add_waiting_ticks(sampler_state *state, profile *copy)
{
	tick_run run;
	uint32_t node = state->running && tick_queue_peek_last(&state->queue, &run) && run.seen.depth
		? stuck_stack_add(
			  &copy->tree, state->functions, state->queue.current_frame, run.seen.frames[0].address)
		: CALL_TREE_NONE;

	if (node == CALL_TREE_NONE) {
		return (waiting_ticks){0};
	}
	call_tree_node(&copy->tree, node)->costs[0] += (int64_t) run.ticks;
	return (waiting_ticks){node, run.ticks};
}

static void sampler_finalise(void *opened, profile *written, stopwatch_reading elapsed)
{
	sampler_state *state = opened;
	waiting_ticks waiting =
		written != &state->target->profile ? add_waiting_ticks(state, written) : (waiting_ticks){0};
	uint64_t samples = state->samples + waiting.ticks;

	facts_set_number(&written->facts, FACT_SAMPLES, samples);
	facts_set_number(&written->facts, state->plan.only_on_cpu ? FACT_CPU_INTERVAL_NS : FACT_WALL_INTERVAL_NS,
		state->plan.interval_ns);
	/* A thread that waits for a processor is sampled too. */
	if (state->plan.only_on_cpu && samples >= SAMPLES_TO_SCALE_CPU) {
		written->metrics[0].scale =
			(double) facts_number(&written->facts, FACT_CPU_NS) / (double) samples / METRIC_TIME_UNIT_NS;
	}
	stack_runs_finalise(&state->runs, written, state->samples, waiting);
	facts_set_text(&written->facts, FACT_CALLS_NOT_COUNTED, CALLS_NOT_COUNTED);
}

static void sampler_close(void)
{
	vector_free(&sampler.frames);
	stack_runs_free(&sampler.runs);
}

static const subscription hooks = {
	.on_fatal_error = on_fatal_error,
	.on_interrupt = on_interrupt,
	.on_frameless_call = on_frameless_call,
	.on_detailed_return = on_detailed_return,
};

const capture_mode sampler_mode = {
	.subscription = &hooks,
	.has_details = true,
	.has_periods = true,
	.metrics = {METRIC_WALL},
	.metric_count = 1,
	.startup = sampler_startup,
	.request_shutdown = sampler_request_shutdown,
	.prepare = sampler_prepare,
	.open = sampler_open,
	.resume = sampler_resume,
	.pause = sampler_pause,
	.note_response = sampler_note_response,
	.catch_up = sampler_catch_up,
	.finalise = sampler_finalise,
	.close = sampler_close,
};
