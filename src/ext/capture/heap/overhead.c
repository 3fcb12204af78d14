#include "ext/capture/heap/overhead.h"

#include "ext/zend/compat.h"

/* Of a block, on average, when it is rounded up to the allocator's sizes. */
#define ROUNDED(bytes) ((uint64_t) (bytes) + (uint64_t) (bytes) / 8)

static uint64_t slots_bytes(const HashTable *table)
{
	if ((HT_FLAGS(table) & HASH_FLAG_UNINITIALIZED) || (GC_FLAGS(table) & IS_ARRAY_PERSISTENT)) {
		return 0;
	}
	return HT_IS_PACKED(table) ? HT_PACKED_SIZE(table) : HT_SIZE(table);
}

static uint64_t body_bytes(const zend_op_array *code)
{
	return ROUNDED(code->last * sizeof(zend_op) + code->last_literal * sizeof(zval) +
		code->last_var * sizeof(void *) + code->num_args * sizeof(zend_arg_info) +
		code->last_live_range * sizeof(zend_live_range) +
		(code->doc_comment ? _ZSTR_STRUCT_SIZE(ZSTR_LEN(code->doc_comment)) : 0));
}

/* Code that lies in opcache has no count. A trait's methods share their bodies with its users'. */
static uint64_t functions_bytes(HashTable *functions, const zend_class_entry *owner)
{
	const zend_op_array *code;
	uint64_t bytes = 0;

	ZEND_HASH_MAP_FOREACH_PTR (functions, code) {
		if (code->type == ZEND_USER_FUNCTION && code->refcount && code->scope == owner &&
			(code->fn_flags & (ZEND_ACC_DONE_PASS_TWO | ZEND_ACC_TRAIT_CLONE)) == ZEND_ACC_DONE_PASS_TWO) {
			bytes += body_bytes(code);
			for (uint32_t i = 0; i < code->num_dynamic_func_defs; i++) {
				bytes += body_bytes(code->dynamic_func_defs[i]);
			}
		}
	}
	ZEND_HASH_FOREACH_END();
	return bytes;
}

static uint64_t code_bytes(void)
{
	uint64_t bytes = functions_bytes(EG(function_table), NULL) + slots_bytes(&CG(interned_strings));
	const zend_string *name;
	const zval *entry;

	for (const zend_arena *arena = CG(arena); arena; arena = arena->prev) {
		bytes += (uint64_t) (arena->end - (const char *) arena);
	}
	ZEND_HASH_MAP_FOREACH_STR_KEY (&CG(interned_strings), name) {
		bytes += ROUNDED(ZEND_MM_ALIGNED_SIZE(_ZSTR_STRUCT_SIZE(ZSTR_LEN(name))));
	}
	ZEND_HASH_FOREACH_END();
	ZEND_HASH_MAP_FOREACH_VAL (EG(class_table), entry) {
		zend_class_entry *type = Z_PTR_P(entry);

		if (Z_TYPE_P(entry) != IS_ALIAS_PTR && type->type == ZEND_USER_CLASS &&
			!(type->ce_flags & (ZEND_ACC_IMMUTABLE | ZEND_ACC_CACHED))) {
			bytes += functions_bytes(&type->function_table, type) + slots_bytes(&type->function_table) +
				slots_bytes(&type->properties_info) + slots_bytes(&type->constants_table);
		}
	}
	ZEND_HASH_FOREACH_END();
	return bytes;
}

static uint64_t engine_bytes(void)
{
	uint64_t bytes = EG(objects_store).size * sizeof(zend_object *) + slots_bytes(&EG(symbol_table)) +
		slots_bytes(&EG(included_files)) + slots_bytes(&EG(regular_list)) + slots_bytes(&EG(weakrefs)) +
		(uint64_t) (EG(get_gc_buffer).end - EG(get_gc_buffer).start) * sizeof(zval);

	for (zend_vm_stack page = EG(vm_stack); page; page = page->prev) {
		bytes += (uint64_t) ((const char *) page->end - (const char *) page);
	}
	return bytes;
}

void heap_measure_totals(uint64_t totals[HEAP_TOTAL_COUNT])
{
	totals[HEAP_USED] = zend_memory_usage(false);
	totals[HEAP_CODE] = code_bytes();
	totals[HEAP_ENGINE] = engine_bytes();
}
