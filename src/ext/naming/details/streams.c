/* Requests through PHP's http wrapper, by method, host and path. */
#include "ext/config/globals.h"
#include "ext/naming/details/arguments.h"
#include "ext/naming/details/extractor.h"
#include "redact/url_host.h"
#include "redact/url_path.h"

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

/* The extractor's argument is the context. */
static uint32_t extract_request(const extractor *how, const zend_execute_data *call)
{
	slice url = argument_string(call_argument(call, 1));

	if (!has_scheme(url, "http://") && !has_scheme(url, "https://")) {
		return NO_DETAIL;
	}

	char buffer[DETAIL_BYTES];
	text detail = TEXT_IN(buffer);
	slice method = method_in(call_argument(call, how->argument));

	text_add_bytes(&detail, method.bytes, method.length);
	text_add(&detail, " ");

	slice target = url_host_append(&detail, url);
	if (target.bytes && (SETTING(details) & DETAILS_URL_PATHS)) {
		url_path_append(&detail, target);
	}
	return detail_texts_add(DETAIL_HTTP, (slice){detail.bytes, detail.length});
}

static const extractor extractors[] = {
	{NULL, "copy", 3, extract_request, NULL},
	{NULL, "file", 3, extract_request, NULL},
	{NULL, "file_get_contents", 3, extract_request, NULL},
	{NULL, "fopen", 4, extract_request, NULL},
	{NULL, "get_headers", 3, extract_request, NULL},
	{NULL, "readfile", 3, extract_request, NULL},
	{0},
};

const extractor_set stream_extractors = {.extractors = extractors, .kind = DETAIL_HTTP, .is_built_in = true};
