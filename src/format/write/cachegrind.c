/* Writes a profile in the cachegrind dialect of Xdebug, with one block per function; for KCachegrind, per
 * copy of a function; or for Webgrind, padded to a block and a call record for each call.
 * docs/format.md gives the reason for each of its habits. */
#include "base/escape.h"
#include "format/cachegrind_dialect.h"
#include "format/formats.h"
#include "format/metric_names.h"
#include "format/notes.h"
#include "format/write/unroll.h"

#include <errno.h>

#define TIME_UNITS_PER_US (1000 / METRIC_TIME_UNIT_NS)
/* Webgrind's numbers are of 32 bits, and signed in one of its parsers. The rest is room for rounding. */
#define WEBGRIND_HIGHEST 2000000000

#define MENTION_BYTES sizeof("cfl=(4294967295)\ncfn=(4294967295)\n")
/* A mention, and a line or two of numbers. */
#define RECORD_BYTES (MENTION_BYTES + (size_t) (PROFILE_MAX_METRICS + 8) * (TEXT_MAX_DIGITS + 1))

typedef enum {
	UNVISITED,
	OPEN,
	WRITTEN
} visit_state;

typedef struct function_visit {
	/* Its id in the file, from 1, once a block has defined it. */
	uint32_t id;
	visit_state state;
	uint32_t next_edge;
	uint32_t visited_from;
	bool has_lines;
	/* The two lines that name it in a call record, once it has an id. They are most of the file. */
	uint8_t mention_length;
	char mention[MENTION_BYTES];
} function_visit;

typedef struct writer {
	sink *out;
	const profile *source;
	totals totals;
	function_visit *visits;
	uint32_t *file_ids;
	uint32_t functions_defined;
	uint32_t files_defined;
	/* For KCachegrind: what the functions of `totals` stand for, or else NULL. */
	const function_copy *copies;
	/* For Webgrind: how many blocks each function still needs, or else NULL. */
	uint64_t *blocks_due;
	/* For Webgrind: what its own column divides the first metric by, or 1 if it needs none. */
	uint64_t divisor;
} writer;

static const uint64_t no_costs[PROFILE_MAX_METRICS];

/* Webgrind cuts a header's value at the first ": ". */
static void write_header_text(sink *out, slice value)
{
	size_t start = 0;

	for (size_t i = 1; i < value.length; i++) {
		if (value.bytes[i] == ' ' && value.bytes[i - 1] == ':') {
			escape_to_sink(out, (slice){value.bytes + start, i - start}, CACHEGRIND_RESERVED);
			start = i;
		}
	}
	escape_to_sink(out, (slice){value.bytes + start, value.length - start}, CACHEGRIND_RESERVED);
}

static void write_notes(sink *out, const char *prefix, const fact_list *facts)
{
	char buffer[NOTE_BYTES];
	fact known;

	for (size_t cursor = 0; facts_next(facts, &cursor, &known);) {
		note next = note_of(&known, buffer);

		sink_text(out, "desc: ");
		sink_text(out, prefix);
		escape_to_sink(out, next.name, CACHEGRIND_RESERVED ":");
		sink_text(out, ": ");
		write_header_text(out, next.value.length ? next.value : slice_of("(empty)"));
		sink_text(out, "\n");
	}
}

static bool is_time(const writer *w, uint32_t metric_index)
{
	return w->source->metrics[metric_index].unit == UNIT_NS;
}

static void write_events(const writer *w)
{
	sink_text(w->out, "events:");
	if (w->divisor > 1) {
		sink_text(w->out, " " WEBGRIND_COLUMN);
		sink_number(w->out, is_time(w, 0) ? w->divisor / TIME_UNITS_PER_US : w->divisor);
		sink_text(w->out, is_time(w, 0) ? "us)" : "x)");
	}
	for (uint32_t i = 0; i < w->source->metric_count; i++) {
		const char *name =
			w->divisor > 1 && is_time(w, i) ? WEBGRIND_TRUE_TIME : metric_event(&w->source->metrics[i]);

		sink_text(w->out, " ");
		escape_to_sink(w->out, slice_of(name), CACHEGRIND_RESERVED " ");
	}
	sink_text(w->out, "\n\n");
}

static void write_header(sink *out, const profile *source, const char *creator)
{
	sink_text(out, "version: 1\ncreator: ");
	sink_text(out, creator);
	write_header_text(out, slice_of(source->creator));
	sink_text(out, ")\ncmd: ");
	write_header_text(out, slice_of(source->command[0] ? source->command : "unknown"));
	sink_text(out, "\npid: ");
	sink_number(out, source->pid);
	sink_text(out, "\npart: 1\n");
	write_notes(out, "", &source->facts);
	write_notes(out, "Label ", source->labels);
	sink_text(out, "positions: line\n\n");
}

static char *put_costs(const writer *w, char *end, const uint64_t *costs)
{
	uint32_t metric_count = w->source->metric_count;
	bool is_divided = w->divisor > 1;

	if (is_divided) {
		end = text_put_number(TEXT_PUT(end, " "), (costs[0] + w->divisor / 2) / w->divisor);
	}
	for (uint32_t i = 0; i < metric_count; i++) {
		end = text_put_number(
			TEXT_PUT(end, " "), is_divided && is_time(w, i) ? costs[i] * METRIC_TIME_UNIT_NS : costs[i]);
	}
	return TEXT_PUT(end, "\n");
}

static void write_costs(const writer *w, const uint64_t *costs)
{
	char *room = sink_room(w->out, RECORD_BYTES);

	if (room) {
		sink_advance(w->out, put_costs(w, room, costs));
	}
}

/* Gives the name only with the first use of its id. `copy` may be 0. */
static inline void write_name(
	sink *out, const char *key, uint32_t *id, uint32_t *defined, slice name, uint32_t copy)
{
	bool is_new = !*id;

	if (is_new) {
		*id = ++*defined;
	}
	sink_text(out, key);
	sink_number(out, *id);
	sink_text(out, ")");
	if (is_new) {
		sink_text(out, " ");
		escape_to_sink(out, name.length ? name : slice_of("unknown"), CACHEGRIND_RESERVED);
	}
	/* The reader takes one number off, so a name that ends in one of its own needs another. */
	if (is_new && copy && (copy > 1 || without_copy_number(name).length < name.length)) {
		sink_text(out, "'");
		sink_number(out, copy);
	}
	sink_text(out, "\n");
}

static uint32_t symbol_of(const writer *w, uint32_t function)
{
	return w->copies ? w->copies[function].function : function;
}

static uint32_t first_line_of(const writer *w, uint32_t function)
{
	return symbols_function(w->source->symbols, symbol_of(w, function))->line;
}

static void write_function(writer *w, uint32_t function)
{
	const symbol_table *symbols = w->source->symbols;
	uint32_t file = symbols_function(symbols, symbol_of(w, function))->file;

	write_name(w->out, "fl=(", &w->file_ids[file], &w->files_defined, symbols_file_name(symbols, file), 0);
	write_name(w->out, "fn=(", &w->visits[function].id, &w->functions_defined,
		symbols_function_name(symbols, symbol_of(w, function)), w->copies ? w->copies[function].number : 0);

	function_visit *visit = &w->visits[function];
	char *end = text_put_number(TEXT_PUT(visit->mention, "cfl=("), w->file_ids[file]);
	end = text_put_number(TEXT_PUT(end, ")\ncfn=("), visit->id);
	visit->mention_length = (uint8_t) (TEXT_PUT(end, ")\n") - visit->mention);
}

static void write_block_head(writer *w, uint32_t function, uint32_t line, const uint64_t *self)
{
	if (w->blocks_due && w->blocks_due[function]) {
		w->blocks_due[function]--;
	}
	write_function(w, function);
	sink_number(w->out, line);
	write_costs(w, self);
}

static void write_empty_block(writer *w, uint32_t function)
{
	write_block_head(w, function, first_line_of(w, function), no_costs);
	sink_text(w->out, "\n");
}

/* A call that began before the recording has costs and no count, which readers would misbook. */
static uint64_t count_of(const call_edge *edge)
{
	return edge->calls ? edge->calls : 1;
}

static void write_call_record(writer *w, const call_edge *edge, uint64_t count, const uint64_t *costs)
{
	uint32_t bits = w->copies ? UNROLLED_NESTING_BITS : 0, line = call_site_line(edge->site) >> bits;
	/* Callees come first, so it has been defined. */
	const function_visit *callee = &w->visits[call_site_function(edge->site)];
	char *end = sink_room(w->out, RECORD_BYTES);

	if (!end) {
		return;
	}
	end = (char *) memcpy(end, callee->mention, MENTION_BYTES) + callee->mention_length;
	end = text_put_number(TEXT_PUT(end, "calls="), count);
	end = text_put_number(TEXT_PUT(end, " 0 "), call_site_line(edge->site) - (line << bits));
	end = text_put_number(TEXT_PUT(end, "\n"), line);
	sink_advance(w->out, put_costs(w, end, costs));
}

static void write_call(writer *w, call_edge *edge)
{
	write_call_record(
		w, edge, w->blocks_due ? 1 : count_of(edge), call_edge_inclusive(&w->totals.graph, edge));
	for (uint64_t i = 1; w->blocks_due && i < edge->calls && !w->out->error; i++) {
		write_call_record(w, edge, 1, no_costs);
	}
}

static bool is_line(const call_edge *edge)
{
	return call_site_function(edge->site) == SYMBOL_NONE;
}

/* Webgrind reads one cost line in a block, so each line of the source gets a block. The last has the calls.
 */
static void write_blocks(writer *w, uint32_t function)
{
	uint32_t edge_count = totals_function(&w->totals, function)->edge_count, line_count = 0;
	size_t cost_bytes = w->source->metric_count * sizeof(uint64_t);
	uint64_t rest[PROFILE_MAX_METRICS] = {0};

	memcpy(rest, totals_self(&w->totals, function), cost_bytes);
	for (uint32_t i = 0; i < edge_count && w->visits[function].has_lines && !w->blocks_due; i++) {
		call_edge *edge = totals_edge(&w->totals, function, i);

		if (is_line(edge)) {
			line_count++;
			write_block_head(w, function, call_site_line(edge->site), call_edge_self(edge));
			sink_text(w->out, "\n");
			for (uint32_t cost = 0; cost < w->source->metric_count; cost++) {
				rest[cost] -= call_edge_self(edge)[cost];
			}
		}
	}
	if (line_count && line_count == edge_count && memcmp(rest, no_costs, cost_bytes) == 0) {
		return;
	}
	write_block_head(w, function, first_line_of(w, function), rest);
	for (uint32_t i = 0; i < edge_count; i++) {
		if (!is_line(totals_edge(&w->totals, function, i))) {
			write_call(w, totals_edge(&w->totals, function, i));
		}
	}
	sink_text(w->out, "\n");
	while (w->blocks_due && w->blocks_due[function] && !w->out->error) {
		write_empty_block(w, function);
	}
}

/* Callees must come before their callers. In a cycle that is impossible, so an empty block stands in. */
static void write_callees_first(writer *w, uint32_t function)
{
	w->visits[function] = (function_visit){.state = OPEN, .visited_from = SYMBOL_NONE};
	while (function != SYMBOL_NONE) {
		function_visit *visit = &w->visits[function];

		if (visit->next_edge == totals_function(&w->totals, function)->edge_count) {
			write_blocks(w, function);
			visit->state = WRITTEN;
			function = visit->visited_from;
			continue;
		}

		uint32_t callee = call_site_function(totals_edge(&w->totals, function, visit->next_edge++)->site);
		visit->has_lines |= callee == SYMBOL_NONE;
		if (callee == function || callee == SYMBOL_NONE) {
			continue;
		}
		if (w->visits[callee].state == UNVISITED) {
			w->visits[callee] = (function_visit){.state = OPEN, .visited_from = function};
			PREFETCH(symbols_function(w->source->symbols, symbol_of(w, callee)));
			function = callee;
		} else if (!w->visits[callee].id) {
			write_empty_block(w, callee);
		}
	}
}

/* Webgrind adds a function's calls to its self cost, which in a cycle can exceed the total. */
static uint64_t highest_webgrind_cost(const writer *w)
{
	uint64_t highest = w->totals.sums[0];

	for (uint32_t function = 0; function < w->totals.functions.count; function++) {
		uint64_t cost = totals_self(&w->totals, function)[0];

		for (uint32_t i = 0; i < totals_function(&w->totals, function)->edge_count; i++) {
			cost += call_edge_inclusive(&w->totals.graph, totals_edge(&w->totals, function, i))[0];
		}
		highest = cost > highest ? cost : highest;
	}
	return highest;
}

static void plan_for_webgrind(writer *w, vector *blocks_due)
{
	w->blocks_due = vector_extend_zeroed(blocks_due, w->source->symbols->functions.count);
	if (!w->blocks_due) {
		sink_fail(w->out, ENOMEM);
		return;
	}
	for (uint32_t i = 0; i < w->totals.graph.edges.count; i++) {
		const call_edge *edge = call_graph_edge(&w->totals.graph, i);

		if (!is_line(edge)) {
			uint64_t *due = &w->blocks_due[call_site_function(edge->site)];

			*due += count_of(edge);
			if (edge->calls > WEBGRIND_HIGHEST || *due > WEBGRIND_HIGHEST) {
				sink_fail(w->out, EOVERFLOW);
			}
		}
	}
	/* Webgrind's other unit is the microsecond. */
	for (uint64_t highest = highest_webgrind_cost(w); highest / w->divisor > WEBGRIND_HIGHEST;) {
		w->divisor *= w->divisor == 1 && is_time(w, 0) ? TIME_UNITS_PER_US : 1000;
	}
}

static void write_file(sink *out, const profile *source, int format)
{
	vector visits = VECTOR_OF(function_visit), file_ids = VECTOR_OF(uint32_t);
	vector blocks_due = VECTOR_OF(uint64_t), copies = VECTOR_OF(function_copy);
	writer w = {
		.out = out,
		.source = source,
		.file_ids = vector_extend_zeroed(&file_ids, source->symbols->files.ranges.count),
		.divisor = 1,
	};
	bool is_summed =
		format == FORMAT_kcachegrind ? unroll(&w.totals, &copies, source) : totals_compute(&w.totals, source);

	w.copies = VECTOR_ITEMS(&copies, function_copy);
	if (is_summed && (w.visits = vector_extend_zeroed(&visits, w.totals.functions.count)) && w.file_ids) {
		if (format == FORMAT_webgrind) {
			plan_for_webgrind(&w, &blocks_due);
		}
		write_header(out, source, w.copies ? KCACHEGRIND_CREATOR : CACHEGRIND_CREATOR);
		write_events(&w);
		write_callees_first(&w, w.copies ? 0 : profile_root(source));
		sink_text(out, "summary:");
		write_costs(&w, w.totals.sums);
		sink_text(out, "\n");
	} else {
		sink_fail(out, ENOMEM);
	}
	totals_free(&w.totals);
	vector_free(&visits);
	vector_free(&file_ids);
	vector_free(&blocks_due);
	vector_free(&copies);
}

void cachegrind_write(sink *out, const profile *source)
{
	write_file(out, source, FORMAT_cachegrind);
}

void kcachegrind_write(sink *out, const profile *source)
{
	write_file(out, source, FORMAT_kcachegrind);
}

void webgrind_write(sink *out, const profile *source)
{
	write_file(out, source, FORMAT_webgrind);
}
