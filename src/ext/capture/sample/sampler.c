/* The tree's cost is a number of ticks. A function's own ticks lie on its lines: see call_site. */
#include "ext/capture/sample/sampler.h"

#include "ext/hooks/frameless.h"
#include "ext/zend/frames.h"
#include "ext/naming/functions.h"
#include "ext/capture/sample/sampled_stack.h"
#include "ext/capture/sample/stuck_stack.h"
#include "ext/capture/sample/tick_queue.h"
#include "ext/naming/details/details.h"
#include "ext/hooks/interrupts.h"
#include "ext/config/globals.h"
#include "ext/zend/guard.h"
#include "ext/hooks/built_ins.h"
#include "ext/config/log.h"
#include "ext/session/recording.h"
#include "ext/zend/request.h"
#include "ext/zend/unshare.h"
#include "os/clock.h"
#include "model/shorten.h"

/* Running code meets a jump or a call much sooner than this. */
#define HELD_UP_NS 5000
/* A very deep stack is slow to record. It is then recorded less often, with more weight. */
#define DEEP_STACK_FRAMES 2000
#define REST_PER_SAMPLING_TIME 3
/* With this many samples, the total is scaled to the CPU time that the system has counted. */
#define SAMPLES_TO_SCALE_CPU 100

typedef struct sampler_state {
	bool running;
	volatile sig_atomic_t forked;
	/* A signal or an error has stopped the engine, so a user function's variables may be half written.
	 */
	bool within_opcode;
	profile *profile;
	stopwatch *watch;
	ticker *ticker;
	ticker_plan plan;
	tick_queue queue;
	function_registry *functions;
	vector frames;
	path_budget budget;
	uint64_t samples;
	uint64_t rest_until_ns;
	uint64_t period_ns;
	uint64_t cpu_started_ns;
	uint64_t cpu_banked_ns;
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

static uint32_t child_of(call_tree *tree, uint32_t parent, call_site site)
{
	uint32_t child = call_tree_find_again(tree, parent, site);

	return child != CALL_TREE_NONE ? child : call_tree_add(tree, parent, site);
}

/* Adds `sampler.frames` to the tree. False if memory has run out. */
static bool charge(uint64_t ticks)
{
	call_tree *tree = &sampler.profile->tree;
	uint32_t node = CALL_TREE_ROOT, line = 0;
	uint32_t main_function = call_tree_function(tree, node), caller = main_function;

	if (shorten_is_due(sampler.profile, &sampler.budget) &&
		!shorten_to_budget(sampler.profile, &sampler.budget, &node)) {
		return false;
	}
	for (uint32_t i = sampler.frames.count; i > 0; i--) {
		const sampled_frame *sampled = vector_at(&sampler.frames, i - 1);
		uint32_t function = identify(sampled, caller, line);

		if (function != main_function) {
			node =
				function == SYMBOL_NONE ? CALL_TREE_NONE : child_of(tree, node, call_site_of(function, line));
		}
		if (node == CALL_TREE_NONE) {
			return false;
		}
		caller = function;
		line = sampled->line;
	}
	if (line && (node = call_tree_child(tree, node, call_site_of(SYMBOL_NONE, line))) == CALL_TREE_NONE) {
		return false;
	}
	call_tree_node(tree, node)->costs[0] += (int64_t) ticks;
	sampler.samples += ticks;
	return true;
}

/* `callee` is a frameless built-in that all the ticks fell in, or NULL. Needs the guard. */
static bool record_ticks(const zend_execute_data *top, const zend_function *callee, uint64_t now_ns)
{
	tick_run runs[TICK_QUEUE_LENGTH];
	uint32_t count = tick_queue_drain(&sampler.queue, runs);

	for (const tick_run *run = runs; run < runs + count; run++) {
		bool held_up = now_ns > run->first_ns + HELD_UP_NS;

		if (!(callee ? sampled_stack_in_call(&sampler.frames, top, callee)
					 : sampled_stack_at_tick(&sampler.frames, top, &run->seen, held_up)) ||
			!charge(run->ticks)) {
			return false;
		}
	}
	return true;
}

static void take_sample(const zend_execute_data *top, const zend_function *callee)
{
	uint64_t started_ns = clock_monotonic_ns();

	if (started_ns < sampler.rest_until_ns) {
		return;
	}
	guard_enter();
	if (!record_ticks(top, callee, started_ns)) {
		recording_out_of_memory();
	}
	guard_leave();

	sampler.rest_until_ns = sampler.frames.count > DEEP_STACK_FRAMES
		? started_ns + (clock_monotonic_ns() - started_ns) * REST_PER_SAMPLING_TIME
		: 0;
}

static void on_interrupt(zend_execute_data *frame)
{
	if (sampler.running && UNEXPECTED(sampler.forked)) {
		recording_follow_fork(NULL);
	} else if (sampler.running) {
		take_sample(frame, NULL);
		if (sampler.period_ns && sampler.running && stopwatch_read(sampler.watch).ns >= sampler.period_ns) {
			recording_dump(ENDED_BY_PERIOD, NULL, NULL);
		}
	}
}

static void on_frameless_call(const zend_function *returned)
{
	if (sampler.running && !sampler.forked) {
		take_sample(EG(current_execute_data), returned);
	}
}

/* After this the label is gone, so no tick may be left behind: not by a locked queue, and not for having come
 * while the first were recorded. */
static void on_labelled_call(void)
{
	for (int pass = 0; pass < 2 && sampler.running && !sampler.forked && tick_queue_wait(&sampler.queue);
		 pass++) {
		take_sample(EG(current_execute_data), NULL);
	}
}

/* A bailout is about to take the stack that the last ticks saw. */
static void on_error(int type, zend_string *file, uint32_t line, zend_string *message)
{
	if (type & E_FATAL_ERRORS) {
		sampler.within_opcode = true;
		on_frameless_call(NULL);
		sampler.within_opcode = false;
	}
}

#ifndef PHP_WIN32
static void unshare_alone(zif_handler original, INTERNAL_FUNCTION_PARAMETERS)
{
	ticker *own = PROFILER_G(ticker);
	bool steps_aside = own && ticker_is_alive(own) && unshare_needs_one_thread(execute_data);

	if (steps_aside) {
		ticker_end_thread(own);
	}
	original(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	if (steps_aside && !ticker_restore_thread(own)) {
		log_problem("this process is not sampled any further: after pcntl_unshare() with CLONE_NEWPID it can "
					"start no thread; use profiler.mode=profile");
	}
}
#endif

static void sampler_startup(void)
{
#ifndef PHP_WIN32
	interpose("pcntl_unshare", unshare_alone);
#endif
	zend_observer_error_register(on_error);
}

static void sampler_late_startup(void)
{
	interrupts_listen(on_interrupt);
	frameless_listen(on_frameless_call);
	details_follow_built_ins(on_labelled_call);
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

static void *sampler_open(profile *target, stopwatch *watch)
{
	sampler = (sampler_state){
		.profile = target,
		.watch = watch,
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
		.budget = shorten_budget(target, (size_t) SETTING(path_memory_bytes)),
		.period_ns = (uint64_t) (SETTING(period_seconds) * 1e9),
	};
	target->metrics[0].kind = sampler.plan.only_on_cpu ? METRIC_CPU : METRIC_WALL;
	target->metrics[0].is_sampled = true;
	target->metrics[0].scale = (double) sampler.plan.interval_ns / METRIC_TIME_UNIT_NS;
	return &sampler;
}

static void sampler_resume(zend_execute_data *own_frame)
{
	tick_queue_init(&sampler.queue, !request_is_ending());
	sampler.cpu_started_ns = sampler.plan.only_on_cpu ? ticker_cpu_ns(sampler.ticker) : 0;
	sampler.running = true;
	stopwatch_start(sampler.watch);
	ticker_start(sampler.ticker, &sampler.plan);
}

static uint64_t cpu_ns(const sampler_state *state)
{
	return state->cpu_banked_ns + (state->running ? ticker_cpu_ns(state->ticker) - state->cpu_started_ns : 0);
}

static void sampler_pause(void)
{
	if (sampler.running && ticker_is_alive(sampler.ticker)) {
		ticker_stop(sampler.ticker);
		sampler.cpu_banked_ns = sampler.plan.only_on_cpu ? cpu_ns(&sampler) : 0;
		record_ticks(EG(current_execute_data), NULL, 0);
	}
	stopwatch_stop(sampler.watch);
	sampler.running = false;
}

/* The stack can be walked from a signal handler if the engine is not changing it, which a tick that has
 * waited shows. That is also the only case in which much is at stake. */
static void sampler_catch_up(void)
{
	uint64_t now_ns = clock_monotonic_ns();

	if (sampler.running && !sampler.rest_until_ns && sampler.queue.count &&
		now_ns > sampler.queue.runs[0].first_ns + sampler.plan.interval_ns) {
		sampler.within_opcode = true;
		record_ticks(EG(current_execute_data), NULL, 0);
		sampler.within_opcode = false;
	}
}

/* For a snapshot: the ticks of a call that has yet to return are still in the queue, and stay there. */
static uint64_t add_waiting_ticks(sampler_state *state, profile *copy)
{
	tick_run run;
	uint32_t node = state->running && tick_queue_peek_last(&state->queue, &run) && run.seen.depth
		? stuck_stack_add(
			  &copy->tree, state->functions, state->queue.current_frame, run.seen.frames[0].address)
		: CALL_TREE_NONE;

	if (node == CALL_TREE_NONE) {
		return 0;
	}
	call_tree_node(&copy->tree, node)->costs[0] += (int64_t) run.ticks;
	return run.ticks;
}

static void sampler_settle(void *opened, profile *target, stopwatch_reading elapsed)
{
	sampler_state *state = opened;
	uint64_t samples = state->samples + (target != state->profile ? add_waiting_ticks(state, target) : 0);

	facts_set_number(&target->facts, FACT_SAMPLES, samples);
	facts_set_number(&target->facts, state->plan.only_on_cpu ? FACT_CPU_INTERVAL_NS : FACT_WALL_INTERVAL_NS,
		state->plan.interval_ns);
	if (state->plan.only_on_cpu) {
		uint64_t used_ns = cpu_ns(state);

		facts_set_number(&target->facts, FACT_CPU_NS, used_ns);
		/* A thread that waits for a processor is sampled too. */
		if (samples >= SAMPLES_TO_SCALE_CPU) {
			target->metrics[0].scale = (double) used_ns / (double) samples / METRIC_TIME_UNIT_NS;
		}
	}
	facts_set_text(&target->facts, FACT_CALLS_NOT_COUNTED, CALLS_NOT_COUNTED);
}

static void sampler_close(void)
{
	vector_free(&sampler.frames);
}

static void sampler_forked(void)
{
	sampler.forked = true;
	interrupts_raise();
}

const capture_engine sampler_engine = {
	.name = "sample",
	.has_periods = true,
	.metrics = {METRIC_WALL},
	.metric_count = 1,
	.startup = sampler_startup,
	.late_startup = sampler_late_startup,
	.request_start = interrupts_request_start,
	.request_shutdown = sampler_request_shutdown,
	.prepare = sampler_prepare,
	.open = sampler_open,
	.resume = sampler_resume,
	.pause = sampler_pause,
	.catch_up = sampler_catch_up,
	.settle = sampler_settle,
	.close = sampler_close,
	.forked = sampler_forked,
};
