/* Links what an object or a resource holds. */
#pragma once

#include "ext/capture/heap/walk.h"

void heap_link_object_contents(heap_walk *walk, zend_object *object);
void heap_link_resource_contents(heap_walk *walk, const zend_resource *resource);

/* When memory runs out, a built-in object that no variable has yet may lack even its handlers. */
bool heap_object_may_be_half_made(const heap_walk *walk, const zend_object *object);

/* Its table of dynamic properties, unless it has none or shares it with an array. */
static inline HashTable *heap_own_properties(const zend_object *object)
{
	HashTable *table = object->properties;

	return table && GC_REFCOUNT(table) == 1 && GC_TYPE(table) == IS_ARRAY ? table : NULL;
}

/* The table that an SplObjectStorage or a WeakMap begins with. NULL for any other object. */
HashTable *heap_embedded_table(const zend_object *object);

/* NULL unless it is a stream that is open and lies in PHP's heap. */
php_stream *heap_stream_of(const zend_resource *resource);
