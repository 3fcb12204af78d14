#include "extension/request.h"

#include "ext/standard/url.h"

/* FPM and CGI free their copy before the request shuts down. */
ZEND_TLS char script_path[MAXPATHLEN];

bool request_has_extra_scripts(void)
{
	return (PG(auto_prepend_file) && PG(auto_prepend_file)[0]) ||
		(PG(auto_append_file) && PG(auto_append_file)[0]);
}

void request_start(void)
{
	const char *path = SG(request_info).path_translated ? SG(request_info).path_translated : "";

	if (!path[0] || !request_has_extra_scripts() || !VCWD_REALPATH(path, script_path)) {
		strlcpy(script_path, path, sizeof(script_path));
	}
}

const char *request_script(void)
{
	return script_path;
}

/* PHP's built-in web server has no other way to look up a variable. */
static zend_string *from_server_superglobal(const char *name)
{
	if (EG(flags) & EG_FLAGS_IN_RESOURCE_SHUTDOWN) {
		return NULL;
	}
	zend_is_auto_global(ZSTR_KNOWN(ZEND_STR_AUTOGLOBAL_SERVER));

	zval *variables = &PG(http_globals)[TRACK_VARS_SERVER];
	zval *found = Z_TYPE_P(variables) == IS_ARRAY
		? zend_hash_str_find(Z_ARRVAL_P(variables), name, strlen(name))
		: NULL;
	return found && Z_TYPE_P(found) == IS_STRING ? zend_string_copy(Z_STR_P(found)) : NULL;
}

zend_string *request_server_variable(const char *name)
{
	const char *value;

	if (sapi_module.getenv) {
		value = sapi_module.getenv(name, strlen(name));
	} else if (SG(request_info).request_method) {
		return from_server_superglobal(name);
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
