#include "ext/capture/heap/snapshot.h"

#include "ext/capture/heap/origins.h"
#include "ext/capture/heap/overhead.h"
#include "ext/capture/heap/sizes.h"
#include "ext/capture/heap/variables.h"

#include "zend_closures.h"

static const char *const group_names[GROUP_COUNT] = {
	[GROUP_ROOT] = "",
	[GROUP_GLOBALS] = HEAP_GLOBALS_NAME,
	[GROUP_STATICS] = HEAP_STATICS_NAME,
	[GROUP_STACK] = "(stack)",
	[GROUP_HANDLERS] = "(handlers)",
	[GROUP_UNNAMED] = "(held by PHP)",
	[GROUP_GARBAGE] = HEAP_GARBAGE_NAME,
	[GROUP_OUTPUT] = "(output buffers)",
};

static heap_node named(heap_walk *walk, heap_node_type type, const char *name)
{
	return (heap_node){.type = type, .name = heap_walk_text(walk, name)};
}

static heap_node name_object(heap_walk *walk, zend_object *object)
{
	char buffer[256];

	if (object->ce != zend_ce_closure) {
		return (heap_node){.type = HEAP_NODE_OBJECT, .name = heap_walk_name(walk, object->ce->name)};
	}

	text name = TEXT_IN(buffer);
	heap_spell_function(&name, zend_get_closure_method_def(object));
	return named(walk, HEAP_NODE_CLOSURE, buffer);
}

/* DevTools gives no distance to what only synthetic nodes lead to, so the groups are not of that type. */
static heap_node name_node(heap_walk *walk, uint32_t number)
{
	zend_refcounted *value = heap_walk_value(walk, number);

	switch (value ? GC_TYPE(value) : IS_UNDEF) {
		case IS_OBJECT:
			return name_object(walk, (zend_object *) value);
		case IS_STRING:
			return named(walk, HEAP_NODE_STRING, "string");
		case IS_ARRAY:
			return named(walk, HEAP_NODE_OBJECT, HEAP_ARRAY_NAME);
		case IS_RESOURCE:
			return named(walk, HEAP_NODE_NATIVE, "resource");
		case IS_REFERENCE:
			return named(walk, HEAP_NODE_NATIVE, HEAP_REFERENCE_NAME);
		default:
			return named(walk, number == HEAP_ROOT ? HEAP_NODE_SYNTHETIC : HEAP_NODE_NATIVE,
				group_names[heap_walk_group(walk, number)]);
	}
}

/* An object's id is odd and follows from its handle, so it is the same in the next snapshot. */
static bool describe(void *context, uint32_t number, heap_node *node, uint64_t *id)
{
	heap_snapshot *self = context;
	const zend_refcounted *value = heap_walk_value(&self->walk, number);

	*node = name_node(&self->walk, number);
	node->bytes = heap_size_of_node(&self->walk, number);
	node->call = self->calls.count ? VECTOR_ITEMS(&self->calls, uint32_t)[number] : 0;
	*id = value && GC_TYPE(value) == IS_OBJECT ? UINT64_C(2) * ((const zend_object *) value)->handle + 1
											   : UINT64_C(2) * number + 2;
	return !self->walk.has_failed;
}

bool heap_snapshot_take(heap_snapshot *self, bool is_at_memory_limit)
{
	self->source = (heap_source){&self->walk.graph, &self->walk.strings, describe, self};
	self->calls = VECTOR_OF(uint32_t);
	if (!heap_walk_run(&self->walk, is_at_memory_limit)) {
		return false;
	}
	heap_measure_totals(self->walk.graph.totals);
	return heap_find_origins(&self->walk, &self->calls);
}

void heap_snapshot_free(heap_snapshot *self)
{
	heap_walk_free(&self->walk);
	vector_free(&self->calls);
}
