#include "format/read/heap/reader.h"

#include "format/read/heap/json_stream.h"

#include <stdio.h>
#include <stdlib.h>

#define MOST_ITEMS (UINT32_MAX - 2)
#define MOST_NODE_NAME ((UINT32_C(1) << 28) - 1)
#define MOST_NODE_TYPE 15
#define DEEPEST_CALL 1000
#define NOT_A_SNAPSHOT "the file is not a heap snapshot; profiler_heap_snapshot() writes those"

typedef struct reader {
	loaded_heap *loaded;
	/* As the file's head has them. Nothing is allocated by these. */
	uint64_t node_count;
	uint64_t edge_count;
	bool is_of_php;
	bool has_our_fields;
	uint64_t total_bytes;
	uint64_t total_edges;
	/* For each call, its id in the file. */
	vector call_ids;
	json_stream in;
} reader;

static bool key_is(const reader *self, const char *key)
{
	return slice_is(json_stream_text(&self->in), key);
}

static void check_added(reader *self, bool is_added)
{
	if (!is_added) {
		json_stream_refuse(&self->in, "out of memory");
	}
}

/* The next number of a row that has begun. */
static uint64_t field(reader *self, uint64_t most)
{
	return json_stream_next_item(&self->in) ? json_stream_number(&self->in, most)
											: json_stream_fail(&self->in, "a list ends within a row");
}

static void read_meta(reader *self)
{
	static const char *const fields[] = {HEAP_NODE_FIELDS};
	size_t count = 0, matching = 0;

	for (json_stream_enter(&self->in, '{'); json_stream_next_key(&self->in);) {
		if (!key_is(self, "node_fields")) {
			json_stream_skip(&self->in);
			continue;
		}
		for (json_stream_enter(&self->in, '['); json_stream_next_item(&self->in); count++) {
			matching +=
				json_stream_string(&self->in) && count < HEAP_NODE_FIELD_COUNT && key_is(self, fields[count]);
		}
	}
	self->has_our_fields = count == HEAP_NODE_FIELD_COUNT && matching == count;
}

static void read_totals(reader *self)
{
	static const char *const keys[] = {HEAP_TOTALS(HEAP_TOTAL_KEY)};
	heap_graph *graph = &self->loaded->graph;

	self->is_of_php = true;
	for (json_stream_enter(&self->in, '{'); json_stream_next_key(&self->in);) {
		size_t total = 0;

		while (total < HEAP_TOTAL_COUNT && !key_is(self, keys[total])) {
			total++;
		}
		graph->is_at_memory_limit |= key_is(self, "at_memory_limit") && json_stream_peek(&self->in) == 't';
		if (total < HEAP_TOTAL_COUNT) {
			graph->totals[total] = json_stream_number(&self->in, HEAP_MOST_BYTES);
		} else {
			json_stream_skip(&self->in);
		}
	}
}

static void read_head(reader *self)
{
	for (json_stream_enter(&self->in, '{'); json_stream_next_key(&self->in);) {
		if (key_is(self, "meta")) {
			read_meta(self);
		} else if (key_is(self, "php")) {
			read_totals(self);
		} else if (key_is(self, "node_count")) {
			self->node_count = json_stream_number(&self->in, MOST_ITEMS);
		} else if (key_is(self, "edge_count")) {
			self->edge_count = json_stream_number(&self->in, MOST_ITEMS);
		} else {
			json_stream_skip(&self->in);
		}
	}
	if (!self->is_of_php) {
		json_stream_refuse(&self->in, "the snapshot is not of a PHP program; open it in Chrome's DevTools");
	} else if (!self->has_our_fields) {
		json_stream_refuse(&self->in, "the snapshot's nodes have other fields than this version knows");
	}
}

/* Until renumber_calls(), a node's call is its id in the file. */
static void read_node(reader *self)
{
	heap_node node = {.type = json_stream_number(&self->in, MOST_NODE_TYPE) & MOST_NODE_TYPE};

	node.name = field(self, MOST_NODE_NAME) & MOST_NODE_NAME;
	field(self, UINT64_MAX);
	node.bytes = field(self, HEAP_MOST_BYTES - self->total_bytes);
	self->total_bytes += node.bytes;
	self->total_edges += field(self, MOST_ITEMS - self->total_edges);
	node.call = (uint32_t) field(self, MOST_ITEMS);
	field(self, UINT64_MAX);

	uint32_t edge_end = (uint32_t) self->total_edges;
	check_added(self,
		VECTOR_PUSH(&self->loaded->nodes, node) && VECTOR_PUSH(&self->loaded->graph.edge_ends, edge_end));
}

static void read_edge(reader *self)
{
	heap_edge edge = {.type = json_stream_number(&self->in, HEAP_EDGE_TYPE_COUNT - 1) & 7};

	edge.name = field(self, HEAP_MOST_EDGE_NAME) & HEAP_MOST_EDGE_NAME;

	uint64_t offset = field(self, (uint64_t) MOST_ITEMS * HEAP_NODE_FIELD_COUNT);
	edge.to = offset % HEAP_NODE_FIELD_COUNT ? UINT32_MAX : (uint32_t) (offset / HEAP_NODE_FIELD_COUNT);
	check_added(self, VECTOR_PUSH(&self->loaded->graph.edges, edge));
}

static void read_line(reader *self)
{
	heap_line line;

	json_stream_number(&self->in, UINT64_MAX);
	line.function = (uint32_t) field(self, MOST_ITEMS);
	line.file = (uint32_t) field(self, MOST_ITEMS);
	field(self, UINT64_MAX);
	line.line = (uint32_t) field(self, UINT32_MAX);
	field(self, UINT64_MAX);
	check_added(self, VECTOR_PUSH(&self->loaded->graph.lines, line));
}

/* With all that it calls. */
static void read_call_from(reader *self, uint32_t caller, int depth)
{
	uint32_t number = self->call_ids.count, id = (uint32_t) json_stream_number(&self->in, MOST_ITEMS);
	heap_call call = {caller, (uint32_t) field(self, MOST_ITEMS)};

	field(self, UINT64_MAX);
	field(self, UINT64_MAX);
	check_added(self, VECTOR_PUSH(&self->loaded->graph.calls, call) && VECTOR_PUSH(&self->call_ids, id));
	if (depth == DEEPEST_CALL || !json_stream_next_item(&self->in)) {
		json_stream_fail(&self->in, "a call is incomplete, or lies too deep");
	}
	for (json_stream_enter(&self->in, '['); json_stream_next_item(&self->in);) {
		read_call_from(self, number, depth + 1);
	}
}

static void read_call(reader *self)
{
	read_call_from(self, 0, 0);
}

static void read_string(reader *self)
{
	if (json_stream_string(&self->in)) {
		uint32_t number = string_set_add(&self->loaded->distinct_strings, json_stream_text(&self->in));

		check_added(self, number != STRING_NONE && VECTOR_PUSH(&self->loaded->strings, number));
	}
}

/* Returns whether it is one of a snapshot's. */
static bool read_member(reader *self)
{
	static const struct {
		const char *key;
		void (*read_row)(reader *self);
	} lists[] = {
		{"nodes", read_node},
		{"edges", read_edge},
		{"trace_function_infos", read_line},
		{"trace_tree", read_call},
		{"strings", read_string},
	};

	if (key_is(self, "snapshot")) {
		read_head(self);
		return true;
	}
	for (size_t i = 0; i < sizeof(lists) / sizeof(*lists); i++) {
		if (key_is(self, lists[i].key)) {
			for (json_stream_enter(&self->in, '['); json_stream_next_item(&self->in);) {
				lists[i].read_row(self);
			}
			return true;
		}
	}
	json_stream_skip(&self->in);
	return false;
}

/* Ids run from 1 to the number of calls, in any order. */
static const char *renumber_calls(reader *self)
{
	uint32_t count = self->call_ids.count, *numbers = calloc((size_t) count + 1, sizeof(*numbers));
	const char *fault = numbers ? NULL : "there is no memory for its calls";

	for (uint32_t call = 0; call < count && !fault; call++) {
		uint32_t id = VECTOR_ITEMS(&self->call_ids, uint32_t)[call];

		if (!id || id > count ||
			VECTOR_ITEMS(&self->loaded->graph.calls, heap_call)[call].line >=
				self->loaded->graph.lines.count) {
			fault = "a call has a wrong id or line";
		} else {
			numbers[id] = call;
		}
	}
	for (uint32_t i = 0; i < self->loaded->nodes.count && !fault; i++) {
		heap_node *node = vector_at(&self->loaded->nodes, i);

		if (node->call > count) {
			fault = "a node was allocated by a call that is missing";
		} else {
			node->call = numbers[node->call];
		}
	}
	free(numbers);
	return fault;
}

static const char *find_fault(reader *self)
{
	const loaded_heap *loaded = self->loaded;
	const heap_graph *graph = &loaded->graph;
	bool lacks_string = false;

	if (!loaded->nodes.count || loaded->nodes.count != self->node_count) {
		return "it has another number of nodes than it says";
	}
	if (graph->edges.count != self->edge_count || graph->edges.count != self->total_edges) {
		return "it has another number of edges than it says";
	}
	for (uint32_t i = 0; i < graph->edges.count; i++) {
		heap_edge edge = VECTOR_ITEMS(&graph->edges, heap_edge)[i];

		if (edge.to >= loaded->nodes.count) {
			return "an edge leads to no node";
		}
		lacks_string |= heap_edge_is_named(edge) && edge.name >= loaded->strings.count;
	}
	for (uint32_t i = 0; i < loaded->nodes.count; i++) {
		lacks_string |= loaded_heap_node(loaded, i)->name >= loaded->strings.count;
	}
	for (uint32_t i = 0; i < graph->lines.count; i++) {
		heap_line line = VECTOR_ITEMS(&graph->lines, heap_line)[i];

		lacks_string |= line.function >= loaded->strings.count || line.file >= loaded->strings.count;
	}
	return lacks_string ? "a name is missing from its strings" : renumber_calls(self);
}

static void read_document(reader *self)
{
	json_stream *in = &self->in;
	int first = json_stream_peek(in);
	bool has_members = false;

	if (first != '{') {
		json_stream_refuse(in,
			first == EOF ? "the file is empty"
				: first == 0xff || first == 0xfe
				? "the file is UTF-16 text; convert it with iconv -f UTF-16 -t UTF-8"
				: NOT_A_SNAPSHOT);
	}
	for (json_stream_enter(in, '{'); json_stream_next_key(in);) {
		has_members |= read_member(self);
	}
	if (json_stream_peek(in) != EOF) {
		json_stream_fail(in, "something follows its end");
	}
	if (!has_members) {
		json_stream_refuse(in, NOT_A_SNAPSHOT);
	}

	const char *fault = in->error[0] ? NULL : find_fault(self);
	(void) snprintf(self->loaded->error, sizeof(self->loaded->error), "%s%s",
		fault ? "the snapshot is damaged: " : "", fault ? fault : in->error);
}

bool heap_snapshot_read(loaded_heap *loaded, int fd, read_progress progress)
{
	reader *self = calloc(1, sizeof(*self));
	byte_source *source = byte_source_open(fd, JSON_STREAM_BUFFER_BYTES, progress);

	*loaded =
		(loaded_heap){HEAP_GRAPH, VECTOR_OF(heap_node), STRING_SET, VECTOR_OF(uint32_t), "out of memory"};
	if (self && source) {
		self->loaded = loaded;
		self->call_ids = VECTOR_OF(uint32_t);
		json_stream_open(&self->in, source);
		read_document(self);
		json_stream_close(&self->in);
		vector_free(&self->call_ids);
	}
	if (source) {
		byte_source_close(source);
	}
	free(self);
	return !loaded->error[0];
}

void loaded_heap_free(loaded_heap *loaded)
{
	heap_graph_free(&loaded->graph);
	vector_free(&loaded->nodes);
	string_set_free(&loaded->distinct_strings);
	vector_free(&loaded->strings);
}
