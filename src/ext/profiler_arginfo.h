/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 6f9f70cb7ed5de3639a1b3e77b5d86ff1577355d */

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_profiler_start, 0, 0, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, mode, IS_STRING, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_MASK_EX(arginfo_profiler_stop, 0, 0, MAY_BE_STRING|MAY_BE_FALSE)
ZEND_END_ARG_INFO()

#define arginfo_profiler_filename arginfo_profiler_stop

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_profiler_status, 0, 0, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_profiler_label, 0, 2, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO(0, key, IS_STRING, 0)
	ZEND_ARG_TYPE_MASK(0, value, MAY_BE_STRING|MAY_BE_LONG|MAY_BE_NULL, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_profiler_span, 0, 2, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, name, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, work, IS_CALLABLE, 0)
ZEND_END_ARG_INFO()

#define arginfo_profiler_heap_snapshot arginfo_profiler_stop

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_callgrind_toggle, 0, 0, _IS_BOOL, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_callgrind_dump, 0, 0, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, label, IS_STRING, 1, "null")
ZEND_END_ARG_INFO()

#define arginfo_callgrind_zero arginfo_callgrind_toggle

#define arginfo_callgrind_running arginfo_callgrind_toggle


ZEND_FUNCTION(profiler_start);
ZEND_FUNCTION(profiler_stop);
ZEND_FUNCTION(profiler_filename);
ZEND_FUNCTION(profiler_status);
ZEND_FUNCTION(profiler_label);
ZEND_FUNCTION(profiler_span);
ZEND_FUNCTION(profiler_heap_snapshot);
ZEND_FUNCTION(callgrind_toggle);
ZEND_FUNCTION(callgrind_dump);
ZEND_FUNCTION(callgrind_zero);
ZEND_FUNCTION(callgrind_running);


static const zend_function_entry ext_functions[] = {
	ZEND_FE(profiler_start, arginfo_profiler_start)
	ZEND_FE(profiler_stop, arginfo_profiler_stop)
	ZEND_FE(profiler_filename, arginfo_profiler_filename)
	ZEND_FE(profiler_status, arginfo_profiler_status)
	ZEND_FE(profiler_label, arginfo_profiler_label)
	ZEND_FE(profiler_span, arginfo_profiler_span)
	ZEND_FE(profiler_heap_snapshot, arginfo_profiler_heap_snapshot)
	ZEND_FE(callgrind_toggle, arginfo_callgrind_toggle)
	ZEND_FE(callgrind_dump, arginfo_callgrind_dump)
	ZEND_FE(callgrind_zero, arginfo_callgrind_zero)
	ZEND_FE(callgrind_running, arginfo_callgrind_running)
	ZEND_FE_END
};
