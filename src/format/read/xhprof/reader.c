/* XHProf's entries claim inclusive costs for edges, as cachegrind's records do, and are balanced like them.
 */
#include "format/read/cachegrind/balance.h"
#include "format/read/name_intake.h"
#include "format/read/names.h"
#include "format/read/saturating.h"
#include "format/read/scan.h"
#include "format/read/unescape.h"
#include "format/read/xhprof/entries.h"
#include "model/built_ins.h"

/* Time, memory, waiting, processor time, the peak and samples. */
#define MOST_METRICS (XHPROF_COLUMN_COUNT + 1)
#define ROOT 0

/* A function at one level of recursion. */
typedef struct frame {
	uint32_t function;
	bool is_recursion;
	/* By metric: of the calls to it, and of those that it makes. */
	uint64_t in[MOST_METRICS], out[MOST_METRICS];
} frame;

/* In the first metric. */
typedef struct function_sums {
	uint64_t outermost, self;
} function_sums;

typedef struct xhprof_reader {
	xhprof_entries entries;
	cachegrind_header header;
	cachegrind_graph graph;
	name_intake names;
	/* By metric. That of the waiting is the processor time's. */
	xhprof_column columns[MOST_METRICS];
	vector frames;
	vector sums;
	vector scratch;
} xhprof_reader;

static void add_metric(xhprof_reader *self, metric_kind kind, xhprof_column column)
{
	if (self->entries.has_column[column]) {
		self->columns[self->header.metric_count] = column;
		self->header.metrics[self->header.metric_count++] = metric_of(kind);
	}
}

/* Memory with no time at all is what we write in memory mode. */
static void choose_metrics(xhprof_reader *self)
{
	const xhprof_entry *entries = VECTOR_ITEMS(&self->entries.list, xhprof_entry);
	const bool *has = self->entries.has_column;
	bool has_time = has[XHPROF_WALL] && !(has[XHPROF_MEMORY] && has[XHPROF_PEAK]);

	for (uint32_t i = 0; i < self->entries.list.count; i++) {
		has_time |= entries[i].costs[XHPROF_WALL] > 0;
	}
	if (has_time) {
		add_metric(self, METRIC_WALL, XHPROF_WALL);
		add_metric(self, METRIC_MEMORY_GROWTH, XHPROF_MEMORY);
		add_metric(self, METRIC_OFF_CPU, XHPROF_CPU);
		add_metric(self, METRIC_ON_CPU, XHPROF_CPU);
	} else {
		add_metric(self, METRIC_LIVE_BYTES, XHPROF_MEMORY);
	}
	add_metric(self, METRIC_PEAK_BYTES, XHPROF_PEAK);
	add_metric(self, METRIC_SAMPLES, XHPROF_SAMPLES);
}

/* The two clocks are read one after the other, so processor time can exceed wall time. */
static void costs_of(const xhprof_reader *self, const xhprof_entry *entry, uint64_t *costs)
{
	uint64_t wall = entry->costs[XHPROF_WALL], wait = saturating_subtract(wall, entry->costs[XHPROF_CPU]);

	for (uint32_t i = 0; i < self->header.metric_count; i++) {
		metric_kind kind = self->header.metrics[i].kind;

		costs[i] = kind == METRIC_OFF_CPU ? wait
			: kind == METRIC_ON_CPU       ? wall - wait
										  : entry->costs[self->columns[i]];
	}
}

/* The file does not say what is built in, but the tool knows by name those that leave PHP. */
static uint32_t add_function(xhprof_reader *self, uint32_t string)
{
	symbol_parts parts = name_parse(name_intake_text(&self->names, string));
	bool is_plain = parts.kind == SYMBOL_FUNCTION && !parts.namesake && !parts.detail_kind;

	parts.kind = SYMBOL_BUILT_IN;
	parts.has_object = parts.class_name.length;
	if (is_plain && layer_of(&parts) != LAYER_PHP) {
		return name_intake_parts(&self->names, name_intake_text(&self->names, string), &parts,
			name_intake_file(&self->names, slice_of(SYMBOL_INTERNAL_FILE)), 0, string);
	}
	return name_intake_function(&self->names, string, name_intake_file(&self->names, slice_of("")));
}

/* Each string is a function's name here, so the two have the same ids. */
static uint32_t function_named(xhprof_reader *self, slice name)
{
	if (!unescape(&name, XHPROF_RESERVED, &self->scratch)) {
		input_fail(self->header.in, "out of memory");
		return SYMBOL_NONE;
	}

	uint32_t string = name_intake_string(
		&self->names, slice_is(name, XHPROF_ROOT) ? slice_of(symbol_fixed_names[SYMBOL_MAIN]) : name);
	return string < self->names.symbols->functions.count ? string : add_function(self, string);
}

static bool name_frames(xhprof_reader *self)
{
	for (uint32_t i = 0; i < self->frames.count; i++) {
		frame *next = vector_at(&self->frames, i);
		slice name = string_set_at(&self->entries.frames, i);
		size_t end = name.length;

		while (end && scan_is_digit(name.bytes[end - 1])) {
			end--;
		}
		next->is_recursion = end > 1 && end < name.length && name.bytes[end - 1] == '@';
		name.length = next->is_recursion ? end - 1 : name.length;
		next->function = function_named(self, name.length ? name : slice_of("unknown"));
		if (next->function == SYMBOL_NONE) {
			return false;
		}
	}
	return true;
}

static void sum_frames(xhprof_reader *self)
{
	frame *frames = VECTOR_ITEMS(&self->frames, frame);

	for (uint32_t i = 0; i < self->entries.list.count; i++) {
		const xhprof_entry *entry = vector_at(&self->entries.list, i);
		uint64_t costs[MOST_METRICS];

		costs_of(self, entry, costs);
		saturating_add_each(frames[entry->child].in, costs, self->header.metric_count);
		if (entry->parent != STRING_NONE) {
			saturating_add_each(frames[entry->parent].out, costs, self->header.metric_count);
		}
	}
}

/* These two return NULL, or the cause of a failure. */
static const char *add_self_costs(xhprof_reader *self)
{
	const char *problem = NULL;

	for (uint32_t i = 0; !problem && i < self->frames.count; i++) {
		const frame *next = vector_at(&self->frames, i);
		function_sums *sums = vector_at(&self->sums, next->function);
		uint64_t costs[MOST_METRICS] = {0};

		for (uint32_t m = 0; m < self->header.metric_count; m++) {
			costs[m] = saturating_subtract(next->in[m], next->out[m]);
			/* Waiting and processor time must stay the two parts of the wall time. */
			if (self->header.metrics[m].kind == METRIC_ON_CPU) {
				costs[m] = costs[m] < costs[0] ? costs[m] : costs[0];
				costs[m - 1] = costs[0] - costs[m];
			}
		}
		sums->self = saturating_add(sums->self, costs[0]);
		sums->outermost = saturating_add(sums->outermost, next->is_recursion ? 0 : next->in[0]);
		problem = cachegrind_graph_add_self(&self->graph, next->function, 0, costs);
	}
	return problem;
}

static const char *add_calls(xhprof_reader *self)
{
	const frame *frames = VECTOR_ITEMS(&self->frames, frame);
	const char *problem = NULL;

	for (uint32_t i = 0; !problem && i < self->entries.list.count; i++) {
		const xhprof_entry *entry = vector_at(&self->entries.list, i);
		const frame *child = &frames[entry->child];
		const function_sums *sums = vector_at(&self->sums, child->function);
		uint32_t caller = entry->parent == STRING_NONE ? ROOT : frames[entry->parent].function;
		call_site site = call_site_of(child->function, 0);
		uint64_t costs[MOST_METRICS];

		if (entry->parent == STRING_NONE && child->function == ROOT) {
			continue;
		}
		costs_of(self, entry, costs);
		problem = cachegrind_graph_add_call(&self->graph, caller, site, entry->calls, costs);
		/* tideways_xhprof also numbers a function that runs within a method of its name. */
		if (!problem && child->is_recursion && sums->outermost >= child->in[0] &&
			sums->outermost >= sums->self) {
			problem = cachegrind_graph_mark_nested(&self->graph, caller, site, CALL_REPEATS, costs);
		}
	}
	return problem;
}

static bool read_graph(xhprof_reader *self, loaded_profile *loaded, input *in)
{
	choose_metrics(self);
	if (!self->entries.list.count || !self->header.metric_count) {
		return input_refuse(in,
			loaded->cut_off ? "the file is cut off before its first entry"
							: "this is not XHProf's data: no entry has a wt or any other cost");
	}
	if (!vector_extend_zeroed(&self->frames, string_set_count(&self->entries.frames)) ||
		!vector_extend_zeroed(&self->sums, self->frames.count + 1) ||
		function_named(self, slice_of(XHPROF_ROOT)) != ROOT || !name_frames(self) ||
		!profile_init(
			&loaded->profile, &loaded->symbols, self->header.metrics, self->header.metric_count, ROOT)) {
		return input_refuse(in, "out of memory");
	}
	cachegrind_graph_init(&self->graph, &self->header);
	sum_frames(self);

	const char *problem = add_self_costs(self);
	problem = problem ? problem : add_calls(self);
	if (problem || !cachegrind_balance(&self->graph, ROOT)) {
		return input_refuse(in, problem ? problem : "out of memory");
	}
	loaded->profile.pathless = self->graph.edges;
	call_graph_init(&self->graph.edges, self->header.metric_count);
	if (!self->graph.call_count && self->entries.list.count > 1) {
		facts_set_text(&loaded->profile.facts, FACT_CALLS_NOT_COUNTED, "not counted; the file has no counts");
	}
	return true;
}

bool xhprof_read(loaded_profile *loaded, input *in)
{
	xhprof_reader self = {
		.header = {.loaded = loaded, .in = in},
		.frames = VECTOR_OF(frame),
		.sums = VECTOR_OF(function_sums),
		.scratch = VECTOR_OF(char),
	};
	bool is_read = xhprof_entries_read(&self.entries, in);

	loaded->cut_off = self.entries.cut_off || input_was_cut(in);
	name_intake_init(&self.names, in, &loaded->symbols);
	is_read = is_read && read_graph(&self, loaded, in);
	name_intake_free(&self.names);
	cachegrind_graph_free(&self.graph);
	xhprof_entries_free(&self.entries);
	vector_free(&self.frames);
	vector_free(&self.sums);
	vector_free(&self.scratch);
	return is_read;
}
