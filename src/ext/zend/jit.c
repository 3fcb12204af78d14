#include "ext/zend/jit.h"

#include "ext/zend/compat.h"

/* In opcache.jit's digits, CRTO. */
#define JIT_FUNCTION_MODE 1205
#define JIT_REGISTERS 100
#define JIT_TRIGGER 10
#define JIT_GLOBAL_REGISTERS 2
#define JIT_TRIGGER_TRACING 5

static ZEND_INI_MH((*update_jit));

static bool setting_is_on(const char *name)
{
	const char *value = zend_ini_string(name, strlen(name), 0);

	return value && value[0] && strcmp(value, "0") != 0 && strcasecmp(value, "off") != 0 &&
		strcasecmp(value, "disable") != 0;
}

bool opcache_is_on(void)
{
	return setting_is_on("opcache.enable") &&
		(strcmp(sapi_module.name, "cli") != 0 || setting_is_on("opcache.enable_cli"));
}

bool jit_is_on(void)
{
	return opcache_is_on() && setting_is_on("opcache.jit") && setting_is_on("opcache.jit_buffer_size") &&
		zend_execute_ex == execute_ex;
}

/* NULL without a JIT. */
static zend_ini_entry *find_setting(void)
{
	zend_ini_entry *jit = zend_hash_str_find_ptr(EG(ini_directives), ZEND_STRL("opcache.jit"));

	return jit && jit->on_modify ? jit : NULL;
}

static void apply(zend_ini_entry *jit)
{
	jit->on_modify(jit, jit->value, jit->mh_arg1, jit->mh_arg2, jit->mh_arg3, ZEND_INI_STAGE_STARTUP);
}

void jit_switch_off(void)
{
	zend_ini_entry *jit = find_setting();

	if (jit) {
		jit->value = zend_string_init_interned(ZEND_STRL("disable"), true);
		apply(jit);
	}
}

static ZEND_INI_MH(update_jit_safely)
{
	zend_long mode = !new_value                                ? 0
		: zend_string_equals_literal_ci(new_value, "function") ? JIT_FUNCTION_MODE
															   : ZEND_STRTOL(ZSTR_VAL(new_value), NULL, 10);
	zend_result result = update_jit(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage);

	if (result == SUCCESS && mode / JIT_REGISTERS % 10 == JIT_GLOBAL_REGISTERS &&
		mode / JIT_TRIGGER % 10 != JIT_TRIGGER_TRACING) {
		char digits[MAX_LENGTH_OF_LONG + 1];
		const char *number = zend_print_long_to_buf(digits + MAX_LENGTH_OF_LONG, mode - JIT_REGISTERS);
		zend_string *safer = zend_string_init(number, strlen(number), true);

		result = update_jit(entry, safer, mh_arg1, mh_arg2, mh_arg3, stage);
		zend_string_release(safer);
	}
	return result;
}

void jit_expect_interrupts(void)
{
	zend_ini_entry *jit = find_setting();

	if (jit && jit->value) {
		update_jit = jit->on_modify;
		jit->on_modify = update_jit_safely;
		apply(jit);
	}
}
