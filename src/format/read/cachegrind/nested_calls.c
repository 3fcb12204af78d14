#include "format/read/cachegrind/nested_calls.h"

#include "format/read/saturating.h"

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
/* So that a short input is merged. */
#define FIRST_MERGE_AT 2
#else
#define FIRST_MERGE_AT 32768
#endif

typedef struct record {
	/* CALL_GRAPH_NONE once it has been found to be nested. */
	uint32_t edge;
	/* The record before it that names the same function, plus one. */
	uint32_t previous;
	uint64_t costs[];
} record;

typedef struct orphan {
	uint32_t function;
	uint32_t log_start;
} orphan;

typedef struct edge_state {
	/* While the log is merged: the edge's last record, plus one. */
	uint32_t merged_record;
	uint64_t nested_costs[];
} edge_state;

void nested_calls_init(nested_calls *nested, const call_graph *graph)
{
	uint32_t cost_bytes = graph->metric_count * (uint32_t) sizeof(uint64_t);

	*nested = (nested_calls){
		.graph = graph,
		.in_order = true,
		.log = {.item_bytes = (uint32_t) sizeof(record) + cost_bytes},
		.merge_at = FIRST_MERGE_AT,
		.orphans = VECTOR_OF(orphan),
		.last_records = VECTOR_OF(uint32_t),
		.edges = {.item_bytes = (uint32_t) sizeof(edge_state) + cost_bytes},
	};
}

void nested_calls_free(nested_calls *nested)
{
	vector_free(&nested->log);
	vector_free(&nested->orphans);
	vector_free(&nested->last_records);
	vector_free(&nested->edges);
}

static inline bool cover(vector *list, uint32_t index)
{
	return index < list->count || vector_extend_zeroed(list, index + 1 - list->count);
}

static uint32_t callee_of(const nested_calls *nested, uint32_t edge)
{
	return call_site_function(call_graph_edge(nested->graph, edge)->site);
}

static uint32_t *last_record(const nested_calls *nested, uint32_t function)
{
	return &VECTOR_ITEMS(&nested->last_records, uint32_t)[function];
}

static void link_record(nested_calls *nested, record *added, uint32_t number, uint32_t function)
{
	added->previous = *last_record(nested, function);
	*last_record(nested, function) = number + 1;
}

/* Moves the records from `start` to `end` down to `kept`, one for each edge. Returns their new end. */
static uint32_t merge_range(nested_calls *nested, uint32_t start, uint32_t end, uint32_t kept)
{
	uint32_t new_start = kept;

	for (uint32_t i = start; i < end; i++) {
		const record *from = vector_at(&nested->log, i);

		if (from->edge == CALL_GRAPH_NONE) {
			continue;
		}

		edge_state *state = vector_at(&nested->edges, from->edge);
		if (state->merged_record > new_start) {
			record *to = vector_at(&nested->log, state->merged_record - 1);

			saturating_add_each(to->costs, from->costs, nested->graph->metric_count);
		} else {
			record *to = memmove(vector_at(&nested->log, kept), from, nested->log.item_bytes);

			link_record(nested, to, kept, callee_of(nested, to->edge));
			state->merged_record = ++kept;
		}
	}
	return kept;
}

static void merge_log(nested_calls *nested)
{
	orphan *orphans = VECTOR_ITEMS(&nested->orphans, orphan);
	uint32_t kept = 0, count = nested->orphans.count;

	memset(nested->last_records.items, 0, nested->last_records.count * sizeof(uint32_t));
	for (uint32_t i = 0; i < nested->edges.count; i++) {
		((edge_state *) vector_at(&nested->edges, i))->merged_record = 0;
	}
	for (uint32_t i = 0; i < count; i++) {
		uint32_t start = orphans[i].log_start;

		orphans[i].log_start = kept;
		kept =
			merge_range(nested, start, i + 1 < count ? orphans[i + 1].log_start : nested->block_start, kept);
	}
	vector_truncate(&nested->log, merge_range(nested, nested->block_start, nested->log.count, kept));
	nested->block_start = kept;

	/* Enough new records must come to pay for all that the next merge will visit. */
	uint64_t next = 2 * (uint64_t) nested->log.count + count / 4 + nested->edges.count + FIRST_MERGE_AT;
	nested->merge_at = next < UINT32_MAX ? (uint32_t) next : UINT32_MAX;
}

static uint64_t checksum_of(uint32_t function)
{
	return hash_pair(function, 1);
}

bool nested_calls_add_record(nested_calls *nested, uint32_t edge, uint64_t calls, const uint64_t *costs)
{
	nested->in_order &= calls == 1;
	if (!nested->in_order) {
		return true;
	}
	if (nested->log.count >= nested->merge_at) {
		merge_log(nested);
	}

	uint32_t callee = callee_of(nested, edge);
	record *added = vector_extend(&nested->log, 1);
	if (!added || !cover(&nested->edges, edge) || !cover(&nested->last_records, callee)) {
		return false;
	}
	added->edge = edge;
	for (uint32_t i = 0; i < nested->graph->metric_count; i++) {
		added->costs[i] = costs[i];
	}
	link_record(nested, added, nested->log.count - 1, callee);
	nested->block_records++;
	nested->block_checksum += checksum_of(callee);
	return true;
}

static bool records_match_orphans(const nested_calls *nested)
{
	const orphan *orphans = VECTOR_ITEMS(&nested->orphans, orphan);
	uint64_t checksum = 0;

	if (nested->block_records > nested->orphans.count) {
		return false;
	}
	for (uint32_t i = 1; i <= nested->block_records; i++) {
		checksum += checksum_of(orphans[nested->orphans.count - i].function);
	}
	return checksum == nested->block_checksum;
}

static void mark_nested(nested_calls *nested, orphan call)
{
	if (call.function >= nested->last_records.count) {
		return;
	}
	for (uint32_t *last = last_record(nested, call.function); *last > call.log_start;) {
		record *found = vector_at(&nested->log, *last - 1);
		edge_state *state = vector_at(&nested->edges, found->edge);

		saturating_add_each(state->nested_costs, found->costs, nested->graph->metric_count);
		found->edge = CALL_GRAPH_NONE;
		*last = found->previous;
	}
}

bool nested_calls_end_block(nested_calls *nested, uint32_t function, bool may_be_cut)
{
	orphan call = {function, nested->block_start};

	if (!nested->in_order) {
		return true;
	}
	if (!records_match_orphans(nested)) {
		nested->in_order = may_be_cut;
	} else if (nested->block_records) {
		uint32_t first_callee = nested->orphans.count - (uint32_t) nested->block_records;

		call.log_start = VECTOR_ITEMS(&nested->orphans, orphan)[first_callee].log_start;
		vector_truncate(&nested->orphans, first_callee);
		mark_nested(nested, call);
	}
	nested->block_start = nested->log.count;
	nested->block_records = 0;
	nested->block_checksum = 0;

	orphan *added = vector_extend(&nested->orphans, 1);
	if (added) {
		*added = call;
	}
	return added != NULL;
}

void nested_calls_subtract(const nested_calls *nested)
{
	for (uint32_t i = 0; nested->in_order && i < nested->edges.count; i++) {
		const edge_state *state = vector_at(&nested->edges, i);
		uint64_t *inclusive = call_edge_inclusive(nested->graph, call_graph_edge(nested->graph, i));

		for (uint32_t m = 0; m < nested->graph->metric_count; m++) {
			inclusive[m] = saturating_subtract(inclusive[m], state->nested_costs[m]);
		}
	}
}
