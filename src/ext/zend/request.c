#include "ext/zend/request.h"

#include "ext/standard/url.h"

/* How much of a body is searched when PHP has not parsed it. */
#define BODY_SEARCH_BYTES ((size_t) 1024 * 1024)

typedef size_t (*url_decoder)(char *text, size_t length);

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

static zend_string *string_or_null(const char *value)
{
	return value ? zend_string_init(value, strlen(value), 0) : NULL;
}

zend_string *request_environment_variable(const char *name)
{
	return string_or_null(getenv(name));
}

zend_string *request_server_variable(const char *name)
{
	if (sapi_module.getenv) {
		return string_or_null(sapi_module.getenv(name, strlen(name)));
	}
	return request_is_web() ? from_server_superglobal(name) : request_environment_variable(name);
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

static zend_string *decoded(const char *encoded, size_t length, url_decoder decode)
{
	zend_string *value = zend_string_init(encoded, length, 0);

	ZSTR_LEN(value) = decode(ZSTR_VAL(value), length);
	return value;
}

/* Only the first pair of that name counts, so that one request cannot try many secrets. */
static zend_string *find_pair(const char *pairs, const char *separators, const char *name, url_decoder decode)
{
	size_t name_length = strlen(name);

	while (pairs && *pairs) {
		const char *pair = pairs + strspn(pairs, " \t");
		size_t length = strcspn(pair, separators);

		if (strncmp(pair, name, name_length) == 0 && (length == name_length || pair[name_length] == '=')) {
			size_t start = MIN(name_length + 1, length);

			return decoded(pair + start, length - start, decode);
		}
		pairs = pair + length + (pair[length] != '\0');
	}
	return NULL;
}

zend_string *request_query_parameter(const char *name)
{
	return find_pair(SG(request_info).query_string, compat_input_separators(), name, php_url_decode);
}

zend_string *request_cookie(const char *name)
{
	return find_pair(SG(request_info).cookie_data, ";", name, php_raw_url_decode);
}

/* php://input keeps what it reads, so the script can still read it all. */
static zend_string *read_body_start(void)
{
	php_stream *input = php_stream_open_wrapper("php://input", "rb", 0, NULL);
	zend_string *body = input ? php_stream_copy_to_mem(input, BODY_SEARCH_BYTES, 0) : NULL;

	if (input) {
		php_stream_close(input);
	}
	return body;
}

static zend_string *find_part(const zend_string *body, const char *name)
{
	const char *end = ZSTR_VAL(body) + ZSTR_LEN(body);
	char heading[128];
	size_t heading_length = slprintf(heading, sizeof(heading), "; name=\"%s\"\r\n", name);
	const char *part = zend_memnstr(ZSTR_VAL(body), heading, heading_length, end);
	const char *gap = part ? zend_memnstr(part, ZEND_STRL("\r\n\r\n"), end) : NULL;
	const char *value = gap ? gap + strlen("\r\n\r\n") : NULL;
	const char *value_end = value ? zend_memnstr(value, ZEND_STRL("\r\n--"), end) : NULL;

	return value_end ? zend_string_init(value, (size_t) (value_end - value), 0) : NULL;
}

static bool is_of_type(const char *content_type, const char *wanted)
{
	return strncasecmp(content_type, wanted, strlen(wanted)) == 0;
}

static zend_string *find_in_unparsed_body(const char *name)
{
	const char *type = SG(request_info).content_type_dup;
	bool multipart = is_of_type(type, "multipart/form-data");
	zend_string *body =
		multipart || is_of_type(type, "application/x-www-form-urlencoded") ? read_body_start() : NULL;

	if (!body) {
		return NULL;
	}

	zend_string *value =
		multipart ? find_part(body, name) : find_pair(ZSTR_VAL(body), "&", name, php_url_decode);
	zend_string_release(body);
	return value;
}

zend_string *request_form_field(const char *name)
{
	const zval *fields = &PG(http_globals)[TRACK_VARS_POST];

	if (!PG(variables_order) || !strpbrk(PG(variables_order), "Pp")) {
		/* PHP sets this for a POST, unless the script wants to stream the body itself. */
		return SG(request_info).content_type_dup ? find_in_unparsed_body(name) : NULL;
	}

	const zval *value =
		Z_TYPE_P(fields) == IS_ARRAY ? zend_hash_str_find(Z_ARRVAL_P(fields), name, strlen(name)) : NULL;
	return value && Z_TYPE_P(value) == IS_STRING ? zend_string_copy(Z_STR_P(value)) : NULL;
}
