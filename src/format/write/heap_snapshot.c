#include "format/write/heap_snapshot.h"

#include "base/json.h"

#include <errno.h>

/* Viewers recurse through the calls, so deeper ones are written side by side. */
#define DEEPEST_CALL 200

#define QUOTED(...) #__VA_ARGS__
#define EXPANDED_AND_QUOTED(...) QUOTED(__VA_ARGS__)

/* clang-format off */
static const char meta[] = HEAP_SNAPSHOT_START "{\"meta\":{"
	"\"node_fields\":[" EXPANDED_AND_QUOTED(HEAP_NODE_FIELDS) "]," QUOTED(
	"node_types":[["hidden","array","string","object","code","closure","regexp","number","native","synthetic",
		"concatenated string","sliced string","symbol","bigint"],"string","number","number","number","number","number"],
	"edge_fields":["type","name_or_index","to_node"],
	"edge_types":[["context","element","property","internal","hidden","shortcut","weak"],"string_or_number","node"],
	"trace_function_info_fields":["function_id","name","script_name","script_id","line","column"],
	"trace_node_fields":["id","function_info_index","count","size","children"],
	"sample_fields":["timestamp_us","last_assigned_id"],
	"location_fields":["object_index","script_id","line","column"]) "}";
/* clang-format on */

/* What was allocated in a call itself, and its place in the tree. 0 is no call. */
typedef struct call_entry {
	uint64_t count;
	uint64_t bytes;
	uint32_t first_child;
	uint32_t next_sibling;
} call_entry;

static void write_row(sink *out, bool is_first, const uint64_t *numbers, size_t count)
{
	char *end = sink_room(out, count * (TEXT_MAX_DIGITS + 1) + 1);

	if (end) {
		for (size_t i = 0; i < count; i++) {
			*end = ',';
			end = text_put_number(end + (i || !is_first), numbers[i]);
		}
		*end = '\n';
		sink_advance(out, end + 1);
	}
}

static void write_head(sink *out, const heap_graph *graph)
{
	static const char *const keys[] = {HEAP_TOTALS(HEAP_TOTAL_KEY)};
	json head = {.out = out, .needs_comma = true};

	sink_text(out, meta);
	json_number(&head, "node_count", heap_node_count(graph));
	json_number(&head, "edge_count", graph->edges.count);
	json_number(&head, "trace_function_count", graph->lines.count);
	json_open_object(&head, "php");
	for (size_t i = 0; i < HEAP_TOTAL_COUNT; i++) {
		json_number(&head, keys[i], graph->totals[i]);
	}
	json_bool(&head, "at_memory_limit", graph->is_at_memory_limit);
	sink_text(out, "}},\n");
}

static void write_nodes(sink *out, const heap_source *source, call_entry *calls)
{
	const heap_graph *graph = source->graph;

	sink_text(out, "\"nodes\":[");
	for (uint32_t i = 0; i < heap_node_count(graph) && !out->error; i++) {
		heap_node node;
		uint64_t id;

		if (!source->describe(source->context, i, &node, &id)) {
			sink_fail(out, ENOMEM);
			return;
		}
		calls[node.call].count += node.call != 0;
		calls[node.call].bytes += node.call ? node.bytes : 0;
		write_row(out, !i,
			(uint64_t[]){node.type, node.name, id, node.bytes,
				(uint64_t) (heap_edges_end(graph, i) - heap_edges_start(graph, i)),
				node.call ? node.call + 1 : 0, 0},
			HEAP_NODE_FIELD_COUNT);
	}
	sink_text(out, "],\n");
}

static void write_edges(sink *out, const heap_graph *graph)
{
	sink_text(out, "\"edges\":[");
	for (uint32_t i = 0; i < graph->edges.count; i++) {
		heap_edge edge = VECTOR_ITEMS(&graph->edges, heap_edge)[i];

		write_row(out, !i, (uint64_t[]){edge.type, edge.name, (uint64_t) edge.to * HEAP_NODE_FIELD_COUNT}, 3);
	}
	sink_text(out, "],\n");
}

static void write_lines(sink *out, const heap_graph *graph)
{
	sink_text(out, "\"trace_function_infos\":[");
	for (uint32_t i = 0; i < graph->lines.count; i++) {
		heap_line at = VECTOR_ITEMS(&graph->lines, heap_line)[i];

		write_row(out, !i, (uint64_t[]){i, at.function, at.file, at.file, at.line, at.line != 0}, 6);
	}
	sink_text(out, "],\n");
}

/* A call's id is its number and 1. */
static void write_calls(sink *out, const heap_graph *graph, call_entry *entries)
{
	const heap_call *calls = VECTOR_ITEMS(&graph->calls, heap_call);
	json tree = {.out = out};

	for (uint32_t call = graph->calls.count; call-- > 1;) {
		entries[call].next_sibling = entries[calls[call].caller].first_child;
		entries[calls[call].caller].first_child = call;
	}
	json_open_array(&tree, "trace_tree");
	for (uint32_t call = 0, depth = 0; graph->calls.count;) {
		json_number(&tree, NULL, call + 1);
		json_number(&tree, NULL, calls[call].line);
		json_number(&tree, NULL, entries[call].count);
		json_number(&tree, NULL, entries[call].bytes);
		json_open_array(&tree, NULL);
		if (depth >= DEEPEST_CALL) {
			json_close_array(&tree);
		}
		if (entries[call].first_child) {
			call = entries[call].first_child;
			depth++;
			continue;
		}
		for (;; call = calls[call].caller, depth--) {
			if (depth < DEEPEST_CALL) {
				json_close_array(&tree);
			}
			if (!call || entries[call].next_sibling) {
				break;
			}
		}
		if (!call) {
			break;
		}
		call = entries[call].next_sibling;
	}
	sink_text(out, "],\n");
}

static void write_strings(sink *out, const string_set *strings)
{
	json list = {.out = out};

	json_open_array(&list, "strings");
	for (uint32_t i = 0; i < string_set_count(strings); i++) {
		json_break(&list);
		json_string(&list, NULL, string_set_at(strings, i));
	}
	json_close_array(&list);
}

void heap_snapshot_write(sink *out, const void *source)
{
	const heap_source *heap = source;
	vector calls = VECTOR_OF(call_entry);

	if (!vector_extend_zeroed(&calls, (size_t) heap->graph->calls.count + 1)) {
		sink_fail(out, ENOMEM);
		return;
	}
	write_head(out, heap->graph);
	write_nodes(out, heap, VECTOR_ITEMS(&calls, call_entry));
	write_edges(out, heap->graph);
	write_lines(out, heap->graph);
	write_calls(out, heap->graph, VECTOR_ITEMS(&calls, call_entry));
	sink_text(out, "\"samples\":[],\n\"locations\":[],\n");
	write_strings(out, heap->strings);
	sink_text(out, "}\n");
	vector_free(&calls);
}
