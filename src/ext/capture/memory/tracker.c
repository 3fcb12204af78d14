/* profiler.mode=memory: records who holds PHP's heap. */
#include "ext/capture/memory/allocation_site.h"
#include "ext/capture/mode.h"
#include "ext/config/globals.h"
#include "ext/hooks/ending.h"
#include "ext/hooks/heap.h"
#include "ext/zend/request.h"
#include "base/block_table.h"
#include "base/pages.h"
#include "os/random.h"

#include <math.h>

enum {
	LIVE,
	PEAK,
	ALLOCATED,
	ALLOCATIONS
};

typedef struct tracker_state {
	/* Whether allocations are recorded, and whether releases are. A pause stops only the first. */
	bool running;
	bool following;
	bool began_in_shutdown;
	capture_target *target;
	call_tree *tree;
	block_table blocks;
	int64_t live_bytes;
	int64_t peak_bytes;
	/* Counts the peaks. A node whose `scratch` differs has not changed since the last, so what it holds now
	 * it held then. */
	uint32_t peak_number;
	/* 0 when exact. */
	double sample_bytes;
	uint64_t random_state;
	uint8_t *watched;
} tracker_state;

ZEND_TLS tracker_state tracker;

static zend_always_inline void note_peak(call_node *node, uint32_t peak_number)
{
	if (node->scratch != peak_number) {
		node->scratch = peak_number;
		node->costs[PEAK] = node->costs[LIVE];
	}
}

static zend_always_inline call_node *change_live(uint32_t number, int64_t bytes)
{
	call_node *node = call_tree_node(tracker.tree, number);

	note_peak(node, tracker.peak_number);
	node->costs[LIVE] += bytes;
	tracker.live_bytes += bytes;
	return node;
}

/* Above 0, and at most 1. */
static double draw(void)
{
	tracker.random_state += UINT64_C(0x9e3779b97f4a7c15);
	return (double) ((random_mix(tracker.random_state) >> 11) + 1) / (double) (UINT64_C(1) << 53);
}

/* Exponential gaps give each byte the same chance, whatever came before it. */
static void schedule_report(void)
{
	hook.bytes_until_report = !tracker.running ? INT64_MAX
		: tracker.sample_bytes > 0             ? (int64_t) (-log(draw()) * tracker.sample_bytes)
											   : -1;
}

static void freeze(void)
{
	tracker.running = tracker.following = false;
	schedule_report();
}

/* From the start of shutdown on, PHP takes apart what the script has left. */
static zend_always_inline bool is_frozen(void)
{
	if (UNEXPECTED(EG(flags) & EG_FLAGS_IN_SHUTDOWN) && !tracker.began_in_shutdown) {
		freeze();
	}
	return !tracker.following;
}

/* A count that has reached its limit stays there. */
static zend_always_inline void watch(const void *block, int change)
{
	if (tracker.watched && tracker.watched[heap_watch_index(block)] != UINT8_MAX) {
		tracker.watched[heap_watch_index(block)] += change;
	}
}

size_t heap_report_release(const void *block)
{
	live_block *slot = is_frozen() ? NULL : block_table_slot(&tracker.blocks, block);

	if (!slot || !slot->address) {
		return 0;
	}

	int64_t bytes = live_block_bytes(*slot);
	change_live(slot->node, -bytes);
	watch(block, -1);
	block_table_remove(&tracker.blocks, slot);
	return tracker.watched ? 0 : (size_t) bytes;
}

static zend_always_inline void record(
	const void *block, uint64_t held_bytes, uint64_t grown_bytes, uint64_t count)
{
	uint32_t number = allocation_site_find();

	if (UNEXPECTED(number == CALL_TREE_NONE ||
			(block_table_is_full(&tracker.blocks) && !block_table_grow(&tracker.blocks)))) {
		tracker.target->out_of_memory();
		freeze();
		return;
	}

	live_block *slot = block_table_slot(&tracker.blocks, block);
	if (UNEXPECTED(slot->address)) {
		/* It was released while the heap was plain. */
		change_live(slot->node, -live_block_bytes(*slot));
	} else {
		tracker.blocks.count++;
		watch(block, 1);
	}
	*slot = live_block_of(block, number, held_bytes);

	call_node *node = change_live(number, live_block_bytes(*slot));
	node->costs[ALLOCATED] += (int64_t) grown_bytes;
	node->costs[ALLOCATIONS] += grown_bytes ? (int64_t) count : 0;
	if (tracker.live_bytes > tracker.peak_bytes) {
		tracker.peak_bytes = tracker.live_bytes;
		tracker.peak_number++;
	}
}

/* A block that had one chance in N of being drawn stands for N. */
static zend_never_inline void record_sample(
	const void *block, size_t asked_bytes, size_t held_bytes, size_t grown_bytes)
{
	double weight = -1 / expm1(-(double) MAX(asked_bytes, 1) / tracker.sample_bytes);

	record(block, (uint64_t) ((double) held_bytes * weight), (uint64_t) ((double) grown_bytes * weight),
		(uint64_t) (weight + 1 - draw()));
	schedule_report();
}

/* A block that is resized passes to the line that resized it, and only its growth counts as allocated. */
void heap_report_allocation(const void *block, size_t asked_bytes, size_t held_bytes, size_t old_bytes)
{
	size_t grown_bytes = held_bytes > old_bytes ? held_bytes - old_bytes : 0;

	if (UNEXPECTED(is_frozen() || !tracker.running)) {
		schedule_report();
	} else if (tracker.watched) {
		record_sample(block, asked_bytes, held_bytes, grown_bytes);
	} else {
		hook.bytes_until_report = -1;
		record(block, held_bytes, grown_bytes, 1);
	}
}

static void on_fatal_error(int type, const zend_string *message)
{
	if (type == E_ERROR && ending_is_memory_limit(message)) {
		freeze();
	}
}

static subscription hooks = {.on_fatal_error = on_fatal_error, .hooks_heap = true};

static void tracker_startup(void)
{
	bool is_exact = !SETTING(memory_sample_bytes);

	hooks.on_call_end = is_exact ? allocation_site_end_call : NULL;
	hooks.on_fiber_switch = is_exact ? allocation_site_switch_fiber : NULL;
}

/* The engine would not reset a custom heap, and would free its objects one by one. */
static void tracker_request_shutdown(void)
{
	freeze();
	heap_hook_remove();
}

static void *tracker_open(capture_target *target)
{
	tracker = (tracker_state){
		.began_in_shutdown = EG(flags) & EG_FLAGS_IN_SHUTDOWN,
		.target = target,
		.tree = &target->profile.tree,
		.sample_bytes = (double) SETTING(memory_sample_bytes),
		.random_state = random_number(),
		.watched = SETTING(memory_sample_bytes) ? pages_alloc(HEAP_WATCH_COUNT) : NULL,
	};
	for (uint32_t i = 0; i < target->profile.metric_count; i++) {
		target->profile.metrics[i].is_sampled = tracker.watched;
	}
	allocation_site_open(&target->profile, (size_t) SETTING(path_memory_bytes), hooks.on_call_end);
	tracker.following = !request_is_ending() && (tracker.watched || !SETTING(memory_sample_bytes)) &&
		block_table_grow(&tracker.blocks);
	return &tracker;
}

static void tracker_resume(zend_execute_data *own_frame)
{
	stopwatch_start(&tracker.target->watch);
	if (tracker.following) {
		tracker.running = true;
		hook.watched = tracker.watched;
		schedule_report();
		heap_hook_install();
	} else if (!tracker.blocks.slots && !request_is_ending()) {
		tracker.target->out_of_memory();
	}
}

static void tracker_pause(void)
{
	stopwatch_stop(&tracker.target->watch);
	tracker.running = false;
	schedule_report();
}

static void tracker_finalise(void *opened, profile *written, stopwatch_reading elapsed)
{
	const tracker_state *state = opened;
	uint32_t peak_number = state->peak_number;

	for (uint32_t i = 0; i < written->tree.nodes.count; i++) {
		note_peak(call_tree_node(&written->tree, i), peak_number);
	}
	if (state->watched) {
		facts_set_number(&written->facts, FACT_INTERVAL_BYTES, (uint64_t) state->sample_bytes);
	}
	facts_set_text(&written->facts, FACT_CALLS_NOT_COUNTED, CALLS_NOT_COUNTED);
}

static void tracker_close(void)
{
	freeze();
	heap_hook_remove();
	allocation_site_close();
	block_table_free(&tracker.blocks);
	pages_free(tracker.watched, HEAP_WATCH_COUNT);
	tracker.watched = NULL;
}

/* It has no details, because it names a frame inside the allocator, where an argument may be half written.
 * Nor can it follow a fork there, since starting a recording allocates. */
const capture_mode memory_mode = {
	.subscription = &hooks,
	.metrics = {METRIC_LIVE_BYTES, METRIC_PEAK_BYTES, METRIC_ALLOCATED_BYTES, METRIC_ALLOCATIONS},
	.metric_count = 4,
	.startup = tracker_startup,
	.request_shutdown = tracker_request_shutdown,
	.open = tracker_open,
	.resume = tracker_resume,
	.pause = tracker_pause,
	.finalise = tracker_finalise,
	.close = tracker_close,
};
