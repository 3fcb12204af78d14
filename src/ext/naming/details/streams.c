/* Requests through PHP's http wrapper, by method and host. */
#include "redact/url_host.h"
#include "ext/naming/details/arguments.h"
#include "ext/naming/details/http_method.h"
#include "ext/naming/details/extractor.h"

#include "ext/standard/file.h"

static bool has_scheme(slice url, const char *scheme)
{
	return url.length >= strlen(scheme) &&
		zend_binary_strcasecmp(url.bytes, strlen(scheme), scheme, strlen(scheme)) == 0;
}

static slice method_in(const zval *argument)
{
	php_stream_context *context =
		Z_TYPE_P(argument) == IS_RESOURCE && Z_RES_TYPE_P(argument) == php_le_stream_context()
		? Z_RES_VAL_P(argument)
		: FG(default_context);
	const zval *option = context ? php_stream_context_get_option(context, "http", "method") : NULL;
	slice method = option ? http_method_of(option) : slice_of("");

	return method.length ? method : slice_of("GET");
}

/* The rule's argument is the context. */
static uint32_t label_request(const detail_rule *rule, const zend_execute_data *call)
{
	slice url = argument_string(call_argument(call, 1));

	if (!has_scheme(url, "http://") && !has_scheme(url, "https://")) {
		return LABEL_NONE;
	}

	char buffer[LABEL_BYTES];
	text label = TEXT_IN(buffer);
	slice method = method_in(call_argument(call, rule->argument));

	text_add_bytes(&label, method.bytes, method.length);
	text_add(&label, " ");
	url_host_append(&label, url);
	return label_table_add(DETAIL_HTTP, (slice){label.bytes, label.length});
}

const detail_rule stream_rules[] = {
	{NULL, "copy", 3, label_request, NULL},
	{NULL, "file", 3, label_request, NULL},
	{NULL, "file_get_contents", 3, label_request, NULL},
	{NULL, "fopen", 4, label_request, NULL},
	{NULL, "get_headers", 3, label_request, NULL},
	{NULL, "readfile", 3, label_request, NULL},
	{0},
};
