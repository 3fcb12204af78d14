/* profiler.mode=memory: records who holds PHP's heap. */
#include "ext/capture/memory/tracker.h"

#include "ext/capture/memory/allocation_site.h"
#include "ext/capture/memory/table_growth.h"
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
	/* The last allocation, when exact. It may be gone. */
	const void *newest;
	size_t newest_asked_bytes;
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

static zend_always_inline void discharge(live_block block)
{
	change_live(block.node, -live_block_bytes(block));
	watch((const void *) block.address, -1);
}

/* Zeroed, for a block that was not recorded. */
static zend_always_inline live_block forget(const void *address)
{
	live_block block = block_table_take(&tracker.blocks, address);

	if (block.address) {
		discharge(block);
	}
	return block;
}

static zend_never_inline bool vacate(live_block *place, const void *address)
{
	live_block stale;
	bool is_vacant = block_table_vacate(&tracker.blocks, place, address, &stale);

	/* It was released while the heap was plain. */
	if (UNEXPECTED(stale.address)) {
		discharge(stale);
	}
	return is_vacant;
}

/* Charges `bytes` of a block to a node, and returns that; or NULL if memory has run out. */
static zend_always_inline call_node *charge(
	const void *address, uint32_t number, uint64_t bytes, bool is_part)
{
	live_block *place = block_table_place(&tracker.blocks, address);

	if (UNEXPECTED(number == CALL_TREE_NONE || (place->address && !vacate(place, address)))) {
		tracker.target->out_of_memory();
		freeze();
		return NULL;
	}

	live_block block = *place = live_block_of(address, number, bytes, is_part);
	call_node *node = change_live(number, live_block_bytes(block));
	if (tracker.live_bytes > tracker.peak_bytes) {
		tracker.peak_bytes = tracker.live_bytes;
		tracker.peak_number++;
	}
	return node;
}

static zend_always_inline void count_growth(call_node *node, uint64_t grown_bytes, uint64_t count)
{
	if (EXPECTED(node) && grown_bytes) {
		node->costs[ALLOCATED] += (int64_t) grown_bytes;
		node->costs[ALLOCATIONS] += (int64_t) count;
	}
}

static size_t excess(size_t bytes, size_t base_bytes)
{
	return bytes > base_bytes ? bytes - base_bytes : 0;
}

/* A block that had one chance in N of being drawn stands for N. */
static zend_never_inline void record_sample(
	const void *block, size_t asked_bytes, size_t held_bytes, size_t grown_bytes)
{
	double weight = -1 / expm1(-(double) MAX(asked_bytes, 1) / tracker.sample_bytes);
	call_node *node = charge(block, allocation_site_find(), (uint64_t) ((double) held_bytes * weight), false);

	if (node) {
		watch(block, 1);
	}
	count_growth(node, (uint64_t) ((double) grown_bytes * weight), (uint64_t) (weight + 1 - draw()));
	schedule_report();
}

/* `older_bytes` of the block were held before the recording, so nobody is charged for them. */
static zend_always_inline void record(
	const void *block, size_t asked_bytes, size_t held_bytes, size_t grown_bytes, size_t older_bytes)
{
	if (UNEXPECTED(is_frozen() || !tracker.running)) {
		schedule_report();
	} else if (tracker.watched) {
		record_sample(block, asked_bytes, held_bytes, grown_bytes);
	} else {
		hook.bytes_until_report = -1;
		tracker.newest = block;
		tracker.newest_asked_bytes = asked_bytes;
		count_growth(charge(block, allocation_site_find(), excess(held_bytes, older_bytes), older_bytes),
			grown_bytes, 1);
	}
}

void heap_report_allocation(const void *block, size_t asked_bytes, size_t held_bytes)
{
	record(block, asked_bytes, held_bytes, held_bytes, 0);
}

/* A block that is resized passes to the line that resized it, and only its growth counts as allocated. */
void heap_report_resize(
	const void *old, size_t old_bytes, const void *block, size_t asked_bytes, size_t held_bytes)
{
	live_block known = is_frozen() ? (live_block){0} : forget(old);
	size_t charged_bytes = (size_t) live_block_bytes(known);
	bool was_whole = known.address && !live_block_is_part(known);

	if (!old_bytes && !tracker.watched) {
		old_bytes = charged_bytes;
	}
	if (hook.bytes_until_report < 0) {
		record(block, asked_bytes, held_bytes, excess(held_bytes, old_bytes),
			was_whole ? 0 : excess(old_bytes, charged_bytes));
	}
}

/* If the newest block is a hash table that has outgrown `old`, it inherits the bytes that nobody was charged
 * for, as it would through a resize. Only a block that is still in our table may be read. */
static zend_never_inline void pass_on_older_bytes(const void *old, size_t charged_bytes)
{
	live_block grown = *block_table_place(&tracker.blocks, tracker.newest);

	if (grown.address == (uintptr_t) tracker.newest &&
		table_has_grown(old, tracker.newest, tracker.newest_asked_bytes)) {
		size_t older_bytes = excess(heap_bytes_held(old), charged_bytes);

		forget(tracker.newest);
		charge(tracker.newest, grown.node, excess((size_t) live_block_bytes(grown), older_bytes), true);
	}
	tracker.newest = NULL;
}

void heap_report_release(const void *block, bool is_intact)
{
	if (UNEXPECTED(is_frozen())) {
		return;
	}

	live_block known = forget(block);
	if (UNEXPECTED(!known.address || live_block_is_part(known)) && is_intact && tracker.newest) {
		pass_on_older_bytes(block, (size_t) live_block_bytes(known));
	}
}

const profile *tracker_profile(void)
{
	return tracker.blocks.slots ? &tracker.target->profile : NULL;
}

uint32_t tracker_node_of(const void *block)
{
	live_block known = block_table_find(&tracker.blocks, block);

	return known.address ? known.node : CALL_TREE_ROOT;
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

	bool has_sites =
		allocation_site_open(&target->profile, (size_t) SETTING(path_memory_bytes), hooks.on_call_end);
	tracker.following = has_sites && !request_is_ending() &&
		(tracker.watched || !SETTING(memory_sample_bytes)) && block_table_init(&tracker.blocks);
	return &tracker;
}

static void tracker_resume(zend_execute_data *own_frame)
{
	stopwatch_start(&tracker.target->watch);
	if (tracker.following) {
		tracker.running = true;
		schedule_report();
		heap_hook_install(tracker.watched);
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
