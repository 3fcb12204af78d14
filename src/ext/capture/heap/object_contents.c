#include "ext/capture/heap/object_contents.h"

#include "ext/capture/heap/gc_handler.h"
#include "ext/capture/heap/variables.h"

#include "ext/spl/spl_observer.h"
#include "ext/standard/file.h"
#include "php_memory_streams.h"
#include "zend_closures.h"

/* An entry of an SplObjectStorage, which installs no header for it. */
typedef struct stored_object {
	zend_object *object;
	zval data;
} stored_object;

static void link_properties(heap_walk *walk, zend_object *object)
{
	const zend_class_entry *type = object->ce;
	zval shared;

	for (int slot = 0; slot < type->default_properties_count; slot++) {
		const zval *value = &object->properties_table[slot];

		if (Z_REFCOUNTED_P(value)) {
			const zend_property_info *property =
				type->properties_info_table ? type->properties_info_table[slot] : NULL;

			heap_walk_link(
				walk, HEAP_EDGE_PROPERTY, property ? heap_walk_name(walk, property->name) : 0, value);
		}
	}
	if (heap_own_properties(object)) {
		heap_walk_link_table(walk, object->properties);
	} else if (object->properties) {
		ZVAL_ARR(&shared, object->properties);
		heap_walk_link_part(walk, "properties", &shared);
	}
}

static void link_closure(heap_walk *walk, zend_object *object)
{
	zend_object *bound = compat_closure_this(object);

	if (bound) {
		heap_link_in_scope(&(heap_scope){walk, HEAP_EDGE_VARIABLE, "", NULL}, "$this", OBJECT_VALUE(bound));
	}
	heap_link_static_variables(
		&(heap_scope){walk, HEAP_EDGE_VARIABLE, "use ", NULL}, zend_get_closure_method_def(object));
}

/* A running one has its frame on a stack, and may be between freeing its value and setting the next. */
static void link_generator(heap_walk *walk, const zend_generator *generator)
{
	if (generator->flags & ZEND_GENERATOR_CURRENTLY_RUNNING) {
		return;
	}
	if (generator->execute_data) {
		heap_link_generator_frame(walk, generator);
		heap_walk_link_part(walk, "yield from", &generator->values);
	}
	if (generator->node.parent) {
		heap_walk_link_part(walk, "yield from", OBJECT_VALUE(&generator->node.parent->std));
	}
	heap_walk_link_part(walk, "current", &generator->value);
	heap_walk_link_part(walk, "key", &generator->key);
	heap_walk_link_part(walk, "return", &generator->retval);
}

/* One that waits for another fiber is a part of the running stack. */
static void link_fiber(heap_walk *walk, const zend_fiber *fiber)
{
	if (fiber->context.status == ZEND_FIBER_STATUS_SUSPENDED && !fiber->caller) {
		heap_link_stack(walk, HEAP_EDGE_VARIABLE, fiber->execute_data);
	}
	heap_walk_link_part(walk, "callback", &fiber->fci.function_name);
	heap_walk_link_part(walk, "return", &fiber->result);
}

/* Its get_gc() crashes on the entry that was being made when memory ran out, and this is where it runs out.
 */
static void link_object_storage(heap_walk *walk, HashTable *table)
{
	uint32_t position = 0;
	const zval *entry;

	ZEND_HASH_FOREACH_VAL (table, entry) {
		const stored_object *stored = Z_TYPE_P(entry) == IS_PTR ? Z_PTR_P(entry) : NULL;

		if (stored) {
			heap_walk_link(walk, HEAP_EDGE_ELEMENT, position, OBJECT_VALUE(stored->object));
			heap_walk_link(walk, HEAP_EDGE_ELEMENT, position++, &stored->data);
		}
	}
	ZEND_HASH_FOREACH_END();
}

HashTable *heap_embedded_table(const zend_object *object)
{
	if ((size_t) object->handlers->offset < sizeof(HashTable) ||
		!(zend_string_equals_literal(object->ce->name, "WeakMap") ||
			instanceof_function(object->ce, spl_ce_SplObjectStorage))) {
		return NULL;
	}

	HashTable *table = (HashTable *) ((char *) object - object->handlers->offset);
	return GC_TYPE(table) == IS_ARRAY ? table : NULL;
}

/* A fatal error leaves everything as it stood, and shutdown functions run after it. */
static bool was_cut_short(const heap_walk *walk)
{
	return walk->graph.is_at_memory_limit || CG(unclean_shutdown);
}

/* Containers allocate before they change. Others, such as RecursiveIteratorIterator, may not. */
static bool may_be_in_mid_change(const heap_walk *walk, const zend_object *object)
{
	return heap_walk_mark(walk, object)->is_busy ||
		(was_cut_short(walk) && object->ce->create_object && !object->handlers->count_elements);
}

/* A closure is whole before it allocates anything. */
bool heap_object_may_be_half_made(const heap_walk *walk, const zend_object *object)
{
	return was_cut_short(walk) && heap_walk_mark(walk, object)->node >= walk->first_unreached &&
		object->ce->create_object && object->ce != zend_ce_closure;
}

void heap_link_object_contents(heap_walk *walk, zend_object *object)
{
	/* Its handler lists the properties too. */
	if (compat_object_is_lazy(object)) {
		heap_link_by_gc_handler(walk, object);
		return;
	}
	link_properties(walk, object);
	if (heap_object_may_be_half_made(walk, object)) {
		return;
	}
	if (object->ce == zend_ce_closure) {
		link_closure(walk, object);
	} else if (object->ce == zend_ce_generator) {
		link_generator(walk, (zend_generator *) object);
	} else if (object->ce == zend_ce_fiber) {
		link_fiber(walk, (zend_fiber *) object);
	} else if (instanceof_function(object->ce, spl_ce_SplObjectStorage) && heap_embedded_table(object)) {
		link_object_storage(walk, heap_embedded_table(object));
	} else if (object->handlers->get_gc != zend_std_get_gc && !may_be_in_mid_change(walk, object)) {
		heap_link_by_gc_handler(walk, object);
	}
}

php_stream *heap_stream_of(const zend_resource *resource)
{
	php_stream *stream = resource->type == php_file_le_stream() ? resource->ptr : NULL;

	return stream && !stream->in_free && !stream->is_persistent ? stream : NULL;
}

void heap_link_resource_contents(heap_walk *walk, const zend_resource *resource)
{
	php_stream *stream = heap_stream_of(resource);
	zval contents;

	if (!stream) {
		return;
	}
	heap_walk_link_part(walk, "wrapper", &stream->wrapperdata);
	if (php_stream_is(stream, PHP_STREAM_IS_TEMP)) {
		/* The private part of php://temp begins with the stream that it writes to. */
		php_stream *inner = *(php_stream **) stream->abstract;

		stream = inner && inner->enclosing_stream == stream ? inner : stream;
	}
	if (php_stream_is(stream, PHP_STREAM_IS_MEMORY)) {
		ZVAL_STR(&contents, php_stream_memory_get_buffer(stream));
		heap_walk_link_part(walk, "contents", &contents);
	}
}
