/* Reads pprof files: ours without loss, by the conventions in pprof_schema.h, and anyone else's. */
#include "base/escape.h"
#include "format/notes.h"
#include "format/pprof_schema.h"
#include "format/read/pathless_cap.h"
#include "format/read/pprof/columns.h"
#include "format/read/pprof/frames.h"
#include "format/read/pprof/pruning.h"
#include "format/read/saturating.h"
#include "format/read/scan.h"
#include "format/read/unescape.h"

#define OWN_COMMENT_COUNT 3

/* A label of the first sample. It is the profile's if every sample has it. */
typedef struct label {
	uint64_t key;
	uint64_t value;
	uint64_t sample_count;
} label;

typedef struct sample {
	uint64_t values[READ_MAX_EVENTS];
	uint32_t value_count;
	uint64_t marks[PPROF_MARK_COUNT];
	uint64_t costs[PROFILE_MAX_METRICS];
	uint64_t calls;
} sample;

typedef struct reader {
	loaded_profile *loaded;
	input *in;
	pprof_file file;
	pprof_columns columns;
	pprof_frames frames;
	pprof_pruning pruning;
	bool is_ours;
	uint32_t root;

	/* The sample's frames, the innermost first. */
	vector stack;
	uint64_t sample_count;
	id_map marked_nodes;
	vector labels;
	id_map labels_by_key;
	vector name_scratch;
	vector value_scratch;
} reader;

static bool out_of_memory(const reader *self)
{
	return input_refuse(self->in, "out of memory");
}

static slice comment(const reader *self, uint32_t index)
{
	return pprof_file_string(&self->file, VECTOR_ITEMS(&self->file.comments, uint64_t)[index]);
}

static bool has_our_comments(const reader *self)
{
	return self->file.comments.count >= OWN_COMMENT_COUNT &&
		scan_starts_with(comment(self, 0), PPROF_COMMENT_CREATOR ": ") &&
		scan_starts_with(comment(self, 1), PPROF_COMMENT_COMMAND ": ") &&
		scan_starts_with(comment(self, 2), PPROF_COMMENT_PID ": ");
}

static bool decode(reader *self, note *escaped, const char *reserved_in_name)
{
	return !self->is_ours ||
		(unescape(&escaped->name, reserved_in_name, &self->name_scratch) &&
			unescape(&escaped->value, "", &self->value_scratch));
}

static bool read_own_comment(reader *self, uint32_t index)
{
	loaded_profile *loaded = self->loaded;
	note next = {.value = comment(self, index)};
	uint64_t pid;

	next.name = scan_until(&next.value, ':');
	scan_literal(&next.value, " ");
	if (!decode(self, &next, ":")) {
		return false;
	}
	if (index == 0) {
		escape_copy_cut(loaded->creator, sizeof(loaded->creator), next.value);
	} else if (index == 1) {
		escape_copy_cut(loaded->command, sizeof(loaded->command), next.value);
	} else if (index == 2 && scan_decimal(&next.value, &pid) && pid <= UINT32_MAX) {
		loaded->profile.pid = (uint32_t) pid;
	}
	return index < OWN_COMMENT_COUNT || facts_set(&loaded->profile.facts, note_parse(next));
}

static bool read_foreign_comment(reader *self, uint32_t index)
{
	char buffer[32];
	text name = TEXT_IN(buffer);

	text_add(&name, "Comment ");
	text_add_number(&name, index + 1);
	return facts_set(&self->loaded->profile.facts, fact_named(slice_of(name.bytes), comment(self, index)));
}

static bool read_comments(reader *self)
{
	size_t bytes = 0;

	for (uint32_t i = 0; i < self->file.comments.count; i++) {
		bytes += comment(self, i).length;
		if (i == READ_MAX_NOTES || bytes > READ_MAX_LINE_BYTES) {
			return input_refuse(self->in, "the pprof comments exceed the limits");
		}
		if (!(self->is_ours ? read_own_comment(self, i) : read_foreign_comment(self, i))) {
			return out_of_memory(self);
		}
	}
	return true;
}

static bool count_label(reader *self, uint64_t key, uint64_t value)
{
	const uint32_t *position = id_map_find(&self->labels_by_key, key);

	if (position) {
		label *known = vector_at(&self->labels, *position);

		known->sample_count += known->value == value && known->sample_count == self->sample_count;
		return true;
	}
	if (self->sample_count) {
		return true;
	}
	if (self->labels.count == READ_MAX_NOTES) {
		return input_fail(self->in, "a sample has more labels than the limit of %d", READ_MAX_NOTES);
	}
	return (id_map_set(&self->labels_by_key, key, self->labels.count) &&
			   vector_append(&self->labels, &(label){key, value, 1}, 1)) ||
		out_of_memory(self);
}

static bool keep_common_labels(reader *self)
{
	size_t bytes = 0;

	for (uint32_t i = 0; i < self->labels.count; i++) {
		const label *next = vector_at(&self->labels, i);
		note named = {pprof_file_string(&self->file, next->key), pprof_file_string(&self->file, next->value)};

		bytes += named.name.length + named.value.length;
		if (bytes > READ_MAX_LINE_BYTES) {
			return input_refuse(self->in, "the pprof labels exceed the limits");
		}
		if (next->sample_count == self->sample_count &&
			!(decode(self, &named, "") &&
				facts_set(&self->loaded->labels, fact_named(named.name, named.value)))) {
			return out_of_memory(self);
		}
	}
	return true;
}

static bool read_label(reader *self, sample *next, slice encoded)
{
	uint64_t key = pprof_file_number(&self->file, encoded, PPROF_LABEL_KEY);
	uint64_t value = pprof_file_number(&self->file, encoded, PPROF_LABEL_TEXT);

	if (value) {
		return count_label(self, key, value);
	}
	for (uint32_t mark = 0; self->is_ours && mark < PPROF_MARK_COUNT; mark++) {
		if (slice_is(pprof_file_string(&self->file, key), pprof_mark_names[mark])) {
			next->marks[mark] = pprof_file_number(&self->file, encoded, PPROF_LABEL_NUMBER);
			break;
		}
	}
	return true;
}

static bool read_sample_field(reader *self, sample *next, proto_cursor *in)
{
	uint64_t number;

	while (in->field == PPROF_SAMPLE_LOCATION && proto_next_number(in, &number)) {
		if (!pprof_frames_append(&self->frames, number, &self->stack)) {
			return false;
		}
	}
	while (in->field == PPROF_SAMPLE_VALUE && proto_next_number(in, &number)) {
		if (next->value_count == self->file.sample_types.entries.count) {
			return input_refuse(self->in, "a pprof sample has more values than there are sample types");
		}
		next->values[next->value_count++] = number;
	}
	return in->field != PPROF_SAMPLE_LABEL || read_label(self, next, in->bytes);
}

static stack_frame frame_at(const reader *self, uint32_t from_innermost)
{
	return VECTOR_ITEMS(&self->stack, stack_frame)[from_innermost];
}

static bool is_on_line(const reader *self, const sample *next)
{
	stack_frame last = frame_at(self, 0);

	return next->marks[PPROF_MARK_ON_LINE] ||
		(last.line && last.line != symbols_function(&self->loaded->symbols, last.function)->line);
}

/* Whether the outermost frame is the root, and not something that the root calls. */
static bool starts_at_root(reader *self)
{
	uint32_t function = frame_at(self, self->stack.count - 1).function;

	if (self->root == SYMBOL_NONE &&
		(self->is_ours || name_is_the(&self->loaded->symbols, function, SYMBOL_MAIN))) {
		self->root = function;
	}
	return function == self->root;
}

static uint32_t child_of(const reader *self, uint32_t parent, uint32_t function, uint32_t line)
{
	if (parent == CALL_TREE_NONE) {
		return CALL_TREE_NONE;
	}

	uint32_t node = call_tree_child(&self->loaded->profile.tree, parent, call_site_of(function, line));
	if (node == CALL_TREE_NONE) {
		out_of_memory(self);
	} else if (node >= READ_MAX_NODES) {
		input_fail(self->in, "the file has more call paths than the limit of %d", READ_MAX_NODES);
		return CALL_TREE_NONE;
	}
	return node;
}

/* CALL_TREE_NONE after input_fail(). */
static uint32_t node_of(reader *self, const sample *next)
{
	if (!self->stack.count) {
		return CALL_TREE_ROOT;
	}

	const uint32_t *parent = id_map_find(&self->marked_nodes, next->marks[PPROF_MARK_PARENT]);
	uint32_t node = CALL_TREE_ROOT, reached = self->stack.count - 1;
	bool on_line = is_on_line(self, next);
	if (parent && self->stack.count > 1) {
		node = *parent;
		reached = on_line ? 0 : 1;
	} else if (!starts_at_root(self)) {
		node = child_of(self, node, frame_at(self, reached).function, 0);
	}
	for (; reached > 0; reached--) {
		node = child_of(self, node, frame_at(self, reached - 1).function, frame_at(self, reached).line);
	}
	return on_line ? child_of(self, node, SYMBOL_NONE, frame_at(self, 0).line) : node;
}

static bool add_to_tree(reader *self, const sample *next)
{
	profile *target = &self->loaded->profile;
	uint32_t number = node_of(self, next);

	if (number == CALL_TREE_NONE) {
		return false;
	}

	call_node *node = call_tree_node(&target->tree, number);
	node->calls += next->calls;
	for (uint32_t i = 0; i < target->metric_count; i++) {
		node->costs[i] += (int64_t) next->costs[i];
	}
	/* A line can be nobody's parent. */
	return !next->marks[PPROF_MARK_NODE] || call_site_function(node->site) == SYMBOL_NONE ||
		id_map_set(&self->marked_nodes, next->marks[PPROF_MARK_NODE], number) || out_of_memory(self);
}

/* The stack is the root alone, or else the root, {shortened}, the caller and perhaps the callee. */
static bool add_to_pathless(reader *self, const sample *next)
{
	call_graph *graph = &self->loaded->profile.pathless;
	uint32_t count = self->stack.count;

	if ((count != 1 && count != 3 && count != 4) || !starts_at_root(self)) {
		return input_refuse(self->in, "a pprof sample that is marked as pathless has the wrong stack");
	}

	stack_frame caller = count == 1 ? (stack_frame){SYMBOL_NONE, 0} : frame_at(self, count - 3);
	uint32_t callee = count == 3 ? SYMBOL_NONE : frame_at(self, 0).function;
	uint32_t number = call_graph_add(graph, caller.function, call_site_of(callee, caller.line));
	if (number == CALL_GRAPH_NONE) {
		return out_of_memory(self);
	}

	call_edge *edge = call_graph_edge(graph, number);
	edge->calls += next->calls;
	for (uint32_t i = 0; i < graph->metric_count; i++) {
		call_edge_self(edge)[i] += next->costs[i];
	}
	saturating_add_each(
		call_edge_inclusive(graph, edge), &next->marks[PPROF_MARK_INCLUSIVE], graph->metric_count);
	return true;
}

static bool read_sample(reader *self, slice encoded)
{
	sample next = {0};

	vector_truncate(&self->stack, 0);
	for (proto_cursor in = proto_open(encoded, &self->file.state); proto_next(&in);) {
		if (!read_sample_field(self, &next, &in)) {
			return false;
		}
	}
	if (self->file.state != PROTO_SOUND) {
		return input_fail(self->in, "the pprof data is malformed near its byte %td",
			encoded.bytes - self->file.whole.bytes);
	}
	if (next.value_count < self->file.sample_types.entries.count) {
		return input_refuse(self->in, "a pprof sample has fewer values than there are sample types");
	}
	self->sample_count++;

	uint32_t depth = self->stack.count;
	if (self->pruning.pattern_count && !pprof_prune(&self->pruning, &self->loaded->symbols, &self->stack)) {
		return out_of_memory(self);
	}
	/* The caller takes the costs of a dropped frame, but not its calls. */
	next.calls = self->columns.calls == PPROF_NO_COLUMN || self->stack.count < depth
		? 0
		: next.values[self->columns.calls];
	return pprof_columns_convert(&self->columns, next.values, next.costs) &&
		(next.marks[PPROF_MARK_PATHLESS] ? add_to_pathless(self, &next) : add_to_tree(self, &next));
}

/* The comments come first, since they say whether a column of calls means anything. */
static bool start_profile(reader *self)
{
	profile *target = &self->loaded->profile;
	metric metrics[PROFILE_MAX_METRICS];

	target->facts = (fact_list) FACT_LIST;
	if (!read_comments(self) ||
		!pprof_columns_choose(&self->columns, &self->file, self->is_ours,
			!facts_have(&target->facts, FACT_CALLS_NOT_COUNTED))) {
		return false;
	}
	for (uint32_t i = 0; i < self->columns.metric_count; i++) {
		metrics[i] = self->columns.metrics[i].measured;
	}

	/* Which function the root is shows only at the end. */
	profile heard = *target;
	bool started = profile_init(target, &self->loaded->symbols, metrics, self->columns.metric_count, 0);
	target->facts = heard.facts;
	target->pid = heard.pid;
	return started || out_of_memory(self);
}

static void note_columns(const reader *self)
{
	fact_list *facts = &self->loaded->profile.facts;

	if (self->columns.samples != PPROF_NO_COLUMN) {
		facts_set_number(facts, FACT_SAMPLES, self->columns.sums[self->columns.samples]);
	}
	if (self->columns.calls == PPROF_NO_COLUMN && !facts_have(facts, FACT_CALLS_NOT_COUNTED)) {
		facts_set_text(facts, FACT_CALLS_NOT_COUNTED, "not counted; the pprof file does not hold them");
	}
	if (self->columns.drops_types) {
		facts_set(facts,
			fact_named(slice_of("Sample types"),
				slice_of("some are left out: only 16 of different names are read")));
	}
}

static bool read_profile(reader *self)
{
	profile *target = &self->loaded->profile;

	if (!start_profile(self)) {
		return false;
	}
	if (!pprof_pruning_init(&self->pruning, &self->file)) {
		facts_set(&target->facts,
			fact_named(slice_of("Frames"),
				slice_of(
					"none are dropped: drop_frames or keep_frames is a pattern that cannot be used here")));
	}
	for (proto_cursor in = proto_open(self->file.whole, &self->file.state); proto_next(&in);) {
		if (in.field == PPROF_SAMPLE && !read_sample(self, in.bytes)) {
			return false;
		}
	}
	if (self->root == SYMBOL_NONE) {
		self->root = pprof_frames_made_up(&self->frames, slice_of(symbol_fixed_names[SYMBOL_ROOT]));
	}
	call_tree_node(&target->tree, CALL_TREE_ROOT)->site = call_site_of(self->root, 0);
	note_columns(self);
	self->loaded->has_paths = target->tree.nodes.count > 1 || !target->pathless.edges.count;
	self->loaded->cut_off = self->file.cut_off;
	return (pathless_cap_at_total(target) || out_of_memory(self)) && keep_common_labels(self) &&
		!input_has_failed(self->in);
}

bool pprof_read(loaded_profile *loaded, input *in)
{
	reader self = {
		.loaded = loaded,
		.in = in,
		.root = SYMBOL_NONE,
		.stack = VECTOR_OF(stack_frame),
		.marked_nodes = ID_MAP_EMPTY,
		.labels = VECTOR_OF(label),
		.labels_by_key = ID_MAP_EMPTY,
		.name_scratch = VECTOR_OF(char),
		.value_scratch = VECTOR_OF(char),
	};
	bool is_read = pprof_file_load(&self.file, in);

	if (is_read) {
		self.is_ours = has_our_comments(&self);
		is_read = pprof_frames_init(&self.frames, &self.file, &loaded->symbols, self.is_ours) &&
			read_profile(&self);
		pprof_frames_free(&self.frames);
	}
	pprof_pruning_free(&self.pruning);
	pprof_file_free(&self.file);
	vector_free(&self.stack);
	id_map_free(&self.marked_nodes);
	vector_free(&self.labels);
	id_map_free(&self.labels_by_key);
	vector_free(&self.name_scratch);
	vector_free(&self.value_scratch);
	return is_read;
}

bool pprof_read_head(loaded_profile *loaded, input *in)
{
	reader self = {
		.loaded = loaded, .in = in, .name_scratch = VECTOR_OF(char), .value_scratch = VECTOR_OF(char)};
	bool is_read = pprof_file_load_head(&self.file, in);

	/* Another program's comments may come long before their strings. */
	self.is_ours =
		is_read && self.file.strings.entries.count > self.file.comments.count && has_our_comments(&self);
	is_read = is_read && (!self.is_ours || read_comments(&self));
	pprof_file_free(&self.file);
	vector_free(&self.name_scratch);
	vector_free(&self.value_scratch);
	return is_read;
}
