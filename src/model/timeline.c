#include "model/timeline.h"

#include "base/compiler/hints.h"
#include "model/metric.h"

#define MOST_OPEN_CALLS 2048
/* A short run gets room for one plain call in this long, which keeps the cost of its timeline to a fixed and
 * small share of it. */
#define NS_PER_PLAIN_CALL 4000
#define LEAST_CAPACITY 2048

const uint32_t timeline_capacities[] = {
	[TIMELINE_PLAIN_CALLS] = 32000, [TIMELINE_QUERIES] = 50000, [TIMELINE_NOTABLE_CALLS] = 16000};

timeline timeline_none(void)
{
	return (timeline){
		.responded_at = TIMELINE_NEVER,
		.calls = VECTOR_OF(timeline_call),
		.open_calls = VECTOR_OF(timeline_call),
		.memory = VECTOR_OF(uint64_t),
	};
}

void timeline_free(timeline *self)
{
	vector_free(&self->calls);
	vector_free(&self->open_calls);
	vector_free(&self->memory);
	*self = timeline_none();
}

static uint32_t capacity_at(const timeline *self, timeline_group group, uint64_t time)
{
	if (group != TIMELINE_PLAIN_CALLS) {
		return timeline_capacities[group];
	}

	double earned = LEAST_CAPACITY + (double) time * self->unit_ns / NS_PER_PLAIN_CALL;
	uint32_t most = timeline_capacities[group] - MOST_OPEN_CALLS;
	return earned < most ? (uint32_t) earned : most;
}

/* 0 for 0, and otherwise n for a duration below 2^n. */
static uint32_t rank_of(uint64_t duration)
{
	return duration >> 32 ? 33 + highest_bit((uint32_t) (duration >> 32))
		: duration        ? 1 + highest_bit((uint32_t) duration)
						  : 0;
}

/* Drops at least a quarter of the group, so that the work is spread over as many additions. */
static void drop_shortest(timeline *self, timeline_group group)
{
	timeline_call *calls = VECTOR_ITEMS(&self->calls, timeline_call);
	uint32_t per_rank[65] = {0}, rank = 0, kept = 0;

	for (uint32_t i = 0; i < self->calls.count; i++) {
		per_rank[rank_of(calls[i].end - calls[i].start)] += calls[i].group == group;
	}
	for (uint32_t dropped = per_rank[0]; dropped < self->counts[group] / 4 && rank < 63;) {
		dropped += per_rank[++rank];
	}
	if (self->least_durations[group] < UINT64_C(1) << rank) {
		self->least_durations[group] = UINT64_C(1) << rank;
	}
	for (uint32_t i = 0; i < self->calls.count; i++) {
		calls[kept] = calls[i];
		kept += calls[i].group != group || calls[i].end - calls[i].start >= self->least_durations[group];
	}
	self->counts[group] -= self->calls.count - kept;
	vector_truncate(&self->calls, kept);
}

void timeline_add(timeline *self, timeline_call ended)
{
	if (self->counts[ended.group] >= capacity_at(self, ended.group, ended.end)) {
		drop_shortest(self, ended.group);
	}
	if (ended.end - ended.start < self->least_durations[ended.group]) {
		return;
	}
	if (VECTOR_PUSH(&self->calls, ended)) {
		self->counts[ended.group]++;
	} else {
		self->least_durations[ended.group] = ended.end - ended.start + 1;
	}
}

static void halve_memory_steps(timeline *self)
{
	uint64_t *steps = VECTOR_ITEMS(&self->memory, uint64_t);

	for (uint32_t i = 0; i < self->memory.count; i++) {
		steps[i / 2] = i % 2 && steps[i / 2] > steps[i] ? steps[i / 2] : steps[i];
	}
	vector_truncate(&self->memory, (self->memory.count + 1) / 2);
	self->memory_shift++;
}

void timeline_note_memory(timeline *self, uint64_t time, uint64_t bytes)
{
	while (time >> self->memory_shift >= TIMELINE_MEMORY_STEPS) {
		halve_memory_steps(self);
	}

	uint32_t step = (uint32_t) (time >> self->memory_shift);
	if (step < self->memory.count || vector_extend_zeroed(&self->memory, step + 1 - self->memory.count)) {
		uint64_t *most = vector_at(&self->memory, step);

		*most = bytes > *most ? bytes : *most;
	}
}

void timeline_end_for_now(timeline *self, uint64_t end)
{
	self->end = end;
	vector_truncate(&self->open_calls, 0);
}

void timeline_add_open(timeline *self, uint32_t node, uint64_t start, size_t depth)
{
	timeline_call open = {node, TIMELINE_PLAIN_CALLS, start < self->end ? start : self->end, self->end};

	if (depth <= MOST_OPEN_CALLS) {
		VECTOR_PUSH(&self->open_calls, open);
	}
}

uint64_t timeline_renumber(timeline *self, const uint32_t *numbers)
{
	timeline_call *calls = VECTOR_ITEMS(&self->calls, timeline_call);
	uint64_t above_dropped = 0;
	uint32_t kept = 0;

	for (uint32_t i = 0; i < self->calls.count; i++) {
		timeline_call call = calls[i];

		call.node = numbers[call.node];
		if (call.node != TIMELINE_NO_NODE) {
			calls[kept++] = call;
			continue;
		}
		self->counts[call.group]--;
		if (call.end - call.start >= above_dropped) {
			above_dropped = call.end - call.start + 1;
		}
	}
	vector_truncate(&self->calls, kept);
	vector_truncate(&self->open_calls, 0);
	return above_dropped;
}

/* A call's descendants come just before it. By starts, it comes just before the first of them to end. */
bool timeline_order_by_start(const timeline *self, vector *order)
{
	uint32_t count = timeline_count(self);
	vector scratch = VECTOR_OF(uint32_t);
	uint32_t *firsts = vector_extend_zeroed(&scratch, 2 * (size_t) count + 1);

	if (!firsts || !vector_extend(order, count)) {
		vector_free(&scratch);
		return false;
	}

	uint32_t *places = firsts + count;
	for (uint32_t i = 0; i < count; i++) {
		for (firsts[i] = i;
			 firsts[i] && timeline_at(self, firsts[i] - 1)->start >= timeline_at(self, i)->start;) {
			firsts[i] = firsts[firsts[i] - 1];
		}
		places[firsts[i]]++;
	}
	for (uint32_t i = 1; i < count; i++) {
		places[i] += places[i - 1];
	}
	for (uint32_t i = 0; i < count; i++) {
		VECTOR_ITEMS(order, uint32_t)[--places[firsts[i]]] = i;
	}
	vector_free(&scratch);
	return true;
}

uint64_t timeline_ns(const timeline *self, uint64_t time)
{
	return (uint64_t) ((double) time * (self->unit_ns / METRIC_TIME_UNIT_NS) + 0.5) * METRIC_TIME_UNIT_NS;
}
