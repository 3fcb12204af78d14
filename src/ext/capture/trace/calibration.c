/* Measures what tracing adds to a call.
 *
 * Much of that cost is the engine's: slower variants of its call and return opcodes, and the dispatch to our
 * handlers. So it is measured once in the real VM, on loops of calls with and without tracing (see
 * calibration_loop.h).
 *
 * A processor's speed does not stay put, though: clocks scale, and another thread may share the core. So the
 * result is kept as a multiple of a probe, a few calls of the handlers from C, which is repeated as the
 * program runs. */
#include "ext/capture/trace/calibration_loop.h"
#include "ext/capture/trace/state.h"
#include "ext/zend/jit.h"
#include "ext/zend/request.h"
#include "os/clock.h"

#define CALLS_PER_LOOP 96
#define CALLS_PER_PROBE 24
#define MOST_ROUNDS 15
/* A round that the system interrupts also uses up the time, and must still be outvoted. */
#define LEAST_ROUNDS 3
/* A worker spreads the rounds over its first requests, so that none of them waits long. */
#define ROUNDS_PER_WEB_REQUEST 3
/* For each of the two kinds of function. Only a slow clock gets near it. */
#define TIME_LIMIT_NS 300000

#define CALLEE_FUNCTION 1
#define CALLEE_NODE 1

/* As multiples of the probe. */
typedef struct relative_overhead {
	double caller;
	double callee;
} relative_overhead;

typedef struct round_results {
	double added[MOST_ROUNDS];
	double callee_parts[MOST_ROUNDS];
	int count;
} round_results;

typedef struct calibration {
	/* Those that were planned, whether or not there was time for them. */
	int rounds;
	round_results results[2];
	relative_overhead user;
	relative_overhead internal;
	/* The median of three outvotes a probe that the system interrupted. */
	double recent_probes[3];
} calibration;

ZEND_TLS calibration measured;

/* A tree of one caller and one callee, which the handlers fill in place of the real one. */
typedef struct test_bed {
	tracer_state real;
	uint64_t nodes[2 * TRACER_NODE_BYTES / sizeof(uint64_t)];
	stack_entry stack[3];
} test_bed;

static void enter_test_bed(test_bed *bed, saved_frame caller, uint32_t line)
{
	*bed = (test_bed){.real = tracer, .stack = {{.frame = caller}}};
	tracer = (tracer_state){.top = bed->stack, .last_place = bed->stack + 2, .nodes = (char *) bed->nodes};
	tracer.calls_until_probe = UINT32_MAX;
	tracer.is_timed = bed->real.is_timed;
	tracer.timing = (tracer_timing){.long_interval_ticks = INT64_MAX, .long_call_ticks = UINT64_MAX};
	tracer_choose_variant();
	tracer.current = tracer_node(CALL_TREE_ROOT);
	tracer.guess = &tracer.current->guessed_child;
	tracer.current->guessed_child = tracer_node(CALLEE_NODE)->guessed_sibling = CALLEE_NODE;
	tracer_node(CALLEE_NODE)->site = call_site_of(CALLEE_FUNCTION, line);
	tracer.last_ticks = stopwatch_ticks();
}

static int64_t charged_ticks(uint32_t node)
{
	return tracer_node(node)->costs[TRACER_TIME];
}

static size_t cache_bytes(void)
{
	return MAX(
		zend_op_array_extension_handles * sizeof(void *), zend_internal_run_time_cache_reserved_size());
}

/* Ticks per call. */
static double probe(bool internal)
{
	zend_function caller_function = {.type = ZEND_USER_FUNCTION}, function;
	zend_execute_data caller = {.func = &caller_function, .opline = &(zend_op){.lineno = 0}};
	struct {
		zend_execute_data frame;
		zval observer_link[2];
	} callee = {.frame = {.func = &function, .prev_execute_data = &caller}};
	test_bed bed;
	ALLOCA_FLAG(on_heap)

	callee.frame.run_time_cache = memset(do_alloca(cache_bytes(), on_heap), 0, cache_bytes());
	memset(&function, 0, sizeof(function));
	function.type = internal ? ZEND_INTERNAL_FUNCTION : ZEND_USER_FUNCTION;
	function.common.T = 1;
	ZEND_MAP_PTR_INIT(function.common.run_time_cache, callee.frame.run_time_cache);
	observer_attach_privately(&function, CALLEE_FUNCTION);

	enter_test_bed(&bed, &caller, 0);
	int64_t warm_up_ticks = 0;
	for (int i = -CALLS_PER_PROBE / 4; i < CALLS_PER_PROBE; i++) {
		if (i == 0) {
			warm_up_ticks = charged_ticks(CALL_TREE_ROOT) + charged_ticks(CALLEE_NODE);
		}
		zend_observer_fcall_begin(&callee.frame);
		zend_observer_fcall_end(&callee.frame, NULL);
	}
	int64_t ticks = charged_ticks(CALL_TREE_ROOT) + charged_ticks(CALLEE_NODE) - warm_up_ticks;
	tracer = bed.real;

	free_alloca(callee.frame.run_time_cache, on_heap);
	return (double) ticks / CALLS_PER_PROBE;
}

/* Ticks per call, and the part of them that was charged to the callee. */
static double time_loop(const calibration_loop *loop, double *callee_part)
{
	zend_execute_data *frame = calibration_loop_push_frame(loop, CALLS_PER_LOOP);
	test_bed bed;

	enter_test_bed(&bed, frame, frame->func->op_array.line_start);
	uint64_t start_ticks = tracer.last_ticks;
	execute_ex(frame);
	double ticks = (double) (stopwatch_ticks() - start_ticks);

	double charged = (double) (charged_ticks(CALL_TREE_ROOT) + charged_ticks(CALLEE_NODE));
	*callee_part = charged > 0 ? (double) charged_ticks(CALLEE_NODE) / charged : 0;
	tracer = bed.real;
	zend_vm_stack_free_call_frame(frame);
	return ticks / CALLS_PER_LOOP;
}

static double median(double *values, int count)
{
	for (int sorted = 1; sorted < count; sorted++) {
		for (int i = sorted; i > 0 && values[i] < values[i - 1]; i--) {
			double swapped = values[i];

			values[i] = values[i - 1];
			values[i - 1] = swapped;
		}
	}
	return values[count / 2];
}

/* Ticks per call. */
static double time_tracing(const calibration_loop loops[2], double *callee_part)
{
	double traced_ticks = time_loop(&loops[true], callee_part), unused;

	/* Machine code has no opcodes to slow down. It calls the engine's dispatch just as the probe does. */
	if (jit_is_on()) {
		return probe(!ZEND_USER_CODE(loops[true].callee->type));
	}

	double added_ticks = traced_ticks - time_loop(&loops[false], &unused);
	return MAX(added_ticks, 0);
}

static relative_overhead measure(const calibration_loop loops[2], round_results *results, int more_rounds)
{
	uint64_t deadline_ns = clock_monotonic_ns() + TIME_LIMIT_NS;

	observer_attach_privately(loops[true].callee, CALLEE_FUNCTION);
	do {
		double added_ticks = time_tracing(loops, &results->callee_parts[results->count]);
		double probe_ticks = probe(false);

		results->added[results->count++] = probe_ticks > 0 ? added_ticks / probe_ticks : 0;
	} while (--more_rounds && (results->count < LEAST_ROUNDS || clock_monotonic_ns() < deadline_ns));

	double total = median(results->added, results->count);
	/* Caller and callee bear the overhead in the proportion in which they were charged. */
	double callee = total * median(results->callee_parts, results->count);
	return (relative_overhead){total - callee, callee};
}

void calibration_prepare(void)
{
	int more_rounds =
		MIN(request_is_web() ? ROUNDS_PER_WEB_REQUEST : MOST_ROUNDS, MOST_ROUNDS - measured.rounds);
	calibration_loops set;

	if (!more_rounds) {
		return;
	}
	if (!measured.rounds) {
		measured = (calibration){.user = {0.5, 0.5}, .internal = {0.5, 0.5}};
	}
	measured.rounds += more_rounds;
	if (calibration_loops_open(&set)) {
		measured.user = measure(set.loops[false], &measured.results[false], more_rounds);
		measured.internal = measure(set.loops[true], &measured.results[true], more_rounds);
		calibration_loops_close(&set);
	}
	measured.recent_probes[0] = probe(false);
	measured.recent_probes[1] = probe(false);
}

static call_overhead in_ticks(relative_overhead relative, double probe_ticks)
{
	int64_t total = (int64_t) ((relative.caller + relative.callee) * probe_ticks + 0.5);
	int64_t callee = (int64_t) (relative.callee * probe_ticks + 0.5);

	return (call_overhead){total - callee, callee};
}

tracer_overhead calibration_current(void)
{
	double *recent = measured.recent_probes;

	if (!measured.rounds) {
		return (tracer_overhead){0};
	}
	recent[2] = recent[1];
	recent[1] = recent[0];
	recent[0] = probe(false);

	double probe_ticks = median((double[]){recent[0], recent[1], recent[2]}, 3);
	return (tracer_overhead){in_ticks(measured.user, probe_ticks), in_ticks(measured.internal, probe_ticks)};
}
