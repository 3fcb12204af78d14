#include "simulation.h"

#include "model/totals.h"
#include "seeded.h"

#include <stdio.h>

void simulation_start(simulation *run)
{
	*run = (simulation){.current = CALL_TREE_ROOT, .depth = 1};
	run->function_count = 2 + random_below(MODEL_FUNCTIONS - 1);
	run->depth_limit = 2 + random_below(MODEL_DEPTH - 1);
	symbols_init(&run->symbols);
	for (uint32_t i = 0; i < MODEL_FUNCTIONS; i++) {
		char name[16];
		uint32_t file = symbols_add_file(&run->symbols, slice_of(random_below(2) ? "a.php" : "b.php"));

		snprintf(name, sizeof(name), "f%u", i);
		SEEDED_EQUAL(symbols_add(&run->symbols, &(symbol_parts){.name = slice_of(name)}, file, 1, 0), i);
	}
	SEEDED_TRUE(profile_init(&run->recorded, &run->symbols,
		(metric[]){metric_of(METRIC_WALL), metric_of(METRIC_MEMORY_GROWTH)}, 2, 0));
	call_tree_node(&run->recorded.tree, CALL_TREE_ROOT)->calls = run->expected.calls[0] = 1;
}

void simulation_free(simulation *run)
{
	profile_free(&run->recorded);
	symbols_free(&run->symbols);
}

static model_edge *edge_into_frame(simulation *run, uint32_t frame)
{
	call_site site = run->stack[frame];
	uint32_t caller = call_site_function(run->stack[frame - 1]);

	return &run->expected.edges[caller][call_site_function(site)][call_site_line(site)];
}

static void enter(simulation *run)
{
	uint32_t function = 1 + random_below(run->function_count - 1);
	call_site site = call_site_of(function, random_below(MODEL_LINES));

	run->current = call_tree_child(&run->recorded.tree, run->current, site);
	call_tree_node(&run->recorded.tree, run->current)->calls++;

	run->stack[run->depth] = site;
	run->expected.calls[function]++;
	edge_into_frame(run, run->depth++)->calls++;
}

static void leave(simulation *run)
{
	run->current = call_tree_node(&run->recorded.tree, run->current)->parent;
	run->depth--;
}

static void charge(simulation *run, uint32_t metric, uint64_t cost)
{
	bool charged[MODEL_FUNCTIONS] = {false};

	call_tree_node(&run->recorded.tree, run->current)->costs[metric] += (int64_t) cost;

	run->expected.sums[metric] += cost;
	run->expected.self[call_site_function(run->stack[run->depth - 1])][metric] += cost;
	for (uint32_t frame = 0; frame < run->depth; frame++) {
		uint32_t function = call_site_function(run->stack[frame]);

		if (!charged[function]) {
			charged[function] = true;
			run->expected.inclusive[function][metric] += cost;
			if (frame > 0) {
				edge_into_frame(run, frame)->inclusive[metric] += cost;
			}
		}
	}
}

void simulation_advance(simulation *run, uint32_t count)
{
	while (count--) {
		uint32_t event = random_below(3);

		if (event == 0 && run->depth < run->depth_limit) {
			enter(run);
		} else if (event == 1 && run->depth > 1) {
			leave(run);
		} else {
			/* From nothing to far beyond 32 bits. */
			uint64_t cost = random_below(100);

			cost <<= random_below(36);
			charge(run, random_below(MODEL_METRICS), cost);
		}
	}
}

static void check_edges(const model *expected, const totals *actual, uint32_t caller)
{
	bool seen[MODEL_FUNCTIONS][MODEL_LINES] = {{false}};

	for (uint32_t i = 0; i < totals_function(actual, caller)->edge_count; i++) {
		call_edge *edge = totals_edge(actual, caller, i);
		uint32_t callee = call_site_function(edge->site), line = call_site_line(edge->site);

		SEEDED_EQUAL(edge->caller, caller);
		SEEDED_TRUE(!seen[callee][line]);
		seen[callee][line] = true;
		SEEDED_EQUAL(edge->calls, expected->edges[caller][callee][line].calls);
		for (uint32_t m = 0; m < MODEL_METRICS; m++) {
			SEEDED_EQUAL(call_edge_inclusive(&actual->graph, edge)[m],
				expected->edges[caller][callee][line].inclusive[m]);
		}
	}
	for (uint32_t callee = 0; callee < MODEL_FUNCTIONS; callee++) {
		for (uint32_t line = 0; line < MODEL_LINES; line++) {
			SEEDED_EQUAL(seen[callee][line], expected->edges[caller][callee][line].calls > 0);
		}
	}
}

void simulation_check_totals(const simulation *run)
{
	const model *expected = &run->expected;
	totals actual;

	SEEDED_TRUE(totals_compute(&actual, &run->recorded));
	for (uint32_t function = 0; function < MODEL_FUNCTIONS; function++) {
		SEEDED_EQUAL(totals_function(&actual, function)->calls, expected->calls[function]);
		SEEDED_EQUAL(totals_function(&actual, function)->present, expected->calls[function] > 0);
		for (uint32_t m = 0; m < MODEL_METRICS; m++) {
			SEEDED_EQUAL(totals_self(&actual, function)[m], expected->self[function][m]);
			SEEDED_EQUAL(totals_inclusive(&actual, function)[m], expected->inclusive[function][m]);
		}
		check_edges(expected, &actual, function);
	}
	for (uint32_t m = 0; m < MODEL_METRICS; m++) {
		SEEDED_EQUAL(actual.sums[m], expected->sums[m]);
		SEEDED_EQUAL(totals_inclusive(&actual, 0)[m], expected->sums[m]);
	}
	totals_free(&actual);
}
