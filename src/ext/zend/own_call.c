#include "ext/zend/own_call.h"

ZEND_TLS void (*waiting_work)(zend_execute_data *own_frame);

static ZEND_NAMED_FUNCTION(do_work)
{
	waiting_work(execute_data);
}

void own_call_make(void (*work)(zend_execute_data *own_frame))
{
	static const zend_arg_info untyped[1];
	/* A bailout leaves the frame to be ended later, so the function must outlast this call. */
	ZEND_TLS zend_function function;
	ZEND_TLS void *cache[256];

	if (EG(exception) || !EG(current_execute_data) || EG(current_execute_data)->func == &function ||
		zend_internal_run_time_cache_reserved_size() > sizeof(cache)) {
		return;
	}
	function.internal_function = (zend_internal_function){
		.type = ZEND_INTERNAL_FUNCTION,
		.function_name = ZSTR_EMPTY_ALLOC(),
		.arg_info = (void *) &untyped[1],
		.T = 1,
		.handler = do_work,
		.module = &profiler_module_entry,
	};
	ZEND_MAP_PTR_INIT(function.common.run_time_cache, memset(cache, 0, sizeof(cache)));
	waiting_work = work;
	zend_call_known_function(&function, NULL, NULL, NULL, 0, NULL, NULL);
}
