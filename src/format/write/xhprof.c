/* Writes XHProf's format, with the names and levels of recursion that tideways_xhprof gives. */
#include "format/formats.h"

#include "base/escape.h"
#include "format/xhprof_dialect.h"
#include "model/tree_walk.h"

#include <errno.h>

/* The root's name comes first, and so does its frame. */
#define ROOT 0
#define NO_NAME (STRING_NONE - 1)

typedef struct function_names {
	bool is_known;
	/* With and without the class. NO_NAME for what XHProf does not see, whose cost is its caller's. */
	uint32_t full, bare;
} function_names;

typedef struct open_call {
	/* The name and the level of recursion, as the number of an edge of `writer.frames`. */
	uint32_t frame;
	/* What `writer.next_levels` held for its two names. */
	uint32_t full_level, bare_level;
	uint64_t start[XHPROF_COLUMN_COUNT];
} open_call;

typedef struct writer {
	const profile *source;
	/* By column: its metric, or -1. */
	int metrics[XHPROF_COLUMN_COUNT];
	bool has_calls;
	string_set names;
	function_names *functions;
	/* By name: the level that its next call would have. */
	vector next_levels;
	/* An edge for each name and level. */
	call_graph frames;
	/* Between frames. Their self costs hold the columns. */
	call_graph edges;
	vector stack;
	vector scratch;
	bool failed;
} writer;

static int metric_of_either(const profile *source, metric_kind first, metric_kind second)
{
	int found = profile_find_metric(source, first);

	return found >= 0 ? found : profile_find_metric(source, second);
}

static void choose_metrics(writer *w)
{
	w->metrics[XHPROF_WALL] = metric_of_either(w->source, METRIC_WALL, METRIC_CPU);
	w->metrics[XHPROF_CPU] = metric_of_either(w->source, METRIC_ON_CPU, METRIC_CPU);
	w->metrics[XHPROF_MEMORY] = metric_of_either(w->source, METRIC_MEMORY_GROWTH, METRIC_LIVE_BYTES);
	w->metrics[XHPROF_PEAK] = profile_find_metric(w->source, METRIC_PEAK_BYTES);
	w->metrics[XHPROF_SAMPLES] = w->metrics[XHPROF_WALL] < 0 && w->metrics[XHPROF_MEMORY] < 0 ? 0 : -1;
}

static void add_to_scratch(void *context, const char *bytes, size_t length)
{
	writer *w = context;

	w->failed |= !vector_append(&w->scratch, bytes, length);
}

static uint32_t add_name(writer *w, slice class_name, const char *sign, slice name, const char *ending)
{
	vector_truncate(&w->scratch, 0);
	if (class_name.length) {
		escape_through(add_to_scratch, w, class_name, XHPROF_RESERVED);
		add_to_scratch(w, sign, strlen(sign));
	}
	if (name.length) {
		escape_through(add_to_scratch, w, name, XHPROF_RESERVED);
	}
	add_to_scratch(w, ending, strlen(ending) + 1);

	uint32_t number =
		w->failed ? STRING_NONE : string_set_add(&w->names, (slice){w->scratch.items, w->scratch.count - 1});
	w->failed |= number == STRING_NONE ||
		(number == w->next_levels.count && !vector_extend_zeroed(&w->next_levels, 1));
	return w->failed ? NO_NAME : number;
}

static uint32_t add_plain_name(writer *w, const char *name)
{
	return add_name(w, (slice){0}, "", (slice){0}, name);
}

static function_names names_of(writer *w, uint32_t function)
{
	function_names names = {true, NO_NAME, NO_NAME};

	if (function == SYMBOL_NONE) {
		return names;
	}
	if (w->functions[function].is_known) {
		return w->functions[function];
	}

	symbol_parts parts = symbols_parts(w->source->symbols, function);
	if (parts.kind == SYMBOL_FUNCTION || parts.kind == SYMBOL_BUILT_IN || parts.kind == SYMBOL_CLOSURE) {
		slice class_name = parts.class_is_anonymous ? slice_of("class@anonymous") : parts.class_name;
		const char *ending = parts.kind == SYMBOL_CLOSURE ? "{closure}" : "";

		names.full = add_name(w, class_name, "::", parts.name, ending);
		names.bare = add_name(w, (slice){0}, "", parts.name, ending);
	} else if (parts.kind == SYMBOL_PACKAGE || parts.kind == SYMBOL_SHORTENED) {
		names.full = names.bare =
			add_name(w, (slice){0}, "", symbols_function_name(w->source->symbols, function), "");
	}
	return w->functions[function] = names;
}

static uint32_t frame_of(writer *w, uint32_t name, uint32_t level)
{
	uint32_t frame = call_graph_add(&w->frames, name, level);

	w->failed |= frame == CALL_GRAPH_NONE;
	return frame;
}

/* The costs in the file's units. */
static void read_columns(const writer *w, uint64_t *columns, const uint64_t *costs)
{
	for (xhprof_column i = 0; i < XHPROF_COLUMN_COUNT; i++) {
		columns[i] = w->metrics[i] < 0 ? 0 : costs[w->metrics[i]] / xhprof_column_factor(i);
	}
}

/* A cost is the difference between two readings of the running sums. Rounding those, and not each cost, keeps
 * children from outweighing their parent. */
static void add_call(writer *w, uint32_t parent, const open_call *call, uint64_t count, const uint64_t *sums)
{
	uint32_t number = call_graph_add(&w->edges, parent, call->frame);
	uint64_t end[XHPROF_COLUMN_COUNT];

	if (number == CALL_GRAPH_NONE) {
		w->failed = true;
		return;
	}

	call_edge *edge = call_graph_edge(&w->edges, number);
	read_columns(w, end, sums);
	edge->calls += w->has_calls ? count : 0;
	for (xhprof_column i = 0; i < XHPROF_COLUMN_COUNT; i++) {
		edge->costs[i] += end[i] - call->start[i];
	}
}

/* A function counts as a recursion of a method of its name too, as in tideways_xhprof. */
static void enter(writer *w, function_names names, const uint64_t *sums)
{
	uint32_t *levels = VECTOR_ITEMS(&w->next_levels, uint32_t), level = levels[names.full];
	open_call call = {frame_of(w, names.full, level), level, levels[names.bare], {0}};

	levels[names.full] = levels[names.bare] = level + 1;
	read_columns(w, call.start, sums);
	w->failed |= !vector_append(&w->stack, &call, 1);
}

static void leave(writer *w, function_names names, uint64_t count, const uint64_t *sums)
{
	const open_call *call = vector_at(&w->stack, w->stack.count - 1);
	uint32_t *levels = VECTOR_ITEMS(&w->next_levels, uint32_t);

	levels[names.full] = call->full_level;
	levels[names.bare] = call->bare_level;
	add_call(w, w->stack.count > 1 ? call[-1].frame : SYMBOL_NONE, call, count, sums);
	vector_truncate(&w->stack, w->stack.count - 1);
}

static void add_costs(const writer *w, uint64_t *sums, const uint64_t *costs)
{
	for (uint32_t i = 0; i < w->source->metric_count; i++) {
		sums[i] += costs[i];
	}
}

static void add_tree(writer *w, uint64_t *sums)
{
	for (tree_walk walk = tree_walk_start(w->source); !w->failed && tree_walk_next(&walk);) {
		function_names names =
			names_of(w, walk.number == CALL_TREE_ROOT ? SYMBOL_NONE : call_site_function(walk.node->site));

		if (!w->failed && names.full != NO_NAME && walk.leaving) {
			leave(w, names, walk.node->calls, sums);
		} else if (!w->failed && names.full != NO_NAME) {
			enter(w, names, sums);
		}
		if (!walk.leaving) {
			add_costs(w, sums, walk.self);
		}
	}
}

/* Calls that have lost their paths keep their counts and self costs, beneath {shortened}. */
static void add_pathless(writer *w, uint64_t *sums)
{
	uint32_t name = add_plain_name(w, symbol_fixed_names[SYMBOL_SHORTENED]);
	function_names shortened = {true, name, name};

	if (!w->failed) {
		enter(w, shortened, sums);
	}
	for (uint32_t i = 0; !w->failed && i < w->source->pathless.edges.count; i++) {
		call_edge *edge = call_graph_edge(&w->source->pathless, i);
		uint32_t callee = call_site_function(edge->site);
		function_names names = names_of(w, callee == SYMBOL_NONE ? edge->caller : callee);
		bool is_shown =
			!w->failed && names.full != NO_NAME && !call_edge_is_empty(&w->source->pathless, edge);

		if (is_shown) {
			enter(w, names, sums);
		}
		add_costs(w, sums, call_edge_self(edge));
		if (is_shown && !w->failed) {
			leave(w, names, edge->calls, sums);
		}
	}
	if (!w->failed) {
		leave(w, shortened, 1, sums);
	}
}

static void add_edges(writer *w)
{
	uint64_t sums[PROFILE_MAX_METRICS] = {0}, runs = facts_number(&w->source->facts, FACT_RUNS_MERGED);
	function_names root = {true, ROOT, ROOT};

	if (add_plain_name(w, XHPROF_ROOT) == ROOT) {
		enter(w, root, sums);
	}
	add_tree(w, sums);
	if (w->source->pathless.edges.count) {
		add_pathless(w, sums);
	}
	if (!w->failed) {
		w->has_calls = true;
		leave(w, root, runs ? runs : 1, sums);
	}
}

static void spell_frame(writer *w, uint32_t frame)
{
	const call_edge *named = call_graph_edge(&w->frames, frame);
	slice name = string_set_at(&w->names, named->caller);
	char level[TEXT_MAX_DIGITS + 1] = "@";

	add_to_scratch(w, name.bytes, name.length);
	if (named->site) {
		add_to_scratch(w, level, (size_t) (text_put_number(level + 1, named->site) - level));
	}
}

static void write_string(sink *out, slice string)
{
	sink_text(out, "s:");
	sink_number(out, string.length);
	sink_text(out, ":\"");
	sink_bytes(out, string.bytes, string.length);
	sink_text(out, "\";");
}

static void write_field(sink *out, const char *name, uint64_t number)
{
	write_string(out, slice_of(name));
	sink_text(out, "i:");
	sink_number(out, number);
	sink_text(out, ";");
}

static void open_array(sink *out, uint32_t count)
{
	sink_text(out, "a:");
	sink_number(out, count);
	sink_text(out, ":{");
}

/* XHProf's pages want a wall time even beside memory. */
static bool has_column(const writer *w, xhprof_column column)
{
	return w->metrics[column] >= 0 || (column == XHPROF_WALL && w->metrics[XHPROF_SAMPLES] < 0);
}

static void write_edges(writer *w, sink *out)
{
	uint32_t field_count = 1;

	for (xhprof_column i = 0; i < XHPROF_COLUMN_COUNT; i++) {
		field_count += has_column(w, i);
	}
	open_array(out, w->edges.edges.count);
	/* Backwards, so that the root comes first. */
	for (uint32_t number = w->edges.edges.count; number-- && !w->failed;) {
		const call_edge *edge = call_graph_edge(&w->edges, number);

		vector_truncate(&w->scratch, 0);
		if (edge->caller != SYMBOL_NONE) {
			spell_frame(w, edge->caller);
			add_to_scratch(w, XHPROF_ARROW, strlen(XHPROF_ARROW));
		}
		spell_frame(w, (uint32_t) edge->site);
		write_string(out, (slice){w->scratch.items, w->scratch.count});
		open_array(out, field_count);
		write_field(out, XHPROF_CALLS, edge->calls);
		for (xhprof_column i = 0; i < XHPROF_COLUMN_COUNT; i++) {
			if (has_column(w, i)) {
				write_field(out, xhprof_column_name(i), edge->costs[i]);
			}
		}
		sink_text(out, "}");
	}
	sink_text(out, "}");
}

void xhprof_write(sink *out, const profile *source)
{
	vector functions = VECTOR_OF(function_names);
	writer w = {
		.source = source,
		.has_calls = !facts_have(&source->facts, FACT_CALLS_NOT_COUNTED),
		.names = STRING_SET,
		.functions = vector_extend_zeroed(&functions, source->symbols->functions.count),
		.next_levels = VECTOR_OF(uint32_t),
		.stack = VECTOR_OF(open_call),
		.scratch = VECTOR_OF(char),
	};

	w.failed = !w.functions;
	call_graph_init(&w.frames, 0);
	call_graph_init(&w.edges, XHPROF_COLUMN_COUNT);
	choose_metrics(&w);
	add_edges(&w);
	write_edges(&w, out);
	if (w.failed) {
		sink_fail(out, ENOMEM);
	}
	call_graph_free(&w.frames);
	call_graph_free(&w.edges);
	string_set_free(&w.names);
	vector_free(&functions);
	vector_free(&w.next_levels);
	vector_free(&w.stack);
	vector_free(&w.scratch);
}
