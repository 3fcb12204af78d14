#include "ext/userland.h"

#include "ext/config/folders.h"
#include "ext/config/globals.h"
#include "ext/config/status.h"
#include "ext/config/xdebug_compat.h"
#include "ext/hooks/ending.h"
#include "ext/session/activation.h"
#include "ext/session/heap_snapshots.h"
#include "ext/session/labels.h"
#include "ext/session/recorder.h"
#include "ext/zend/callgrind.h"
#include "os/private_tmp.h"
#include "ext/profiler_arginfo.h"

static void set_path_or_false(zval *result, const char *path)
{
	if (path) {
		ZVAL_STRING(result, path);
	} else {
		ZVAL_FALSE(result);
	}
}

PHP_FUNCTION(profiler_start)
{
	zend_string *mode = NULL;

	ZEND_PARSE_PARAMETERS_START(0, 1)
		Z_PARAM_OPTIONAL
		Z_PARAM_STR_OR_NULL(mode)
	ZEND_PARSE_PARAMETERS_END();
	RETURN_BOOL(activation_start_by_call("profiler_start()", mode, execute_data));
}

PHP_FUNCTION(profiler_stop)
{
	ZEND_PARSE_PARAMETERS_NONE();
	set_path_or_false(return_value, recorder_finish(ending_of(ENDED_BY_STOP, "")));
	labels_clear();
}

PHP_FUNCTION(profiler_filename)
{
	ZEND_PARSE_PARAMETERS_NONE();
	recorder_follow_fork(execute_data);
	set_path_or_false(return_value, recorder_path());
}

PHP_FUNCTION(profiler_status)
{
	char folder[FILE_PATH_BYTES], buffer[FILE_PATH_BYTES];
	text real_folder = TEXT_IN(buffer);
	zval file, labels, value;
	fact label;

	ZEND_PARSE_PARAMETERS_NONE();
	recorder_follow_fork(execute_data);
	set_path_or_false(&file, recorder_path());
	folders_resolve(folder, SETTING(output_dir));
	private_tmp_locate(&real_folder, folder);
	array_init(&labels);
	for (size_t cursor = 0; facts_next(labels_all(), &cursor, &label);) {
		ZVAL_STRINGL(&value, label.text.bytes, label.text.length);
		zend_symtable_str_update(Z_ARRVAL(labels), label.name.bytes, label.name.length, &value);
	}

	array_init(return_value);
	add_assoc_string(return_value, "mode",
		settings_mode_name(recorder_exists() ? recorder_current()->order.mode : settings_mode()));
	add_assoc_bool(return_value, "recording", recorder_is_running());
	add_assoc_string(return_value, "reason", status_reason());
	add_assoc_zval(return_value, "file", &file);
	add_assoc_string(return_value, "output_dir", folder);
	add_assoc_string(return_value, "real_output_dir", real_folder.bytes);
	add_assoc_zval(return_value, "labels", &labels);
}

PHP_FUNCTION(profiler_label)
{
	char digits[MAX_LENGTH_OF_LONG + 1];
	zend_string *key, *string = NULL;
	zend_long number = 0;
	bool is_null = false;

	ZEND_PARSE_PARAMETERS_START(2, 2)
		Z_PARAM_STR(key)
		Z_PARAM_STR_OR_LONG_OR_NULL(string, number, is_null)
	ZEND_PARSE_PARAMETERS_END();

	if (!settings_mode_records() || !ZSTR_LEN(key)) {
		RETURN_FALSE;
	}
	if (is_null) {
		labels_remove(slice_of_string(key));
		RETURN_TRUE;
	}
	RETURN_BOOL(labels_set(slice_of_string(key),
		string ? slice_of_string(string)
			   : slice_of(zend_print_long_to_buf(digits + MAX_LENGTH_OF_LONG, number))));
}

/* This call's own frame is the span, so it ends however $work does: see naming/details/events.c. */
PHP_FUNCTION(profiler_span)
{
	zend_string *name;
	zend_fcall_info work;
	zend_fcall_info_cache cache;

	ZEND_PARSE_PARAMETERS_START(2, 2)
		Z_PARAM_STR(name)
		Z_PARAM_FUNC(work, cache)
	ZEND_PARSE_PARAMETERS_END();
	(void) name;

	work.retval = return_value;
	zend_call_function(&work, &cache);
	if (Z_ISREF_P(return_value)) {
		zend_unwrap_reference(return_value);
	} else if (Z_ISUNDEF_P(return_value)) {
		RETURN_NULL();
	}
}

PHP_FUNCTION(profiler_heap_snapshot)
{
	ZEND_PARSE_PARAMETERS_NONE();
	set_path_or_false(return_value, heap_snapshots_write());
}

PHP_FUNCTION(callgrind_toggle)
{
	ZEND_PARSE_PARAMETERS_NONE();

	bool flipped = callgrind_flip_collection();
	if (!settings_mode_records()) {
		RETURN_BOOL(flipped);
	}
	if (recorder_is_running()) {
		recorder_pause_by_toggle();
	} else {
		activation_start_by_call("callgrind_toggle()", NULL, execute_data);
	}
	RETURN_BOOL(callgrind_is_running() ? flipped : recorder_is_running());
}

PHP_FUNCTION(callgrind_dump)
{
	char *title = NULL;
	size_t length;

	ZEND_PARSE_PARAMETERS_START(0, 1)
		Z_PARAM_OPTIONAL
		Z_PARAM_STRING_OR_NULL(title, length)
	ZEND_PARSE_PARAMETERS_END();

	callgrind_dump_counts(title);
	RETURN_BOOL(recorder_dump(ENDED_BY_DUMP, title, execute_data) || callgrind_is_running());
}

PHP_FUNCTION(callgrind_zero)
{
	ZEND_PARSE_PARAMETERS_NONE();
	callgrind_zero_counts();
	RETURN_BOOL(recorder_zero(execute_data) || callgrind_is_running());
}

PHP_FUNCTION(callgrind_running)
{
	ZEND_PARSE_PARAMETERS_NONE();
	RETURN_BOOL(callgrind_is_running());
}

/* The php-valgrind extension, if it is loaded, keeps its two. */
static void register_unless_taken(const zend_function_entry *function, int module_type)
{
	zend_function_entry alone[] = {*function, ZEND_FE_END};

	if (!zend_hash_str_exists(CG(function_table), function->fname, strlen(function->fname))) {
		zend_register_functions(NULL, alone, NULL, module_type);
	}
}

void userland_startup(int module_type)
{
	static const zend_function_entry xdebug_alias[] = {
		ZEND_FALIAS(xdebug_get_profiler_filename, profiler_filename, arginfo_profiler_filename)};

	for (const zend_function_entry *function = ext_functions; function->fname; function++) {
		register_unless_taken(function, module_type);
	}
	if (!xdebug_is_loaded()) {
		register_unless_taken(xdebug_alias, module_type);
	}
}
