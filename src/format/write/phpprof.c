/* Writes our own format, which docs/phpprof.md specifies, in one pass over the nodes. */
#include "format/formats.h"

#include "base/compiler/hints.h"
#include "format/write/phpprof_section.h"

#include <errno.h>

/* Room for all that a record holds apart from the bytes of its strings. */
#define RECORD_NUMBERS_BYTES (24 * VARINT_MOST_BYTES)
/* Two functions or a parent and a function, a line, the calls, and the costs. */
#define ENTRY_BYTES(cost_count) ((4 + (size_t) (cost_count)) * VARINT_MOST_BYTES)

/* Files and functions are numbered as they are first used, and sent ahead of the section that uses them. So
 * the file does not depend on what else the symbol table holds, and can be read up to where it is cut off. */
typedef struct writer {
	sink *out;
	const profile *source;
	section files;
	section functions;
	/* The head, then the nodes, then all that follows them. */
	section body;
	/* By id: the number in the file, from 1, or 0 until it has one. */
	uint32_t *file_numbers;
	uint32_t *function_numbers;
	uint32_t file_count;
	uint32_t function_count;
} writer;

static void add_run(section *head, const profile *source)
{
	slice creator = slice_of(source->creator), command = slice_of(source->command);
	char *start = section_reserve(head, RECORD_NUMBERS_BYTES + creator.length + command.length);

	if (start) {
		char *at = put_varint(record_fields(start), PHPPROF_RUN);

		at = put_string(at, creator);
		at = put_string(at, command);
		at = put_varint(at, source->pid);
		section_commit(head, put_record(start, at));
	}
}

static void add_metric(section *head, const metric *measured)
{
	char *start = section_reserve(head, RECORD_NUMBERS_BYTES + (size_t) 2 * METRIC_NAME_BYTES);

	if (start) {
		char *at = put_varint(record_fields(start), PHPPROF_METRIC);

		at = put_varint(at, phpprof_metric_code(measured->kind));
		at = put_varint(at, phpprof_unit_code(measured->unit));
		at = put_varint(at,
			(measured->is_sampled ? PHPPROF_IS_SAMPLED : 0) | (measured->is_extra ? PHPPROF_IS_EXTRA : 0));
		at = put_string(at, slice_of(measured->name));
		at = put_string(at, slice_of(measured->foreign_spelling));
		section_commit(head, put_record(start, put_double(at, measured->scale)));
	}
}

static void add_facts(section *head, uint32_t type, const fact_list *facts)
{
	fact next;

	for (size_t cursor = 0; facts_next(facts, &cursor, &next);) {
		char *start = section_reserve(head, RECORD_NUMBERS_BYTES + next.name.length + next.text.length);

		if (!start) {
			return;
		}

		char *at = put_varint(record_fields(start), type);
		if (type == PHPPROF_FACT) {
			at = put_varint(at, phpprof_fact_code(next.kind));
			at = put_varint(
				at, next.kind == FACT_ENDING ? phpprof_ending_code((ending_kind) next.number) : next.number);
		}
		at = put_string(at, next.name);
		at = put_string(at, next.text);
		section_commit(head, put_record(start, at));
	}
}

static void write_head(writer *w)
{
	char signature[PHPPROF_SIGNATURE_BYTES] = PHPPROF_MAGIC;

	phpprof_store32(signature + PHPPROF_MAGIC_BYTES, PHPPROF_VERSION);
	sink_bytes(w->out, signature, sizeof(signature));
	add_run(&w->body, w->source);
	for (uint32_t i = 0; i < w->source->metric_count; i++) {
		add_metric(&w->body, &w->source->metrics[i]);
	}
	add_facts(&w->body, PHPPROF_FACT, &w->source->facts);
	add_facts(&w->body, PHPPROF_LABEL, w->source->labels);
	section_send(&w->body);
}

static void send_unless_empty(section *list)
{
	if (!section_is_empty(list)) {
		section_send(list);
	}
}

static void send_symbols(writer *w)
{
	send_unless_empty(&w->files);
	send_unless_empty(&w->functions);
}

static void send_body(writer *w)
{
	send_symbols(w);
	send_unless_empty(&w->body);
}

static uint32_t file_number(writer *w, uint32_t file)
{
	if (!w->file_numbers[file]) {
		slice path = symbols_file_name(w->source->symbols, file);
		char *at = section_reserve(&w->files, VARINT_MOST_BYTES + path.length);

		if (at) {
			section_commit(&w->files, put_string(at, path));
		}
		w->file_numbers[file] = ++w->file_count;
	}
	return w->file_numbers[file];
}

static char *put_part(char *at, slice name, slice part)
{
	return put_varint(put_varint(at, part.length ? (size_t) (part.bytes - name.bytes) : 0), part.length);
}

static char *put_lines(char *at, line_range lines)
{
	return put_varint(put_varint(at, lines.first), lines.last);
}

static char *put_parts(char *at, slice name, const symbol_parts *parts)
{
	at = put_varint(at, phpprof_symbol_code(parts->kind));
	at = put_varint(at,
		(parts->has_object ? PHPPROF_HAS_OBJECT : 0) |
			(parts->class_is_anonymous ? PHPPROF_CLASS_IS_ANONYMOUS : 0));
	at = put_part(at, name, parts->class_name);
	at = put_lines(at, parts->class_lines);
	at = put_part(at, name, parts->name);
	at = put_part(at, name, parts->place);
	at = put_lines(at, parts->lines);
	at = put_varint(at, parts->namesake);
	at = put_varint(at, phpprof_detail_code(parts->detail_kind));
	return put_part(at, name, parts->detail);
}

/* Not inlined, so that the loop over the nodes keeps its registers. */
static NEVER_INLINE uint32_t add_function(writer *w, uint32_t function)
{
	const symbol_table *symbols = w->source->symbols;
	const function_symbol *symbol = symbols_function(symbols, function);
	slice name = symbols_function_name(symbols, function);
	symbol_parts parts = symbols_parts(symbols, function);
	char *start = section_reserve(&w->functions, RECORD_NUMBERS_BYTES + name.length);

	if (start) {
		char *at = put_string(record_fields(start), name);

		at = put_varint(at, file_number(w, symbol->file));
		at = put_varint(at, symbol->line);
		at = put_varint(at, symbol->ordinal);
		section_commit(&w->functions, put_record(start, put_parts(at, name, &parts)));
	}
	if (section_is_full(&w->functions) || section_is_full(&w->files)) {
		send_symbols(w);
	}
	return w->function_numbers[function] = ++w->function_count;
}

static inline uint32_t function_number(writer *w, uint32_t function)
{
	if (function == SYMBOL_NONE) {
		return 0;
	}
	return w->function_numbers[function] ? w->function_numbers[function] : add_function(w, function);
}

static inline char *put_call(writer *w, char *at, call_site site, uint64_t calls)
{
	at = put_varint(at, function_number(w, call_site_function(site)));
	at = put_varint(at, call_site_line(site));
	return put_varint(at, calls);
}

static void write_nodes(writer *w)
{
	const profile *source = w->source;
	uint32_t node_count = source->tree.nodes.count, metric_count = source->metric_count;

	w->body.tag = PHPPROF_NODES;
	for (uint32_t number = 0; number < node_count && !w->out->error; number++) {
		const call_node *node = call_tree_node(&source->tree, number);
		char *at = section_reserve(&w->body, ENTRY_BYTES(metric_count));

		if (!at) {
			return;
		}
		at = put_varint(at, number - node->parent);
		at = put_call(w, at, node->site, node->calls);
		for (uint32_t i = 0; i < metric_count; i++) {
			at = put_varint(at, profile_raw_cost(source, number, i));
		}
		section_commit(&w->body, at);
		if (section_is_full(&w->body)) {
			send_body(w);
		}
	}
	send_body(w);
}

static void write_edges(writer *w)
{
	const call_graph *graph = &w->source->pathless;

	w->body.tag = PHPPROF_EDGES;
	for (uint32_t number = 0; number < graph->edges.count && !w->out->error; number++) {
		const call_edge *edge = call_graph_edge(graph, number);
		char *at = section_reserve(&w->body, ENTRY_BYTES(2 * graph->metric_count));

		if (!at) {
			return;
		}
		at = put_varint(at, function_number(w, edge->caller));
		at = put_call(w, at, edge->site, edge->calls);
		for (uint32_t i = 0; i < 2 * graph->metric_count; i++) {
			at = put_varint(at, edge->costs[i]);
		}
		section_commit(&w->body, at);
		if (section_is_full(&w->body)) {
			send_body(w);
		}
	}
	send_body(w);
}

static void write_peak(section *body, uint32_t node)
{
	char *at = node == CALL_TREE_NONE ? NULL : section_reserve(body, VARINT_MOST_BYTES);

	if (at) {
		body->tag = PHPPROF_PEAK;
		section_commit(body, put_varint(at, node));
		section_send(body);
	}
}

static void write_timeline_head(section *body, const timeline *run)
{
	char *at = section_reserve(body, RECORD_NUMBERS_BYTES + run->memory.count * VARINT_MOST_BYTES);

	if (!at) {
		return;
	}
	at = put_varint(put_double(at, run->unit_ns), run->end);
	at = put_varint(at, run->responded_at + 1);
	for (timeline_group group = 0; group < TIMELINE_GROUP_COUNT; group++) {
		at = put_varint(at, run->least_durations[group]);
	}
	at = put_varint(put_varint(at, run->memory_shift), run->memory.count);
	for (uint32_t i = 0; i < run->memory.count; i++) {
		at = put_varint(at, VECTOR_ITEMS(&run->memory, uint64_t)[i]);
	}
	body->tag = PHPPROF_TIMELINE;
	section_commit(body, at);
	section_send(body);
}

static void write_timeline(section *body, const timeline *run)
{
	uint64_t last_end = 0;
	char *at;

	write_timeline_head(body, run);
	body->tag = PHPPROF_CALLS;
	for (uint32_t i = 0; i < timeline_count(run) && (at = section_reserve(body, 4 * VARINT_MOST_BYTES));
		 i++) {
		const timeline_call *call = timeline_at(run, i);

		at = put_varint(put_varint(at, call->node), call->group);
		section_commit(body, put_varint(put_varint(at, call->end - last_end), call->end - call->start));
		last_end = call->end;
		if (section_is_full(body)) {
			section_send(body);
		}
	}
	send_unless_empty(body);
}

void phpprof_write(sink *out, const profile *source)
{
	uint32_t file_count = string_set_count(&source->symbols->files);
	vector numbers = VECTOR_OF(uint32_t);
	writer w = {
		.out = out,
		.source = source,
		.files = section_for(out, PHPPROF_FILES),
		.functions = section_for(out, PHPPROF_FUNCTIONS),
		.body = section_for(out, PHPPROF_HEAD),
		.file_numbers =
			vector_extend_zeroed(&numbers, (size_t) file_count + source->symbols->functions.count),
	};

	if (!w.file_numbers) {
		sink_fail(out, ENOMEM);
		return;
	}
	w.function_numbers = w.file_numbers + file_count;
	write_head(&w);
	write_nodes(&w);
	write_edges(&w);
	write_peak(&w.body, source->peak_node);
	if (timeline_exists(&source->timeline)) {
		write_timeline(&w.body, &source->timeline);
	}
	w.body.tag = PHPPROF_DONE;
	section_send(&w.body);

	section_free(&w.files);
	section_free(&w.functions);
	section_free(&w.body);
	vector_free(&numbers);
}
