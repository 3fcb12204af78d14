/* Reports what the engine does between opcodes: collecting garbage and compiling. */
#include "ext/hooks/hooks.h"

static int (*next_collect)(void);
static zend_op_array *(*next_compile_file)(zend_file_handle *file, int type);
static zend_op_array *(*next_compile_string)(
	zend_string *source, const char *name, zend_compile_position position);
static zend_result (*next_post_startup)(void);

/* A fatal error in the main script is followed by no frame's end that would take the work off the stack. */
#define AS_ENGINE_WORK(work, statement) \
	do { \
		const subscription *told = subscriber; \
		if (!told->enter_engine_work || !told->enter_engine_work(work)) { \
			statement; \
			break; \
		} \
		zend_try \
		{ \
			statement; \
		} \
		zend_catch \
		{ \
			told->leave_engine_work(work); \
			zend_bailout(); \
		} \
		zend_end_try(); \
		told->leave_engine_work(work); \
	} while (0)

static int collect(void)
{
	int count = 0;

	AS_ENGINE_WORK(SYMBOL_GC, count = next_collect());
	return count;
}

static zend_op_array *compile_from_file(zend_file_handle *file, int type)
{
	zend_op_array *code = NULL;

	AS_ENGINE_WORK(SYMBOL_COMPILE, code = next_compile_file(file, type));
	return code;
}

static zend_op_array *compile_from_string(
	zend_string *source, const char *name, zend_compile_position position)
{
	zend_op_array *code = NULL;

	AS_ENGINE_WORK(SYMBOL_COMPILE, code = next_compile_string(source, name, position));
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

void engine_work_install(void)
{
	next_post_startup = zend_post_startup_cb;
	zend_post_startup_cb = post_startup;
}
