#include "ext/zend/stack_top.h"

#include "ext/zend/frames.h"

#include "zend_closures.h"

#define MOST_OPLINES_SEARCHED 256
#define MOST_OBJECTS_SEARCHED 20000

static bool is_readable(const zend_execute_data *frame, memory_range readable)
{
	uintptr_t address = (uintptr_t) frame;

	return address >= (uintptr_t) readable.start && address < (uintptr_t) readable.end &&
		(uintptr_t) readable.end - address >= sizeof(*frame) && address % sizeof(void *) == 0;
}

void stack_top_copy(stack_top *seen, const zend_execute_data *top, memory_range readable)
{
	for (seen->depth = 0; top && seen->depth < STACK_TOP_DEPTH;) {
		const volatile zend_execute_data *frame = top;

		if (!is_readable(top, readable)) {
			seen->frames[seen->depth++] = (seen_frame){.address = top};
			return;
		}
		seen->frames[seen->depth++] = (seen_frame){top, frame->func, frame->opline};
		top = frame->prev_execute_data;
	}
}

/* The function that an opcode has remembered calling, if any. */
static const zend_function *cached_callee(const zend_op *opline, void **cache)
{
	switch (opline->opcode) {
		case ZEND_INIT_FCALL:
		case ZEND_INIT_FCALL_BY_NAME:
		case ZEND_INIT_NS_FCALL_BY_NAME:
			return cache[opline->result.num / sizeof(void *)];
		case ZEND_INIT_METHOD_CALL:
		case ZEND_INIT_STATIC_METHOD_CALL:
			return opline->op2_type == IS_CONST ? cache[opline->result.num / sizeof(void *) + 1] : NULL;
		case ZEND_NEW: {
			const zend_class_entry *class =
				opline->op1_type == IS_CONST ? cache[opline->op2.num / sizeof(void *)] : NULL;

			return class ? class->constructor : NULL;
		}
		default:
			return NULL;
	}
}

static bool is_cached_callee(
	const zend_function *candidate, const zend_function *caller, void **cache, const zend_op *call)
{
	if (!cache || !opline_lies_in(caller, call)) {
		return false;
	}
	for (ptrdiff_t back = 0; back <= call - caller->op_array.opcodes && back < MOST_OPLINES_SEARCHED;
		 back++) {
		if (cached_callee(call - back, cache) == candidate) {
			return true;
		}
	}
	return false;
}

static bool is_in_table(const zend_function *candidate, HashTable *functions)
{
	const zend_function *function;

	ZEND_HASH_FOREACH_PTR (functions, function) {
		if (function == candidate) {
			return true;
		}
	}
	ZEND_HASH_FOREACH_END();
	return false;
}

static bool is_built_in_method(const zend_function *candidate)
{
	zval *entry;

	ZEND_HASH_FOREACH_VAL (EG(class_table), entry) {
		zend_class_entry *class = Z_PTR_P(entry);

		/* The built-in classes come first. */
		if (class->type != ZEND_INTERNAL_CLASS) {
			break;
		}
		if (is_in_table(candidate, &class->function_table)) {
			return true;
		}
	}
	ZEND_HASH_FOREACH_END();
	return false;
}

static bool is_live_closure(const zend_function *candidate)
{
	for (uint32_t handle = 1; handle < MIN(EG(objects_store).top, MOST_OBJECTS_SEARCHED); handle++) {
		zend_object *object = EG(objects_store).object_buckets[handle];

		/* The address comes first, to spare a look at every object. */
		if (IS_OBJ_VALID(object) && zend_get_closure_method_def(object) == candidate) {
			return object->ce == zend_ce_closure && !(OBJ_FLAGS(object) & IS_OBJ_FREE_CALLED);
		}
	}
	return false;
}

bool stack_top_recognise(const zend_function *candidate, const zend_function *caller, void **cache,
	const zend_op *call, bool thorough)
{
	return candidate &&
		(is_cached_callee(candidate, caller, cache, call) ||
			(thorough &&
				(is_live_closure(candidate) || is_in_table(candidate, EG(function_table)) ||
					is_built_in_method(candidate))));
}
