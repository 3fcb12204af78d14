/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 42b13e96b33529020f26d63289089e59718a4ef8 */

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_profiler_start, 0, 0, _IS_BOOL, 0)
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


ZEND_FUNCTION(profiler_start);
ZEND_FUNCTION(profiler_stop);
ZEND_FUNCTION(profiler_filename);
ZEND_FUNCTION(profiler_status);
ZEND_FUNCTION(profiler_label);


static const zend_function_entry ext_functions[] = {
	ZEND_FE(profiler_start, arginfo_profiler_start)
	ZEND_FE(profiler_stop, arginfo_profiler_stop)
	ZEND_FE(profiler_filename, arginfo_profiler_filename)
	ZEND_FE(profiler_status, arginfo_profiler_status)
	ZEND_FE(profiler_label, arginfo_profiler_label)
	ZEND_FE_END
};
