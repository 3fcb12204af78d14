#include "ext/zend/request.h"

/* FPM and CGI free their copy before the request shuts down. */
ZEND_TLS char script_path[MAXPATHLEN];
ZEND_TLS bool ending;

bool request_has_extra_scripts(void)
{
	return (PG(auto_prepend_file) && PG(auto_prepend_file)[0]) ||
		(PG(auto_append_file) && PG(auto_append_file)[0]);
}

void request_start(void)
{
	const char *path = SG(request_info).path_translated ? SG(request_info).path_translated : "";

	ending = false;
	if (!path[0] || !request_has_extra_scripts() || !VCWD_REALPATH(path, script_path)) {
		text_copy(script_path, sizeof(script_path), path);
	}
}

void request_shutdown(void)
{
	ending = true;
}

bool request_is_ending(void)
{
	return ending;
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
	} else if (request_is_web()) {
		return from_server_superglobal(name);
	} else {
		value = getenv(name);
	}
	return value ? zend_string_init(value, strlen(value), 0) : NULL;
}

void request_add_path(text *out)
{
	zend_string *uri = request_server_variable("REQUEST_URI");
	const char *path = uri ? ZSTR_VAL(uri) : SG(request_info).request_uri;

	text_add_bytes(out, path ? path : "", path ? strcspn(path, "?#") : 0);
	if (uri) {
		zend_string_release(uri);
	}
}
