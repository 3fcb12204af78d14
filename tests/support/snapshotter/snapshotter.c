/* An extension for scripts/snapshot-php-tests. It takes a heap snapshot at the first interrupt after a call
 * has begun or ended, which is where the control socket would. */
#include "php.h"

#include "zend_observer.h"

/* After these, only at each power of two. */
#define DENSE_STOPS 48
/* Of the snapshots, about one in this many is left for the reader. */
#define KEPT_SHARE 64

static void (*next_interrupt)(zend_execute_data *frame);
static uint64_t stops;
static bool is_over;

static void take_snapshot(void)
{
	zend_execute_data frame = {
		.func = zend_hash_str_find_ptr(CG(function_table), ZEND_STRL("profiler_heap_snapshot"))};
	FILE *count = fopen(getenv("SNAPSHOT_COUNT_FILE"), "a");
	zval path;

	frame.func->internal_function.handler(&frame, &path);
	if (Z_TYPE(path) == IS_STRING && zend_string_hash_val(Z_STR(path)) % KEPT_SHARE) {
		unlink(Z_STRVAL(path));
	}
	if (count) {
		(void) fputs(Z_TYPE(path) == IS_STRING ? "." : "", count);
		(void) fclose(count);
	}
	zval_ptr_dtor(&path);
}

static void on_interrupt(zend_execute_data *frame)
{
	if (!is_over && (++stops <= DENSE_STOPS || !(stops & (stops - 1)))) {
		take_snapshot();
	}
	if (next_interrupt) {
		next_interrupt(frame);
	}
}

static void begin_call(zend_execute_data *frame)
{
	zend_atomic_bool_store_ex(&EG(vm_interrupt), true);
}

static void end_call(zend_execute_data *frame, zval *result)
{
	begin_call(frame);
}

static zend_observer_fcall_handlers observe(zend_execute_data *frame)
{
	return (zend_observer_fcall_handlers){begin_call, end_call};
}

static PHP_MINIT_FUNCTION(snapshotter)
{
	zend_observer_fcall_register(observe);
	next_interrupt = zend_interrupt_function;
	zend_interrupt_function = on_interrupt;
	return SUCCESS;
}

static PHP_RSHUTDOWN_FUNCTION(snapshotter)
{
	is_over = true;
	return SUCCESS;
}

zend_module_entry snapshotter_module_entry = {STANDARD_MODULE_HEADER, "snapshotter", NULL,
	PHP_MINIT(snapshotter), NULL, NULL, PHP_RSHUTDOWN(snapshotter), NULL, "1", STANDARD_MODULE_PROPERTIES};

ZEND_GET_MODULE(snapshotter)
