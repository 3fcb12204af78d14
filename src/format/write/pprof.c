/* Writes pprof's protocol buffer, with all that the profile holds. The sink does the gzipping. */
#include "format/formats.h"

#include "base/escape.h"
#include "format/metric_names.h"
#include "format/notes.h"
#include "format/pprof_schema.h"
#include "format/write/protobuf_message.h"
#include "format/write/stack_walk.h"

#include <errno.h>

#define MAPPING_ID 1
/* With more paths, the time that zlib would take matters more than the bytes that it would save. */
#define MOST_NODES_FOR_ZLIB 2048
#define ID_BYTES 5
#define HEAD_BYTES (1 + ID_BYTES)

/* The last sample's stack. The next one mostly differs in a frame or two. */
typedef struct encoded_stack {
	stack_frame frames[STACK_MOST_FRAMES];
	uint32_t frame_count;
	/* How many of them the walk has not changed since. */
	uint32_t steady_count;
	/* The ids of the locations. The root's comes last, so they fill this from its end. */
	char ids[STACK_MOST_FRAMES * ID_BYTES];
	/* By a count of frames, how many bytes those take. */
	uint16_t lengths[STACK_MOST_FRAMES + 1];
	/* Where the ids, and the labels, ended in the file. */
	uint64_t ids_end, labels_end;
} encoded_stack;

/* Strings, functions and locations are written just before their first use, so that a file that is cut off
 * can be read up to there. */
typedef struct writer {
	const profile *source;
	message file;
	/* A field of the file, and a field of that. */
	message record;
	message part;
	/* The program's labels, which every sample has. */
	message labels;
	vector escaped;
	bool has_calls;

	uint32_t string_count;
	uint32_t function_count;
	/* Each of these is 0 until it has been written. */
	uint32_t mark_strings[PPROF_MARK_COUNT];
	uint32_t *file_strings;
	uint32_t *function_ids;
	/* An edge for each function and line. Its number plus one is the location's id. */
	call_graph locations;
	/* By function, the location that was asked for last. */
	struct recent_location {
		uint32_t line, id;
	} * recent_locations;
	encoded_stack last;
} writer;

/* Protocol buffers want valid UTF-8. With a `name`, the string is "name: value". */
static uint32_t add_named_string(writer *w, const slice *name, slice value)
{
	size_t capacity = 3 * ((name ? name->length : 0) + value.length) + sizeof(": ");

	if (!vector_reserve(&w->escaped, capacity)) {
		sink_fail(w->file.out, ENOMEM);
		return 0;
	}

	text safe = text_in(w->escaped.items, capacity);
	if (name) {
		escape_to_text(&safe, *name, ":");
		text_add(&safe, ": ");
	}
	escape_to_text(&safe, value, "");
	message_add_bytes(&w->file, PPROF_STRING, (slice){safe.bytes, safe.length});
	return w->string_count++;
}

static uint32_t add_string(writer *w, slice value)
{
	return add_named_string(w, NULL, value);
}

static void add_comment(writer *w, slice name, slice value)
{
	message_add_number(&w->file, PPROF_COMMENT, add_named_string(w, &name, value));
}

static void add_comments(writer *w)
{
	char buffer[NOTE_BYTES];
	text pid = TEXT_IN(buffer);
	fact known;

	text_add_number(&pid, w->source->pid);
	add_comment(w, slice_of(PPROF_COMMENT_CREATOR), slice_of(w->source->creator));
	add_comment(w, slice_of(PPROF_COMMENT_COMMAND), slice_of(w->source->command));
	add_comment(w, slice_of(PPROF_COMMENT_PID), slice_of(pid.bytes));
	for (size_t cursor = 0; facts_next(&w->source->facts, &cursor, &known);) {
		note next = note_of(&known, buffer);

		add_comment(w, next.name, next.value);
	}
}

/* Returns the string of its name. */
static uint32_t add_type(writer *w, uint32_t field, const char *type, const char *unit)
{
	uint32_t name = add_string(w, slice_of(type));

	message_add_number(&w->record, PPROF_TYPE_NAME, name);
	message_add_number(&w->record, PPROF_TYPE_UNIT, add_string(w, slice_of(unit)));
	message_nest(&w->file, field, &w->record);
	return name;
}

static void add_sample_types(writer *w)
{
	for (uint32_t i = 0; i < w->source->metric_count; i++) {
		const metric *next = &w->source->metrics[i];
		uint32_t type = add_type(w, PPROF_SAMPLE_TYPE, metric_pprof_type(next), metric_pprof_unit(next));

		if (i == 0) {
			message_add_number(&w->file, PPROF_DEFAULT_SAMPLE_TYPE, type);
		}
	}
	if (w->has_calls) {
		add_type(w, PPROF_SAMPLE_TYPE, PPROF_CALLS_TYPE, "count");
	}
}

/* The names are Go's, by which servers tell kinds of profile apart. What is not sampled has a period of 1. */
static void add_period(writer *w)
{
	const metric *first = &w->source->metrics[0];
	bool is_cpu = first->kind == METRIC_CPU;
	uint64_t period = facts_number(&w->source->facts,
		first->unit == UNIT_BYTES ? FACT_INTERVAL_BYTES
			: is_cpu              ? FACT_CPU_INTERVAL_NS
								  : FACT_WALL_INTERVAL_NS);

	add_type(w, PPROF_PERIOD_TYPE,
		is_cpu                           ? "cpu"
			: first->kind == METRIC_WALL ? "wall"
			: first->unit == UNIT_BYTES  ? "space"
										 : metric_pprof_type(first),
		metric_pprof_unit(first));
	message_add_number(&w->file, PPROF_PERIOD, period ? period : 1);
	message_add_number(&w->file, PPROF_TIME_NANOS, facts_number(&w->source->facts, FACT_STARTED_US) * 1000);
	message_add_number(&w->file, PPROF_DURATION_NANOS, facts_number(&w->source->facts, FACT_WALL_NS));
}

/* Tells pprof that there is no binary to look up names in. */
static void add_mapping(writer *w)
{
	message_add_number(&w->record, PPROF_MAPPING_ID, MAPPING_ID);
	message_add_number(&w->record, PPROF_MAPPING_FILE, add_string(w, slice_of("php")));
	message_add_number(&w->record, PPROF_MAPPING_HAS_FUNCTIONS, true);
	message_add_number(&w->record, PPROF_MAPPING_HAS_FILES, true);
	message_add_number(&w->record, PPROF_MAPPING_HAS_LINES, true);
	message_nest(&w->file, PPROF_MAPPING, &w->record);
}

static void encode_labels(writer *w)
{
	fact next;

	for (size_t cursor = 0; facts_next(w->source->labels, &cursor, &next);) {
		message_add_number(&w->part, PPROF_LABEL_KEY, add_string(w, next.name));
		message_add_number(&w->part, PPROF_LABEL_TEXT, add_string(w, next.text));
		message_nest(&w->labels, PPROF_SAMPLE_LABEL, &w->part);
	}
}

static uint32_t file_string(writer *w, uint32_t file)
{
	if (!w->file_strings[file]) {
		w->file_strings[file] = add_string(w, symbols_file_name(w->source->symbols, file));
	}
	return w->file_strings[file];
}

/* With a system name, pprof would take "A::b" for C++ and cut parts off it. */
static uint32_t function_id(writer *w, uint32_t function)
{
	const function_symbol *symbol = stack_function_symbol(w->source, function);

	if (w->function_ids[function]) {
		return w->function_ids[function];
	}
	w->function_ids[function] = ++w->function_count;
	message_add_number(&w->record, PPROF_FUNCTION_ID, w->function_count);
	message_add_number(
		&w->record, PPROF_FUNCTION_NAME, add_string(w, stack_function_name(w->source, function)));
	if (symbol) {
		message_add_number(&w->record, PPROF_FUNCTION_FILE, file_string(w, symbol->file));
		message_add_number(&w->record, PPROF_FUNCTION_START_LINE, symbol->line);
	}
	message_nest(&w->file, PPROF_FUNCTION, &w->record);
	return w->function_count;
}

static uint32_t location_id(writer *w, stack_frame frame)
{
	struct recent_location *recent = &w->recent_locations[frame.function];
	uint32_t known_count = w->locations.edges.count;

	if (recent->id && recent->line == frame.line) {
		return recent->id;
	}

	uint32_t number = call_graph_add(&w->locations, frame.function, frame.line);

	if (number == CALL_GRAPH_NONE) {
		sink_fail(w->file.out, ENOMEM);
	} else if (number == known_count) {
		message_add_number(&w->part, PPROF_LINE_FUNCTION, function_id(w, frame.function));
		message_add_number(&w->part, PPROF_LINE_NUMBER, frame.line);
		message_add_number(&w->record, PPROF_LOCATION_ID, number + 1);
		message_add_number(&w->record, PPROF_LOCATION_MAPPING, MAPPING_ID);
		message_nest(&w->record, PPROF_LOCATION_LINE, &w->part);
		message_nest(&w->file, PPROF_LOCATION, &w->record);
	}
	*recent = (struct recent_location){frame.line, number + 1};
	return recent->id;
}

static void add_mark(writer *w, uint32_t mark, uint64_t number)
{
	if (!number) {
		return;
	}
	if (!w->mark_strings[mark]) {
		w->mark_strings[mark] = add_string(w, slice_of(pprof_mark_names[mark]));
	}
	message_add_number(&w->part, PPROF_LABEL_KEY, w->mark_strings[mark]);
	message_add_number(&w->part, PPROF_LABEL_NUMBER, number);
	message_nest(&w->record, PPROF_SAMPLE_LABEL, &w->part);
}

static void add_marks(writer *w, const stack_walk *walk)
{
	stack_frame last = walk->frames[walk->frame_count - 1];

	if (walk->on_line) {
		add_mark(w, PPROF_MARK_ON_LINE,
			!last.line || last.line == stack_function_symbol(w->source, last.function)->line);
	}
	if (walk->pathless) {
		add_mark(w, PPROF_MARK_PATHLESS, true);
		for (uint32_t i = 0; i < w->source->metric_count; i++) {
			add_mark(
				w, PPROF_MARK_INCLUSIVE + i, call_edge_inclusive(&w->source->pathless, walk->pathless)[i]);
		}
		return;
	}
	if (walk->depth >= STACK_WHOLE_DEPTH && walk->tree.node->first_child) {
		add_mark(w, PPROF_MARK_NODE, walk->tree.number);
	}
	if (walk->depth > STACK_WHOLE_DEPTH) {
		add_mark(w, PPROF_MARK_PARENT, walk->tree.node->parent);
	}
}

/* Returns how many bytes at the end of the ids have stayed. */
static size_t encode_stack(writer *w, const stack_walk *walk)
{
	encoded_stack *stack = &w->last;
	uint32_t same = stack->steady_count,
			 shorter = walk->frame_count < stack->frame_count ? walk->frame_count : stack->frame_count;

	while (same < shorter && memcmp(&stack->frames[same], &walk->frames[same], sizeof(stack_frame)) == 0) {
		same++;
	}
	for (uint32_t i = same; i < walk->frame_count; i++) {
		char id[ID_BYTES], *end = put_varint(id, location_id(w, walk->frames[i]));
		char *start = stack->ids + sizeof(stack->ids) - stack->lengths[i];

		while (end > id) {
			*--start = *--end;
		}
		stack->frames[i] = walk->frames[i];
		stack->lengths[i + 1] = (uint16_t) (stack->ids + sizeof(stack->ids) - start);
	}
	stack->frame_count = stack->steady_count = walk->frame_count;
	return stack->lengths[same];
}

/* Returns the end. */
static char *put_values(const writer *w, char *start, const stack_walk *walk)
{
	for (uint32_t i = 0; i < w->source->metric_count; i++) {
		start = put_varint(start, walk->self[i] * metric_factor(&w->source->metrics[i]));
	}
	return w->has_calls ? put_varint(start, walk->calls) : start;
}

static size_t field_bytes(size_t length)
{
	char head[HEAD_BYTES];

	return (size_t) (message_put_head(head, PPROF_SAMPLE_VALUE, length) - head) + length;
}

static inline void write_head(sink *out, uint32_t field, size_t length)
{
	char *room = sink_room(out, HEAD_BYTES);

	if (room) {
		sink_advance(out, message_put_head(room, field, length));
	}
}

/* Samples are most of the file, so they go straight to the sink. */
static void write_sample(writer *w, const stack_walk *walk)
{
	sink *out = w->file.out;
	char values[(PROFILE_MAX_METRICS + 1) * VARINT_MOST_BYTES];
	size_t value_bytes = (size_t) (put_values(w, values, walk) - values), same_bytes = encode_stack(w, walk);
	size_t id_bytes = w->last.lengths[walk->frame_count];
	const char *ids_end = w->last.ids + sizeof(w->last.ids);
	slice labels = {w->labels.bytes.items, w->labels.bytes.count};

	add_marks(w, walk);
	message_send(&w->file);
	write_head(out, PPROF_SAMPLE,
		field_bytes(id_bytes) + field_bytes(value_bytes) + labels.length + w->record.bytes.count);
	write_head(out, PPROF_SAMPLE_LOCATION, id_bytes);
	sink_bytes(out, ids_end - id_bytes, id_bytes - same_bytes);
	sink_repeat(out, (slice){ids_end - same_bytes, same_bytes}, w->last.ids_end - same_bytes);
	w->last.ids_end = sink_position(out);
	write_head(out, PPROF_SAMPLE_VALUE, value_bytes);
	sink_bytes(out, values, value_bytes);
	if (labels.length) {
		sink_repeat(
			out, labels, w->last.labels_end ? w->last.labels_end - labels.length : sink_position(out));
		w->last.labels_end = sink_position(out);
	}
	message_send(&w->record);
}

/* Whether its children's stacks say all that there is to say, as for most nodes of a sampled profile. */
static bool is_implied(const writer *w, const stack_walk *walk)
{
	uint64_t any = w->has_calls ? walk->calls : 0;

	for (uint32_t i = 0; i < w->source->metric_count; i++) {
		any |= walk->self[i];
	}
	return !any && !walk->pathless && walk->tree.node->first_child && walk->depth < STACK_WHOLE_DEPTH;
}

static void write_profile(writer *w)
{
	sink *out = w->file.out;
	stack_walk walk;

	if (w->source->tree.nodes.count > MOST_NODES_FOR_ZLIB) {
		sink_expect_repeats(out);
	}
	add_string(w, slice_of(""));
	add_comments(w);
	add_sample_types(w);
	add_period(w);
	add_mapping(w);
	encode_labels(w);
	for (stack_walk_start(&walk, w->source); !out->error && stack_walk_next(&walk);) {
		if (walk.steady_count < w->last.steady_count) {
			w->last.steady_count = walk.steady_count;
		}
		if (!is_implied(w, &walk)) {
			write_sample(w, &walk);
		}
	}
	stack_walk_end(&walk, out);
}

void pprof_write(sink *out, const profile *source)
{
	vector file_strings = VECTOR_OF(uint32_t), function_ids = VECTOR_OF(uint32_t);
	vector recent_locations = VECTOR_OF(struct recent_location);
	writer w = {
		.source = source,
		.file = message_for(out),
		.record = message_for(out),
		.part = message_for(out),
		.labels = message_for(out),
		.escaped = VECTOR_OF(char),
		.has_calls = !facts_have(&source->facts, FACT_CALLS_NOT_COUNTED),
		.file_strings = vector_extend_zeroed(&file_strings, source->symbols->files.ranges.count),
		.function_ids = vector_extend_zeroed(&function_ids, stack_function_count(source)),
		.recent_locations = vector_extend_zeroed(&recent_locations, stack_function_count(source)),
	};

	call_graph_init(&w.locations, 0);
	if (w.file_strings && w.function_ids && w.recent_locations) {
		write_profile(&w);
	} else {
		sink_fail(out, ENOMEM);
	}
	call_graph_free(&w.locations);
	message_free(&w.file);
	message_free(&w.record);
	message_free(&w.part);
	message_free(&w.labels);
	vector_free(&w.escaped);
	vector_free(&file_strings);
	vector_free(&function_ids);
	vector_free(&recent_locations);
}
