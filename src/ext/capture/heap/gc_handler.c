/* A get_gc() handler allocates in two ways. It builds the object's table of properties if there is none, so
 * the object is lent an empty one. And it grows the engine's buffer, so that is replaced by ours, whose
 * growth we catch by standing in for the allocator. Whatever else a handler asks of the allocator is passed
 * on. */
#include "ext/capture/heap/gc_handler.h"

#include "base/pages.h"

#include "ext/spl/spl_array.h"

#include <setjmp.h>

#define FIRST_BUFFER_BYTES ((size_t) 64 * 1024)

typedef struct loan {
	heap_walk *walk;
	heap_handlers engine;
	heap_handlers ours;
	jmp_buf failure;
} loan;

typedef struct gc_answer {
	zval *values;
	int count;
	HashTable *table;
} gc_answer;

ZEND_TLS loan *current;

#define PASSED_ON(statement) \
	do { \
		compat_set_heap_handlers(zend_mm_get_heap(), current->engine); \
		statement; \
		compat_set_heap_handlers(zend_mm_get_heap(), current->ours); \
	} while (0)

static void *allocate(size_t bytes COMPAT_HEAP_DC)
{
	void *block;

	PASSED_ON(block = emalloc(bytes));
	return block;
}

static void release(void *block COMPAT_HEAP_DC)
{
	PASSED_ON(efree(block));
}

static void *resize(void *old, size_t bytes COMPAT_HEAP_DC)
{
	heap_walk *walk = current->walk;
	void *block;

	if (old != walk->gc_buffer) {
		PASSED_ON(block = erealloc(old, bytes));
		return block;
	}
	block = pages_grow(old, walk->gc_buffer_bytes, bytes);
	if (!block) {
		longjmp(current->failure, 1);
	}
	walk->gc_buffer_bytes = bytes;
	return walk->gc_buffer = block;
}

static bool call_handler(zend_object *object, gc_answer *answer)
{
	if (setjmp(current->failure)) {
		return false;
	}
	answer->table = object->handlers->get_gc(object, &answer->values, &answer->count);
	return true;
}

static bool ask(heap_walk *walk, zend_object *object, gc_answer *answer)
{
	zend_get_gc_buffer engine_buffer = EG(get_gc_buffer);
	loan lent = {.walk = walk, .engine = compat_get_heap_handlers(zend_mm_get_heap())};

	lent.ours = (heap_handlers){allocate, release, resize, lent.engine.collect, lent.engine.shut_down};
	current = &lent;
	EG(get_gc_buffer) = (zend_get_gc_buffer){
		.start = walk->gc_buffer,
		.cur = walk->gc_buffer,
		.end = walk->gc_buffer + walk->gc_buffer_bytes / sizeof(zval),
	};
	compat_set_heap_handlers(zend_mm_get_heap(), lent.ours);

	bool has_answered = call_handler(object, answer);
	compat_set_heap_handlers(zend_mm_get_heap(), lent.engine);
	EG(get_gc_buffer) = engine_buffer;
	current = NULL;
	return has_answered;
}

static bool wraps_array(const zend_object *object)
{
	return instanceof_function(object->ce, spl_ce_ArrayObject) ||
		instanceof_function(object->ce, spl_ce_ArrayIterator);
}

static void link_answer(heap_walk *walk, const zend_object *object, const gc_answer *answer)
{
	bool is_lazy = compat_object_is_lazy(object);
	const zval *value;

	for (int i = 0; i < answer->count && answer->values != object->properties_table; i++) {
		if (is_lazy || !object->handlers->count_elements) {
			heap_walk_link_part(walk, is_lazy ? "lazy" : "inner", &answer->values[i]);
		} else {
			heap_walk_link(walk, wraps_array(object) ? HEAP_EDGE_HIDDEN : HEAP_EDGE_ELEMENT, (uint32_t) i,
				&answer->values[i]);
		}
	}
	if (answer->table && (is_lazy || answer->table != object->properties)) {
		ZEND_HASH_FOREACH_VAL_IND (answer->table, value) {
			heap_walk_link_part(walk, is_lazy ? "lazy" : "inner", value);
		}
		ZEND_HASH_FOREACH_END();
	}
}

void heap_link_by_gc_handler(heap_walk *walk, zend_object *object)
{
	bool lends_properties = !object->properties && !compat_object_is_lazy(object);
	gc_answer answer = {0};
	HashTable *lent = &walk->gc_properties;

	if (!walk->gc_buffer) {
		walk->gc_buffer = pages_alloc(FIRST_BUFFER_BYTES);
		walk->gc_buffer_bytes = FIRST_BUFFER_BYTES;
	}
	if (lends_properties) {
		zend_hash_init(lent, 0, NULL, ZVAL_PTR_DTOR, false);
		object->properties = lent;
	}
	if (walk->gc_buffer && ask(walk, object, &answer)) {
		link_answer(walk, object, &answer);
	} else {
		walk->has_failed = true;
	}
	if (lends_properties) {
		object->properties = object->properties == lent ? NULL : object->properties;
		zend_hash_destroy(lent);
	}
}
