/* When a run's calls took place, in bounded memory.
 *
 * A call is judged at its end. When a group is full, its shortest calls go, and none as short is kept from
 * then on. A caller outlasts what it calls, so the rest stays well nested.
 *
 * Times count from the start of the recording, by the clock of the tree's first metric. */
#pragma once

#include "base/vector.h"

#define TIMELINE_MEMORY_STEPS 1024
#define TIMELINE_NO_NODE UINT32_MAX
#define TIMELINE_NEVER UINT64_MAX

/* Each has room of its own, so that thousands of short queries survive among millions of calls. */
typedef enum {
	TIMELINE_PLAIN_CALLS,
	TIMELINE_QUERIES,
	/* Other calls that leave PHP, and the collector's runs. */
	TIMELINE_NOTABLE_CALLS,
	TIMELINE_GROUP_COUNT
} timeline_group;

/* How many calls each group holds at most, those still under way included. */
extern const uint32_t timeline_capacities[TIMELINE_GROUP_COUNT];

typedef struct timeline_call {
	/* In the profile's tree. Never the root, which lasts throughout. */
	uint32_t node;
	timeline_group group;
	uint64_t start;
	uint64_t end;
} timeline_call;

typedef struct timeline {
	/* The length of its unit of time. 0 if there is no timeline. */
	double unit_ns;
	uint64_t end;
	/* When the client had its whole response, if that was before the end. */
	uint64_t responded_at;

	/* In the order of their ends, so a call comes before its caller. */
	vector calls;
	/* The same for the calls that a recording has yet to see end. Read both through timeline_at(). */
	vector open_calls;
	uint32_t counts[TIMELINE_GROUP_COUNT];
	/* Shorter calls may be missing. 0 if none is. */
	uint64_t least_durations[TIMELINE_GROUP_COUNT];

	/* For each stretch of 2^`memory_shift` units, the most bytes that were seen in use, or 0 for no reading.
	 */
	vector memory;
	uint32_t memory_shift;
} timeline;

timeline timeline_none(void);
void timeline_free(timeline *self);

static inline bool timeline_exists(const timeline *self)
{
	return self->unit_ns > 0;
}

/* Keeps the call if it is long enough. If memory has run out, it counts as too short. */
void timeline_add(timeline *self, timeline_call ended);
void timeline_note_memory(timeline *self, uint64_t time, uint64_t bytes);

/* For a recording that goes on: sets the end, and forgets the open calls. They follow, the innermost first.
 */
void timeline_end_for_now(timeline *self, uint64_t end);
/* `depth` is 1 for a child of the root. */
void timeline_add_open(timeline *self, uint32_t node, uint64_t start, size_t depth);

/* Gives each call the node that `numbers` has for its own, and drops those that get TIMELINE_NO_NODE. Returns
 * the least duration that is longer than all of these. */
uint64_t timeline_renumber(timeline *self, const uint32_t *numbers);

/* Fills an empty vector of uint32_t with the calls' indexes by their starts, each caller before its callees.
 * False if memory has run out. */
bool timeline_order_by_start(const timeline *self, vector *order);

static inline uint32_t timeline_count(const timeline *self)
{
	return self->calls.count + self->open_calls.count;
}

static inline const timeline_call *timeline_at(const timeline *self, uint32_t index)
{
	return index < self->calls.count ? vector_at(&self->calls, index)
									 : vector_at(&self->open_calls, index - self->calls.count);
}

/* Rounded as the metrics are, to METRIC_TIME_UNIT_NS. Give it moments, not durations, and calls still nest.
 */
uint64_t timeline_ns(const timeline *self, uint64_t time);
