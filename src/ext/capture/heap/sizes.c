#include "ext/capture/heap/sizes.h"

#include "ext/capture/heap/object_contents.h"
#include "ext/capture/heap/variables.h"
#include "ext/hooks/heap.h"

#include "ext/date/php_date.h"
#include "ext/spl/spl_dllist.h"
#include "ext/spl/spl_fixedarray.h"
#include "ext/spl/spl_heap.h"
#include "ext/spl/spl_observer.h"
#include "zend_closures.h"

static bool has_data(const HashTable *table)
{
	return !(HT_FLAGS(table) & HASH_FLAG_UNINITIALIZED) && !(GC_FLAGS(table) & IS_ARRAY_PERSISTENT);
}

static uint64_t data_bytes(const HashTable *table)
{
	if (!has_data(table)) {
		return 0;
	}
	return heap_block_bytes(
		HT_GET_DATA_ADDR(table), HT_IS_PACKED(table) ? HT_PACKED_SIZE(table) : HT_SIZE(table));
}

static uint64_t table_bytes(const HashTable *table)
{
	return table && !(GC_FLAGS(table) & GC_IMMUTABLE)
		? heap_block_bytes(table, sizeof(*table)) + data_bytes(table)
		: 0;
}

/* Calls the built-in count() itself: the object's handler would call a subclass's. */
static uint64_t count_elements(zend_object *object, const zend_class_entry *base)
{
	zend_execute_data frame = {.func = zend_hash_str_find_ptr(&base->function_table, ZEND_STRL("count"))};
	zval count;

	ZVAL_OBJ(&frame.This, object);
	ZVAL_LONG(&count, 0);
	frame.func->internal_function.handler(&frame, &count);
	return Z_TYPE(count) == IS_LONG ? (uint64_t) Z_LVAL(count) : 0;
}

/* SPL keeps its elements in blocks that it shows to nobody, so these are worked out from the count. */
static uint64_t spl_storage_bytes(zend_object *object)
{
	const struct {
		const zend_class_entry *base;
		uint32_t element_bytes;
		/* 0 unless it grows by doubling. */
		uint32_t first_capacity;
	} containers[] = {
		{spl_ce_SplDoublyLinkedList, 2 * sizeof(void *) + sizeof(zval), 0},
		{spl_ce_SplFixedArray, sizeof(zval), 0},
		{spl_ce_SplHeap, sizeof(zval), 64},
		{spl_ce_SplPriorityQueue, 2 * sizeof(zval), 64},
	};

	for (size_t i = 0; i < sizeof(containers) / sizeof(*containers); i++) {
		if (instanceof_function(object->ce, containers[i].base)) {
			uint64_t count = count_elements(object, containers[i].base),
					 capacity = containers[i].first_capacity;

			while (capacity && capacity < count) {
				capacity *= 2;
			}
			return MAX(count, capacity) * containers[i].element_bytes;
		}
	}
	return 0;
}

static uint64_t closure_bytes(const zend_function *function)
{
	bool has_own_cache =
		ZEND_USER_CODE(function->type) && (function->common.fn_flags & ZEND_ACC_HEAP_RT_CACHE);

	return table_bytes(heap_static_variables(function)) + (has_own_cache ? function->op_array.cache_size : 0);
}

static uint64_t generator_frame_bytes(const zend_execute_data *frame)
{
	const zend_op_array *code = frame ? &frame->func->op_array : NULL;

	return code ? heap_block_bytes(frame, (ZEND_CALL_FRAME_SLOT + code->last_var + code->T) * sizeof(zval))
				: 0;
}

static uint64_t built_in_part_bytes(zend_object *object)
{
	const HashTable *table = heap_embedded_table(object);

	if (table) {
		bool boxes_entries = instanceof_function(object->ce, spl_ce_SplObjectStorage);

		return data_bytes(table) +
			(boxes_entries ? (uint64_t) table->nNumOfElements * (sizeof(void *) + sizeof(zval)) : 0);
	}
	if (object->ce == zend_ce_closure) {
		return closure_bytes(zend_get_closure_method_def(object));
	}
	if (object->ce == zend_ce_generator) {
		return generator_frame_bytes(((zend_generator *) object)->execute_data);
	}
	if (object->ce == zend_ce_fiber) {
		zend_fiber_status status = ((zend_fiber *) object)->context.status;

		return status == ZEND_FIBER_STATUS_INIT || status == ZEND_FIBER_STATUS_DEAD
			? 0
			: ZEND_FIBER_VM_STACK_SIZE;
	}
	if (instanceof_function(object->ce, php_date_get_date_ce()) ||
		instanceof_function(object->ce, php_date_get_immutable_ce())) {
		return php_date_obj_from_obj(object)->time ? ZEND_MM_ALIGNED_SIZE_EX(sizeof(timelib_time), 32) : 0;
	}
	if (instanceof_function(object->ce, php_date_get_interval_ce())) {
		return php_interval_obj_from_obj(object)->diff ? ZEND_MM_ALIGNED_SIZE_EX(sizeof(timelib_rel_time), 16)
													   : 0;
	}
	return spl_storage_bytes(object);
}

static uint64_t object_bytes(const heap_walk *walk, zend_object *object)
{
	size_t plain_bytes = sizeof(*object) + zend_object_properties_size(object->ce);

	if (heap_object_may_be_half_made(walk, object)) {
		return plain_bytes;
	}
	return heap_block_bytes(
			   heap_main_block(walk, (zend_refcounted *) object), object->handlers->offset + plain_bytes) +
		table_bytes(heap_own_properties(object)) +
		(object->handlers == &std_object_handlers ? 0 : built_in_part_bytes(object));
}

static uint64_t resource_bytes(const zend_resource *resource)
{
	const php_stream *stream = heap_stream_of(resource);

	return sizeof(*resource) + (stream ? heap_block_bytes(stream, sizeof(*stream)) + stream->readbuflen : 0);
}

static uint64_t output_bytes(void)
{
	php_output_handler **handlers = zend_stack_base(&OG(handlers));
	uint64_t bytes = 0;

	for (int i = 0; i < zend_stack_count(&OG(handlers)); i++) {
		bytes += handlers[i]->buffer.size;
	}
	return bytes;
}

uint64_t heap_size_of_node(const heap_walk *walk, uint32_t node)
{
	zend_refcounted *value = heap_walk_value(walk, node);

	switch (value ? GC_TYPE(value) : IS_UNDEF) {
		case IS_STRING:
			return heap_block_bytes(value, _ZSTR_STRUCT_SIZE(ZSTR_LEN((zend_string *) value)));
		case IS_ARRAY:
			return table_bytes((HashTable *) value);
		case IS_OBJECT:
			return object_bytes(walk, (zend_object *) value);
		case IS_RESOURCE:
			return resource_bytes((zend_resource *) value);
		case IS_REFERENCE:
			return heap_block_bytes(value, sizeof(zend_reference));
		default:
			return heap_walk_group(walk, node) == GROUP_OUTPUT ? output_bytes() : 0;
	}
}

const void *heap_main_block(const heap_walk *walk, const zend_refcounted *value)
{
	if (GC_TYPE(value) == IS_OBJECT && !heap_object_may_be_half_made(walk, (const zend_object *) value)) {
		return (const char *) value - ((const zend_object *) value)->handlers->offset;
	}
	if (GC_TYPE(value) == IS_ARRAY && has_data((const HashTable *) value)) {
		return HT_GET_DATA_ADDR((const HashTable *) value);
	}
	return value;
}
