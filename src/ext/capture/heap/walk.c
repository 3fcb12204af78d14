#include "ext/capture/heap/walk.h"

#include "base/escape.h"
#include "base/pages.h"
#include "ext/capture/heap/object_contents.h"
#include "ext/capture/heap/roots.h"
#include "ext/capture/heap/unreached.h"
#include "ext/zend/request.h"

#define LONGEST_NAME_BYTES 256
#define MOST_NODES (UINT32_C(1) << 31)

static uint32_t add_string(heap_walk *walk, slice text)
{
	uint32_t number = string_set_add(&walk->strings, text);

	walk->has_failed |= number == STRING_NONE;
	return number == STRING_NONE ? 0 : number;
}

uint32_t heap_walk_text(heap_walk *walk, const char *text)
{
	return add_string(walk, slice_of(text));
}

uint32_t heap_walk_name(heap_walk *walk, const zend_string *name)
{
	struct recent_name *recent = &walk->recent_names[hash_pair((uintptr_t) name, 0) %
		(sizeof(walk->recent_names) / sizeof(*walk->recent_names))];

	if (recent->text != name) {
		/* NULs set off the class before a private property, and the file after an anonymous class. */
		const char *text = ZSTR_VAL(name), *last_nul = zend_memrchr(text, '\0', ZSTR_LEN(name));

		text = !text[0] && last_nul ? last_nul + 1 : text;
		*recent =
			(struct recent_name){name, add_string(walk, escape_cut(slice_of(text), LONGEST_NAME_BYTES))};
	}
	return recent->number;
}

/* A destructor may take the snapshot while a variable still points to the value that is being freed. */
static bool is_whole_object(const zend_object *object)
{
	return object->handle < EG(objects_store).top &&
		EG(objects_store).object_buckets[object->handle] == object &&
		!(OBJ_FLAGS(object) & IS_OBJ_FREE_CALLED);
}

bool heap_walk_wants(const zval *value)
{
	/* Some get_gc() handlers list a part that has not been made. */
	if (!Z_REFCOUNTED_P(value) || !Z_COUNTED_P(value)) {
		return false;
	}

	const zend_refcounted *counted = Z_COUNTED_P(value);
	switch (Z_TYPE_P(value)) {
		case IS_OBJECT:
			return is_whole_object(Z_OBJ_P(value));
		case IS_STRING:
		case IS_ARRAY:
		case IS_RESOURCE:
			return GC_TYPE(counted) == Z_TYPE_P(value) &&
				!(GC_FLAGS(counted) & (GC_PERSISTENT | GC_IMMUTABLE)) && Z_ARR_P(value) != &EG(symbol_table);
		case IS_REFERENCE:
			return GC_TYPE(counted) == IS_REFERENCE && GC_REFCOUNT(counted);
		default:
			return false;
	}
}

static uint32_t add_node(heap_walk *walk, uintptr_t address)
{
	walk->has_failed |= walk->addresses.count == MOST_NODES || !VECTOR_PUSH(&walk->addresses, address);
	return walk->has_failed ? HEAP_ROOT : walk->addresses.count - 1;
}

static uint32_t node_of(heap_walk *walk, zend_refcounted *value)
{
	if (GC_TYPE(value) == IS_OBJECT) {
		object_mark *mark = heap_walk_mark(walk, (zend_object *) value);

		mark->node = mark->node ? mark->node : add_node(walk, (uintptr_t) value);
		return mark->node;
	}
	/* Most values have one holder, and so will not be looked for again. The collector lowers the counts of
	 * those that it has marked. */
	if (GC_REFCOUNT(value) == 1 && !GC_INFO(value) && GC_TYPE(value) != IS_REFERENCE) {
		return add_node(walk, (uintptr_t) value);
	}

	hash_probe probe = hash_index_probe(&walk->shared, hash_pair((uintptr_t) value, 0));
	uint32_t node;
	while (hash_probe_next(&probe, &node)) {
		if (heap_walk_value(walk, node) == value) {
			return node;
		}
	}
	node = add_node(walk, (uintptr_t) value);
	walk->has_failed |= !hash_probe_add(&walk->shared, &probe, node);
	return node;
}

static void add_edge(heap_walk *walk, heap_edge_type type, uint32_t name, uint32_t to)
{
	heap_edge edge = {to, MIN(name, HEAP_MOST_EDGE_NAME), type};

	walk->has_failed |= !VECTOR_PUSH(&walk->graph.edges, edge);
}

void heap_walk_link(heap_walk *walk, heap_edge_type type, uint32_t name, const zval *value)
{
	if (heap_walk_wants(value) && !walk->has_failed) {
		add_edge(walk, type, name, node_of(walk, Z_COUNTED_P(value)));
	}
}

void heap_walk_link_part(heap_walk *walk, const char *name, const zval *value)
{
	if (heap_walk_wants(value)) {
		heap_walk_link(walk, HEAP_EDGE_INTERNAL, heap_walk_text(walk, name), value);
	}
}

void heap_walk_link_group(heap_walk *walk, uint32_t name, heap_group group)
{
	add_edge(walk, HEAP_EDGE_PROPERTY, name, add_node(walk, group));
}

/* These are PHP's own copies, which the program cannot change, so max_input_nesting_level bounds the depth.
 */
static void note_sent_keys(heap_walk *walk, const zval *input)
{
	const zend_string *key;
	const zval *value;

	if (Z_TYPE_P(input) != IS_ARRAY) {
		return;
	}
	ZEND_HASH_FOREACH_STR_KEY_VAL (Z_ARRVAL_P(input), key, value) {
		walk->has_failed |=
			key && string_set_add(&walk->sent_keys, (slice){ZSTR_VAL(key), ZSTR_LEN(key)}) == STRING_NONE;
		note_sent_keys(walk, value);
	}
	ZEND_HASH_FOREACH_END();
}

/* An interned text all but always comes from the source. Without opcache, though, PHP also interns the keys
 * that a client sends, and the keys of a constant array are mere copies of the interned ones. */
bool heap_walk_is_from_source(const heap_walk *walk, zend_string *key)
{
	if (ZSTR_IS_INTERNED(key) && (GC_FLAGS(key) & IS_STR_PERMANENT)) {
		return true;
	}
	return (ZSTR_IS_INTERNED(key) || zend_hash_exists(&CG(interned_strings), key)) &&
		string_set_find(&walk->sent_keys, (slice){ZSTR_VAL(key), ZSTR_LEN(key)}) == STRING_NONE;
}

/* An indirect entry is not counted, so it is skipped: it belongs to an object's slot. */
void heap_walk_link_table(heap_walk *walk, HashTable *table)
{
	uint32_t position = 0;
	zend_string *key;
	zval *value, key_value;

	ZEND_HASH_FOREACH_STR_KEY_VAL (table, key, value) {
		if (key && Z_REFCOUNTED_P(value) && heap_walk_is_from_source(walk, key)) {
			heap_walk_link(walk, HEAP_EDGE_PROPERTY, heap_walk_name(walk, key), value);
		} else {
			heap_walk_link(walk, HEAP_EDGE_ELEMENT, position, value);
		}
		if (key) {
			ZVAL_STR(&key_value, key);
			heap_walk_link_part(walk, "keys", &key_value);
		}
		position++;
	}
	ZEND_HASH_FOREACH_END();
}

static void expand(heap_walk *walk, uint32_t node)
{
	zend_refcounted *value = heap_walk_value(walk, node);

	switch (value ? GC_TYPE(value) : IS_UNDEF) {
		case IS_UNDEF:
			heap_link_roots(walk, heap_walk_group(walk, node));
			break;
		case IS_ARRAY:
			heap_walk_link_table(walk, (HashTable *) value);
			break;
		case IS_OBJECT:
			heap_link_object_contents(walk, (zend_object *) value);
			break;
		case IS_RESOURCE:
			heap_link_resource_contents(walk, (zend_resource *) value);
			break;
		case IS_REFERENCE:
			heap_walk_link(walk, HEAP_EDGE_HIDDEN, 0, &((zend_reference *) value)->val);
			break;
		default:
			break;
	}
}

static void end_node(heap_walk *walk)
{
	walk->has_failed |= !VECTOR_PUSH(&walk->graph.edge_ends, walk->graph.edges.count);
}

static void expand_all(heap_walk *walk)
{
	while (heap_node_count(&walk->graph) < walk->addresses.count && !walk->has_failed) {
		expand(walk, heap_node_count(&walk->graph));
		end_node(walk);
	}
}

static void add_rest_of_store(heap_walk *walk)
{
	walk->first_unreached = walk->addresses.count;
	for (uint32_t handle = 1; handle < EG(objects_store).top; handle++) {
		zend_object *object = EG(objects_store).object_buckets[handle];

		if (IS_OBJ_VALID(object) && is_whole_object(object)) {
			node_of(walk, (zend_refcounted *) object);
		}
	}
	expand_all(walk);
}

/* The root has an edge for each group, in their order. */
static void start_late_group(heap_walk *walk, heap_group group)
{
	heap_edges_start(&walk->graph, HEAP_ROOT)[group - 1].to = add_node(walk, group);
}

bool heap_walk_run(heap_walk *walk, bool is_at_memory_limit)
{
	*walk = (heap_walk){
		.graph = HEAP_GRAPH,
		.strings = STRING_SET,
		.sent_keys = STRING_SET,
		.addresses = VECTOR_OF(uintptr_t),
		.objects = VECTOR_OF(object_mark),
		.first_unreached = UINT32_MAX,
	};
	walk->graph.is_at_memory_limit = is_at_memory_limit;
	walk->has_failed = !vector_extend_zeroed(&walk->objects, EG(objects_store).top);
	for (int i = 0; i <= TRACK_VARS_FILES && request_is_web(); i++) {
		note_sent_keys(walk, &PG(http_globals)[i]);
	}
	heap_walk_text(walk, "");
	add_node(walk, GROUP_ROOT);
	for (heap_group group = GROUP_GLOBALS; group <= GROUP_GARBAGE; group++) {
		add_edge(walk, HEAP_EDGE_ELEMENT, group, group < GROUP_UNNAMED ? add_node(walk, group) : HEAP_ROOT);
	}
	end_node(walk);
	expand_all(walk);
	if (walk->has_failed) {
		return false;
	}

	heap_unreached unreached = {0};
	add_rest_of_store(walk);
	if (!walk->has_failed && heap_unreached_open(&unreached, walk)) {
		start_late_group(walk, GROUP_UNNAMED);
		heap_unreached_link_held(&unreached, walk);
		end_node(walk);
		start_late_group(walk, GROUP_GARBAGE);
		heap_unreached_link_garbage(&unreached, walk);
		end_node(walk);
	}
	heap_unreached_close(&unreached);
	return !walk->has_failed;
}

void heap_walk_free(heap_walk *walk)
{
	heap_graph_free(&walk->graph);
	string_set_free(&walk->strings);
	string_set_free(&walk->sent_keys);
	vector_free(&walk->addresses);
	vector_free(&walk->objects);
	hash_index_free(&walk->shared);
	pages_free(walk->gc_buffer, walk->gc_buffer_bytes);
}
