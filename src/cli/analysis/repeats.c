#include "cli/analysis/repeats.h"

#include "base/string_set.h"
#include "cli/analysis/loops.h"
#include "cli/analysis/ranking.h"
#include "cli/support/messages.h"
#include "cli/support/system/path.h"
#include "model/built_ins.h"

#include <stdlib.h>

/* Each takes a pass over the edges at every step. */
#define MOST_CANDIDATES 200
#define MOST_REPEATS 50
#define MOST_NOTED_BYTES (64 * 1024)

static built_in_role role_of(const view *shown, uint32_t function, slice *shape)
{
	symbol_parts parts = symbols_parts(&shown->loaded.symbols, function);

	*shape = parts.detail;
	return parts.detail_kind == DETAIL_OVERFLOW ? ROLE_NONE : built_in_role_of(&parts);
}

typedef struct shape_costs {
	double runs;
	double prepared[PROFILE_MAX_METRICS];
} shape_costs;

/* Shares the cost of preparing a shape among all the calls that run it. */
static void add_costs(repeat *found, uint32_t count, const view *shown)
{
	uint32_t metric_count = shown->loaded.profile.metric_count;
	shape_costs *sums = new_array(count, sizeof(*sums));
	string_set shapes = STRING_SET;

	for (uint32_t i = 0; i < count; i++) {
		require_memory(string_set_add(&shapes, found[i].shape) != STRING_NONE);
	}
	for (uint32_t function = 0; function < shown->totals.functions.count; function++) {
		slice shape;
		built_in_role role = role_of(shown, function, &shape);
		uint32_t number = role == ROLE_NONE ? STRING_NONE : string_set_find(&shapes, shape);

		if (number != STRING_NONE && role == ROLE_RUNS_QUERY) {
			sums[number].runs += (double) totals_function(&shown->totals, function)->calls;
		}
		for (uint32_t i = 0; number != STRING_NONE && role == ROLE_PREPARES_QUERY && i < metric_count; i++) {
			sums[number].prepared[i] += (double) totals_inclusive(&shown->totals, function)[i];
		}
	}
	for (repeat *one = found; one < found + count; one++) {
		const shape_costs *sum = &sums[string_set_find(&shapes, one->shape)];

		for (uint32_t i = 0; i < metric_count; i++) {
			one->costs[i] = view_call(shown, one->query).costs[i] +
				(uint64_t) (sum->prepared[i] * ((double) one->query->calls / sum->runs));
		}
	}
	string_set_free(&shapes);
	free(sums);
}

static vector costliest_first(const repeat *found, uint32_t count, uint32_t metric_index)
{
	vector order = VECTOR_OF(ranked), repeats = VECTOR_OF(repeat);

	for (uint32_t i = 0; i < count; i++) {
		ranked_add(&order, (double) found[i].costs[metric_index], i);
	}
	ranked_sort(&order);
	for (uint32_t i = 0; i < count; i++) {
		list_add(&repeats, &found[ranked_number(&order, i)]);
	}
	vector_free(&order);
	return repeats;
}

static vector rank_candidates(const view *shown)
{
	vector candidates = VECTOR_OF(ranked);
	slice shape;

	for (uint32_t i = 0; shown->counts_calls && i < shown->totals.graph.edges.count; i++) {
		call_edge *edge = call_graph_edge(&shown->totals.graph, i);

		if (edge->calls >= LOOP_LEAST_ROUNDS && call_edge_is_call(edge) &&
			role_of(shown, call_site_function(edge->site), &shape) == ROLE_RUNS_QUERY) {
			ranked_add(
				&candidates, (double) call_edge_inclusive(&shown->totals.graph, edge)[shown->metric], i);
		}
	}
	ranked_sort(&candidates);
	return candidates;
}

/* What the facts of a sum call these calls, for the caller to free. Releases differ in their folders. */
static char *name_of(const view *shown, const call_edge *query)
{
	return formatted("%s from %s:%u", view_name(shown, call_site_function(query->site)).bytes,
		path_base_name(view_file(shown, query->caller).bytes), call_site_line(query->site));
}

static uint64_t most_in_one_run(const fact_list *facts, const view *shown, const call_edge *query)
{
	char *name = name_of(shown, query);
	uint64_t most = 0;
	fact next;

	for (size_t cursor = 0; facts_next(facts, &cursor, &next);) {
		most = next.kind == FACT_MOST_REPEATS && slice_is(next.name, name) ? next.number : most;
	}
	free(name);
	return most;
}

void repeats_note(fact_list *facts, const view *run)
{
	vector candidates = rank_candidates(run);

	for (uint32_t i = 0; i < candidates.count && facts->bytes.count < MOST_NOTED_BYTES; i++) {
		const call_edge *query = call_graph_edge(&run->totals.graph, ranked_number(&candidates, i));
		uint64_t calls =
			view_runs(run) == 1 ? query->calls : most_in_one_run(&run->loaded.profile.facts, run, query);

		if (calls > most_in_one_run(facts, run, query)) {
			char *name = name_of(run, query);

			require_memory(
				facts_set(facts, (fact){.kind = FACT_MOST_REPEATS, .number = calls, .name = slice_of(name)}));
			free(name);
		}
	}
	vector_free(&candidates);
}

vector repeats_find(const view *shown, const own_line *own_lines)
{
	vector candidates = rank_candidates(shown);
	repeat all[MOST_REPEATS];
	uint32_t count = 0;

	for (uint32_t i = 0; i < candidates.count && i < MOST_CANDIDATES && count < MOST_REPEATS; i++) {
		repeat found = {.query = call_graph_edge(&shown->totals.graph, ranked_number(&candidates, i))};
		uint32_t function = call_site_function(found.query->site);

		found.own = !view_is_library(shown, found.query->caller) ? found.query
			: own_lines[function].share > 0.5                    ? own_lines[function].edge
																 : NULL;

		loop around = loops_find_around(shown, found.query, found.own);
		if (!around.is_found && found.query->calls / LOOP_LEAST_ROUNDS < view_runs(shown) &&
			!most_in_one_run(&shown->loaded.profile.facts, shown, found.query)) {
			continue;
		}
		found.origin = around.origin;
		role_of(shown, function, &found.shape);
		all[count++] = found;
	}
	vector_free(&candidates);
	if (count) {
		add_costs(all, count, shown);
	}
	return costliest_first(all, count, shown->metric);
}
