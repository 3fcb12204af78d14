#include "extension/request.h"

#include "ext/standard/url.h"

const char *request_script(void)
{
	return SG(request_info).path_translated ? SG(request_info).path_translated : "";
}

/* For the CLI and its web server, which cannot look up one variable. */
static zend_string *from_all_server_variables(const char *name)
{
	zend_string *value = NULL;
	zval variables;

	array_init(&variables);
	sapi_module.register_server_variables(&variables);

	zval *found = zend_hash_str_find(Z_ARRVAL(variables), name, strlen(name));
	if (found && Z_TYPE_P(found) == IS_STRING) {
		value = zend_string_copy(Z_STR_P(found));
	}
	zval_ptr_dtor(&variables);
	return value;
}

zend_string *request_server_variable(const char *name)
{
	const char *value;

	if (sapi_module.getenv) {
		value = sapi_module.getenv(name, strlen(name));
	} else if (SG(request_info).request_method && sapi_module.register_server_variables) {
		return from_all_server_variables(name);
	} else {
		value = getenv(name);
	}
	return value ? zend_string_init(value, strlen(value), 0) : NULL;
}

zend_string *request_cookie(const char *name)
{
	size_t name_length = strlen(name);

	for (const char *pair = SG(request_info).cookie_data; pair && *pair; pair += strcspn(pair, ";")) {
		pair += strspn(pair, "; \t");
		if (strncmp(pair, name, name_length) == 0 && pair[name_length] == '=') {
			const char *start = pair + name_length + 1;
			zend_string *value = zend_string_init(start, strcspn(start, ";"), 0);

			ZSTR_LEN(value) = php_raw_url_decode(ZSTR_VAL(value), ZSTR_LEN(value));
			return value;
		}
	}
	return NULL;
}
