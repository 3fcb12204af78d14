/* Shows what the engine does between opcodes, {gc} and {compile}, beneath the function that set it off. */
#include "extension/capture/tracer_state.h"

static int (*next_collect)(void);
static zend_op_array *(*next_compile_file)(zend_file_handle *file, int type);
static zend_op_array *(*next_compile_string)(
	zend_string *source, const char *name, zend_compile_position position);
static zend_result (*next_post_startup)(void);

static int collect(void)
{
	bool entered = tracer_enter_engine_work(PSEUDO_GC);
	int count = next_collect();

	tracer_leave_engine_work(PSEUDO_GC, entered);
	return count;
}

static zend_op_array *compile_from_file(zend_file_handle *file, int type)
{
	bool entered = tracer_enter_engine_work(PSEUDO_COMPILE);
	zend_op_array *code = next_compile_file(file, type);

	tracer_leave_engine_work(PSEUDO_COMPILE, entered);
	return code;
}

static zend_op_array *compile_from_string(
	zend_string *source, const char *name, zend_compile_position position)
{
	bool entered = tracer_enter_engine_work(PSEUDO_COMPILE);
	zend_op_array *code = next_compile_string(source, name, position);

	tracer_leave_engine_work(PSEUDO_COMPILE, entered);
	return code;
}

/* Opcache sets its hook at this stage too. Ours must lie outside it, to see files load from the cache. */
static zend_result post_startup(void)
{
	zend_result result = next_post_startup ? next_post_startup() : SUCCESS;

	next_collect = gc_collect_cycles;
	next_compile_file = zend_compile_file;
	next_compile_string = zend_compile_string;
	gc_collect_cycles = collect;
	zend_compile_file = compile_from_file;
	zend_compile_string = compile_from_string;
	return result;
}

void engine_work_startup(void)
{
	next_post_startup = zend_post_startup_cb;
	zend_post_startup_cb = post_startup;
}
