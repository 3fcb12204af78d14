/* What the tracer's files share.
 *
 * At each event the tracer reads the clock once and charges the interval since the last event to the current
 * node. It also keeps the frames that led to that node, as a check: an event that does not fit the top of
 * that stack (after a fiber switch, a caught bailout, a fork or a pause) leaves the fast path for
 * stack.c. Saved frames are only compared, never read, because they may be gone. */
#pragma once

#include "ext/capture/mode.h"
#include "ext/hooks/observer.h"
#include "ext/naming/functions.h"
#include "model/shorten.h"
#include "os/cycles.h"

enum {
	TRACER_TIME,
	TRACER_MEMORY,
	/* Nodes have room for it even without profiler.cpu_time. That makes each fill one cache line. */
	TRACER_WAIT,
	TRACER_METRIC_COUNT
};

#define TRACER_NODE_BYTES CALL_NODE_BYTES(TRACER_METRIC_COUNT)

/* What tracing adds to one call, in ticks, by who would be charged for it. */
typedef struct call_overhead {
	int64_t caller;
	int64_t callee;
} call_overhead;

typedef struct tracer_overhead {
	call_overhead user;
	call_overhead internal;
} tracer_overhead;

typedef const zend_execute_data *saved_frame;

typedef struct stack_entry {
	saved_frame frame;
	/* By `timing.clock`. Set only if the tracer is timed. */
	uint64_t start_ticks;
} stack_entry;

/* The handlers come in these variants. The first two read the cycle counter and the heap in place, and so
 * call nothing and save no registers. */
typedef enum {
	HANDLERS_PLAIN,
	HANDLERS_TIMED,
	HANDLERS_GENERAL
} handler_variant;

/* What is kept up for profiler.cpu_time and profiler.timeline: see timing.c. */
typedef struct tracer_timing {
	/* The sum of all that has been charged. Subtracting overhead can make it fall, but `clock` never does. */
	int64_t charged_ticks;
	uint64_t clock;
	/* An interval or a call that lasts this long leaves the fast path. */
	int64_t long_interval_ticks;
	uint64_t long_call_ticks;
	/* PHP's own peak, as it was at the last event. */
	size_t php_peak_bytes;
	size_t peak_bytes;
	uint64_t peak_at;
	uint32_t peak_node;
	bool counts_waits;
	bool has_timeline;
	cpu_reading last_reading;
} tracer_timing;

typedef struct tracer_state {
	/* Never NULL. While paused, it points to a frame that matches no event. */
	stack_entry *top;
	stack_entry *last_place;
	char *nodes;
	call_node *current;
	/* Holds the node that the next call probably enters. */
	uint32_t *guess;
	uint64_t last_ticks;
	size_t last_memory_bytes;
	tracer_overhead overhead;
	uint32_t calls_until_probe;
	handler_variant variant;
	/* NULL for HANDLERS_GENERAL. */
	const heap_counters *heap;
	bool is_timed;
	tracer_timing timing;

	/* The tree's count of nodes up to which one can be added without the guard. */
	uint32_t node_room;
	/* By the hash of a site, the highest number that a node with that hash has had. A child's number is above
	 * its parent's, so this tells most new paths from old ones without a search. */
	uint32_t *newest_nodes;
	/* What finding and what adding a node has taken of late, when the guess was wrong. */
	int64_t lookup_ticks[2];
	uint32_t lookups;
	uint64_t queries;

	bool running;
	bool compensating;
	capture_target *target;
	path_budget budget;
	/* A new fiber has no frame until its first call. */
	bool fiber_is_starting;
	/* Its first entry stands for {main} outside any script. It is no vector, because pages that a fork wipes
	 * must not get into the pool. */
	stack_entry *stack;
	size_t stack_bytes;
	/* The last entry that stands for the root. A node's entry lies as far above it as the node is deep. */
	size_t root_place;
	vector walked_frames;
} tracer_state;

extern ZEND_EXT_TLS tracer_state tracer;

static zend_always_inline call_node *tracer_node(uint32_t number)
{
	return (call_node *) (tracer.nodes + (size_t) number * TRACER_NODE_BYTES);
}

static zend_always_inline uint32_t tracer_number_of(const call_node *node)
{
	return (uint32_t) ((size_t) ((const char *) node - tracer.nodes) / TRACER_NODE_BYTES);
}

/* Returns the ticks that it has charged. */
static zend_always_inline int64_t tracer_charge_for(
	uint64_t now_ticks, int64_t overhead_ticks, size_t memory_bytes)
{
	call_node *node = tracer.current;
	int64_t ticks = (int64_t) (now_ticks - tracer.last_ticks) - overhead_ticks;

	node->costs[TRACER_TIME] += ticks;
	tracer.last_ticks = now_ticks;
	if (memory_bytes > tracer.last_memory_bytes) {
		node->costs[TRACER_MEMORY] += (int64_t) (memory_bytes - tracer.last_memory_bytes);
	}
	tracer.last_memory_bytes = memory_bytes;
	return ticks;
}

/* A small debt evens out the errors of single intervals. A large one would swallow the calls that follow. */
#define MOST_CLOCK_DEBT_TICKS 4096

/* Follows tracer_charge_for() if the tracer is timed. Returns the most memory that the interval is known to
 * have used. PHP's own peak tells of what was freed before the interval's end, but only if it has moved. */
static zend_always_inline size_t tracer_follow_charge(int64_t ticks, size_t php_peak_bytes)
{
	tracer_timing *timing = &tracer.timing;
	size_t most_bytes = php_peak_bytes != timing->php_peak_bytes ? php_peak_bytes : tracer.last_memory_bytes;

	timing->charged_ticks =
		MAX(timing->charged_ticks + ticks, (int64_t) timing->clock - MOST_CLOCK_DEBT_TICKS);
	timing->clock = (uint64_t) MAX((int64_t) timing->clock, timing->charged_ticks);
	timing->php_peak_bytes = php_peak_bytes;
	if (most_bytes > timing->peak_bytes) {
		timing->peak_bytes = most_bytes;
		timing->peak_at = timing->clock;
		timing->peak_node = tracer_number_of(tracer.current);
	}
	return most_bytes;
}

/* In timing.c. It looks at the processor's clock if the interval is at least `long_ticks`. */
void tracer_charge_timed(uint64_t now_ticks, int64_t overhead_ticks, int64_t long_ticks);

static zend_always_inline void tracer_charge(uint64_t now_ticks, int64_t overhead_ticks)
{
	if (tracer.is_timed) {
		tracer_charge_timed(now_ticks, overhead_ticks, tracer.timing.long_interval_ticks);
	} else {
		tracer_charge_for(now_ticks, overhead_ticks, zend_memory_usage(false));
	}
}

/* Leaves out the time since the last charge, which went to work that no calibration can know. */
static zend_always_inline void tracer_skip_own_time(void)
{
	if (tracer.compensating) {
		tracer.last_ticks = tracer.heap ? cycles_read() : stopwatch_ticks();
	}
}

/* There must be room on the stack. */
static zend_always_inline void tracer_push_untimed(saved_frame frame, call_node *node)
{
	(++tracer.top)->frame = frame;
	tracer.current = node;
	tracer.guess = &node->guessed_child;
}

static zend_always_inline void tracer_push(saved_frame frame, call_node *node)
{
	tracer.top[1].start_ticks = tracer.timing.clock;
	tracer_push_untimed(frame, node);
}

static zend_always_inline void tracer_pop(void)
{
	tracer.top--;
	tracer.guess = &tracer.current->guessed_sibling;
	tracer.current = tracer_node(tracer.current->parent);
}

/* events.c */

call_handlers tracer_handlers(void);
/* Sets `variant` and `heap`. */
void tracer_choose_variant(void);

/* timing.c */

void tracer_timing_open(void);
void tracer_timing_resume(void);
void tracer_timing_finalise(const tracer_state *state, profile *written, int64_t open_ticks);

/* tracer_pop() for any tracer, outside the fast path. The call goes on the timeline if it should. */
void tracer_leave_call(timeline_group group);
/* For the places that no long call or interval marks. */
void tracer_note_memory(void);
void tracer_note_response(void);

/* paths.c */

/* Leaves `newest_nodes` NULL if memory has run out. */
void tracer_paths_open(void);
void tracer_paths_close(void);

/* Finds or adds a child of the current node. Nodes may move or be renumbered. NULL if memory has run out.
 * Needs the guard. */
call_node *tracer_child(call_site site, bool counted);

/* For a call from the current node, which has been charged, when the guess was wrong. */
void tracer_begin_unguessed(zend_execute_data *frame, call_site site);

/* stack.c. Whatever returns false has run out of memory. */

/* Sets the stack to the calls that led to `own_frame`, a call of one of our functions; or to none, for NULL.
 */
bool tracer_rebuild_stack(zend_execute_data *own_frame);
void tracer_free_stack(void);
void tracer_leave_all_calls(void);
/* Does to the stack what the kernel does on a fork, where it can: see pages_wipe_on_fork(). */
void tracer_forget_stack(void);
/* For a call from the current node, which has been charged. */
void tracer_begin_unnamed(zend_execute_data *frame);
/* Follows guard_enter(). `complete` is false if memory has run out. */
void tracer_leave_slow_path(bool complete);
/* For any other call. */
void tracer_begin_unfit(zend_execute_data *frame, uint64_t now_ticks, int64_t overhead_ticks);
bool tracer_enter_engine_work(symbol_kind work);
void tracer_leave_engine_work(symbol_kind work);
/* Charges the frames that a bailout is about to end. */
void tracer_note_error(int type, const zend_string *message);
void tracer_end_slowly(zend_execute_data *frame);
void tracer_switch_fiber(zend_fiber_context *from, zend_fiber_context *to);

/* calibration.c */

/* Probing this often adds under 1% to the cost of tracing. */
#define CALLS_BETWEEN_PROBES 4096

/* In RINIT, when no signal handler of a script can run inside the loops. Only a thread's first few calls
 * do anything, and each takes well under a millisecond. */
void calibration_prepare(void);

/* The overhead at the present speed; all zero if calibration_prepare() has not run. Needs the guard. */
tracer_overhead calibration_current(void);

/* tracer.c */

/* Needs the guard. */
void tracer_recalibrate(void);

/* Brings the first metric's scale up to date. */
void tracer_scale_time(profile *scaled, stopwatch_reading elapsed);
