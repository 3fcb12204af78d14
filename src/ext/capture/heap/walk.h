/* Finds all that the program holds, breadth first, without running its code or touching PHP's heap.
 *
 * A node is the address of a counted value. Nodes are expanded in the order of their numbers, so the list of
 * them is also the queue, and an edge always belongs to the node that is being expanded. Nothing else may run
 * on this thread until heap_walk_free(). */
#pragma once

#include "ext/zend/compat.h"
#include "format/heap_graph.h"

/* The nodes that stand for no value. They take the place of an address. */
typedef enum {
	GROUP_ROOT,
	GROUP_GLOBALS,
	GROUP_STATICS,
	GROUP_STACK,
	GROUP_HANDLERS,
	GROUP_UNNAMED,
	GROUP_GARBAGE,
	GROUP_OUTPUT,
	GROUP_COUNT
} heap_group;

typedef struct heap_walk {
	heap_graph graph;
	string_set strings;
	/* A uintptr_t for each node. */
	vector addresses;
	/* By handle: an object_mark. */
	vector objects;
	/* The other nodes that can be reached twice. */
	hash_index shared;
	/* The names of the request's parameters, cookies and headers. */
	string_set sent_keys;
	/* The last name for each hash of its address. */
	struct recent_name {
		const zend_string *text;
		uint32_t number;
	} recent_names[256];
	/* The nodes from this one on are not reached from a root. */
	uint32_t first_unreached;
	/* Our own memory has run out. All further steps do nothing. */
	bool has_failed;
	/* See gc_handler.c. */
	zval *gc_buffer;
	size_t gc_buffer_bytes;
	HashTable gc_properties;
} heap_walk;

typedef struct object_mark {
	/* 0 until it has been seen. */
	uint32_t node : 31;
	/* One of its built-in methods is under way, perhaps halfway through a change. */
	uint32_t is_busy : 1;
} object_mark;

/* Fills the edges. False if memory has run out. Either way, heap_walk_free() must follow. */
bool heap_walk_run(heap_walk *walk, bool is_at_memory_limit);
void heap_walk_free(heap_walk *walk);

/* NULL for a group. */
static inline zend_refcounted *heap_walk_value(const heap_walk *walk, uint32_t node)
{
	uintptr_t address = VECTOR_ITEMS(&walk->addresses, uintptr_t)[node];

	return address < GROUP_COUNT ? NULL : (zend_refcounted *) address;
}

static inline heap_group heap_walk_group(const heap_walk *walk, uint32_t node)
{
	return (heap_group) VECTOR_ITEMS(&walk->addresses, uintptr_t)[node];
}

static inline object_mark *heap_walk_mark(const heap_walk *walk, const zend_object *object)
{
	return &VECTOR_ITEMS(&walk->objects, object_mark)[object->handle];
}

/* The rest is for the files that find edges. */

/* These give a string's number. The second is for the name of a class, a property or a key. */
uint32_t heap_walk_text(heap_walk *walk, const char *text);
uint32_t heap_walk_name(heap_walk *walk, const zend_string *name);

/* Whether a key, or the name of a variable, may be shown. Any other may be a secret. */
bool heap_walk_is_from_source(const heap_walk *walk, zend_string *key);

/* Whether a value would be a node. Interned strings, opcache's arrays and what is being freed would not. */
bool heap_walk_wants(const zval *value);

/* These add an edge if the value is wanted. `name` is a string's number or a position, as `type` says. */
void heap_walk_link(heap_walk *walk, heap_edge_type type, uint32_t name, const zval *value);
void heap_walk_link_part(heap_walk *walk, const char *name, const zval *value);
void heap_walk_link_group(heap_walk *walk, uint32_t name, heap_group group);

/* Links the entries of an array, or the dynamic properties of an object. */
void heap_walk_link_table(heap_walk *walk, HashTable *table);

/* For the functions above. It lasts as long as the block in which it is written. */
#define OBJECT_VALUE(object) (&(const zval){.value.obj = (object), .u1.type_info = IS_OBJECT_EX})
