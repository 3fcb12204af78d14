/* Writes a small profile in each of our formats into the working directory. */
#include "format/formats.h"

#include <errno.h>
#include <stdio.h>

static int write_to_file(void *file, const void *bytes, size_t length)
{
	return fwrite(bytes, 1, length, file) == length ? 0 : EIO;
}

static bool write_seed(
	const char *path, void (*write)(sink *, const profile *), const profile *source, bool gzip)
{
	FILE *file = fopen(path, "wb");
	sink out;

	if (!file) {
		return false;
	}
	sink_open(&out, write_to_file, file, gzip);
	write(&out, source);

	int error = sink_close(&out);
	return fclose(file) == 0 && !error;
}

static void add_calls(profile *drawn)
{
	static const char *const path[] = {"a", "b<c>;d", "a", "a", "php::strlen"};
	uint32_t node = CALL_TREE_ROOT;

	for (uint32_t i = 0; i < sizeof(path) / sizeof(path[0]); i++) {
		node = call_tree_child(&drawn->tree, node,
			call_site_of(
				symbols_add(drawn->symbols, &(symbol_parts){.name = slice_of(path[i])}, 0, 2, 0), i + 3));
		call_tree_node(&drawn->tree, node)->calls = i + 1;
		/* Enough for Webgrind's dialect to add its column. */
		call_tree_node(&drawn->tree, node)->costs[0] = INT64_C(700) << 6 * i;
		call_tree_node(&drawn->tree, node)->costs[1] = 64;
	}
}

/* The root calls the first function on no known path, which spends the time on one of its lines. */
static bool add_pathless_calls(profile *drawn)
{
	call_graph *graph = &drawn->pathless;
	uint32_t root = call_graph_add(graph, SYMBOL_NONE, call_site_of(0, 0));
	uint32_t call = call_graph_add(graph, 0, call_site_of(1, 9));
	uint32_t line = call_graph_add(graph, 1, call_site_of(SYMBOL_NONE, 4));

	if (root == CALL_GRAPH_NONE || call == CALL_GRAPH_NONE || line == CALL_GRAPH_NONE) {
		return false;
	}
	call_edge_inclusive(graph, call_graph_edge(graph, root))[0] = 50;
	call_graph_edge(graph, call)->calls = 2;
	call_edge_inclusive(graph, call_graph_edge(graph, call))[0] = 50;
	call_edge_self(call_graph_edge(graph, line))[0] = 50;
	return true;
}

static bool add_timeline(profile *drawn)
{
	drawn->metrics[1] = metric_of(METRIC_OFF_CPU);
	drawn->peak_node = 2;
	drawn->timeline.unit_ns = 0.4;
	timeline_add(&drawn->timeline, (timeline_call){2, TIMELINE_QUERIES, 20, 30});
	timeline_add(&drawn->timeline, (timeline_call){1, TIMELINE_PLAIN_CALLS, 10, 50});
	timeline_note_memory(&drawn->timeline, 3, 4096);
	timeline_end_for_now(&drawn->timeline, drawn->timeline.responded_at = 60);
	return timeline_count(&drawn->timeline) == 2;
}

int main(void)
{
	symbol_table symbols;
	fact_list labels = FACT_LIST;
	profile drawn;

	symbols_init(&symbols);
	symbols_add(
		&symbols, &(symbol_parts){.kind = SYMBOL_MAIN}, symbols_add_file(&symbols, slice_of("/a.php")), 1, 0);
	if (!profile_init(
			&drawn, &symbols, (metric[]){metric_of(METRIC_WALL), metric_of(METRIC_MEMORY_GROWTH)}, 2, 0)) {
		return 1;
	}
	add_calls(&drawn);
	facts_set(&labels, fact_named(slice_of("route"), slice_of("GET: /")));
	drawn.labels = &labels;
	facts_set_number(&drawn.facts, FACT_SAMPLES, 12);
	facts_set(&drawn.facts, (fact){.kind = FACT_ENDING, .number = ENDED_BY_EXIT, .text = slice_of("3")});

	bool is_written = write_seed("cachegrind.ours", cachegrind_write, &drawn, false) &&
		write_seed("cachegrind.gz", cachegrind_write, &drawn, true) &&
		write_seed("gzip.folded", folded_write, &drawn, true) &&
		write_seed("gzip.pprof", pprof_write, &drawn, true) &&
		write_seed("cachegrind.kcachegrind", kcachegrind_write, &drawn, false) &&
		write_seed("cachegrind.webgrind", webgrind_write, &drawn, false) &&
		write_seed("xhprof.ours", xhprof_write, &drawn, false) &&
		write_seed("folded.ours", folded_write, &drawn, false) &&
		write_seed("phpprof.ours", phpprof_write, &drawn, false) &&
		write_seed("phpprof.gz", phpprof_write, &drawn, true) &&
		write_seed("pprof.ours", pprof_write, &drawn, false) && add_pathless_calls(&drawn) &&
		write_seed("cachegrind.pathless", cachegrind_write, &drawn, false) &&
		write_seed("phpprof.pathless", phpprof_write, &drawn, false) &&
		write_seed("pprof.pathless", pprof_write, &drawn, false) && add_timeline(&drawn) &&
		write_seed("phpprof.timeline", phpprof_write, &drawn, false);
	profile_free(&drawn);
	facts_free(&labels);
	symbols_free(&symbols);
	return !is_written;
}
