/* Requests through curl, by method, host and path. A handle does not tell its method until it has been used,
 * so we follow the options as they are set. */
#include "ext/config/globals.h"
#include "ext/naming/details/arguments.h"
#include "ext/naming/details/curl_multis.h"
#include "ext/naming/details/extractor.h"
#include "ext/zend/guard.h"
#include "redact/url_host.h"
#include "redact/url_path.h"

/* libcurl's numbers, which never change. */
enum {
	OPTION_PORT = 3,
	OPTION_NOBODY = 44,
	OPTION_UPLOAD = 46,
	OPTION_POST = 47,
	OPTION_PUT = 54,
	OPTION_HTTPGET = 80,
	OPTION_URL = 10002,
	OPTION_POSTFIELDS = 10015,
	OPTION_CUSTOMREQUEST = 10036,
};

#define HOST_BYTES 264
#define MOST_LISTED 3

typedef struct transfer {
	uint32_t handle;
	/* Its method and address, without the path. NO_DETAIL until it is needed. */
	uint32_t detail;
	bool no_body;
	/* It overrides the URL's, unless it is 0. */
	uint16_t port;
	/* The method that the options imply; NULL for GET. */
	const char *implied;
	char custom[HTTP_METHOD_BYTES + 1];
	char host[HOST_BYTES];
	/* Empty if paths were not asked for, or if the host is in doubt. */
	char path[URL_PATH_BYTES];
} transfer;

ZEND_TLS vector transfers = {.item_bytes = sizeof(transfer)};

/* In `transfers`, by an object's handle. The engine reuses handles, so only that of a followed object is
 * right. */
ZEND_TLS vector places = {.item_bytes = sizeof(uint32_t)};

/* A handle that we follow gets these, which tell us of `clone` and of its end. */
ZEND_TLS zend_object_handlers followed_handlers;
ZEND_TLS const zend_object_handlers *curl_handlers;

/* The detail that a CurlMultiHandle was last given, for a loop that polls it. Any change voids it. */
ZEND_TLS struct {
	uint32_t multi, detail;
} polled;

static uint32_t *place_of(uint32_t handle)
{
	return vector_at(&places, handle);
}

static transfer *transfer_at(uint32_t handle)
{
	return vector_at(&transfers, *place_of(handle));
}

static transfer *transfer_of(const zend_object *object)
{
	return object && object->handlers == &followed_handlers ? transfer_at(object->handle) : NULL;
}

static void forget_detail(transfer *self)
{
	self->detail = NO_DETAIL;
	polled.multi = 0;
}

static void move(uint32_t handle, uint32_t multi)
{
	curl_multis_move(handle, multi);
	polled.multi = 0;
}

static void follow(zend_object *object, transfer options);

static zend_object *clone_handle(zend_object *object)
{
	zend_object *copy = curl_handlers->clone_obj(object);

	guard_enter();
	follow(copy, *transfer_of(object));
	guard_leave();
	return copy;
}

static void free_handle(zend_object *object)
{
	transfer *gone = transfer_of(object);

	guard_enter();
	move(object->handle, 0);
	*gone = VECTOR_ITEMS(&transfers, transfer)[transfers.count - 1];
	*place_of(gone->handle) = *place_of(object->handle);
	vector_truncate(&transfers, transfers.count - 1);
	object->handlers = curl_handlers;
	guard_leave();
	curl_handlers->free_obj(object);
}

static void follow(zend_object *object, transfer options)
{
	if (object && !curl_handlers) {
		curl_handlers = object->handlers;
		followed_handlers = *curl_handlers;
		followed_handlers.clone_obj = clone_handle;
		followed_handlers.free_obj = free_handle;
	}
	if (object && object->handlers == curl_handlers) {
		options.handle = object->handle;
		if ((object->handle < places.count ||
				vector_extend_zeroed(&places, object->handle + 1 - places.count)) &&
			vector_append(&transfers, &options, 1)) {
			*place_of(object->handle) = transfers.count - 1;
			object->handlers = &followed_handlers;
		}
	}
}

static void set_url(transfer *self, slice url)
{
	text host = TEXT_IN(self->host), path = TEXT_IN(self->path);
	slice target = url_host_append(&host, url);

	if (target.bytes && (SETTING(details) & DETAILS_URL_PATHS)) {
		url_path_append(&path, target);
	}
}

/* As libcurl takes them. False for an option that no detail depends on. */
static bool set_option(transfer *self, zend_long option, const zval *value)
{
	bool on = argument_integer(value);
	text field;

	switch (option) {
		case OPTION_URL:
			set_url(self, argument_string(value));
			break;
		case OPTION_PORT:
			self->port = (uint16_t) argument_integer(value);
			break;
		case OPTION_CUSTOMREQUEST:
			field = TEXT_IN(self->custom);
			text_add_bytes(&field, http_method_of(value).bytes, http_method_of(value).length);
			break;
		case OPTION_NOBODY:
			self->no_body = on;
			self->implied = on ? NULL : self->implied;
			break;
		case OPTION_POSTFIELDS:
			/* PHP sends fields as a MIME form. */
			self->no_body &= Z_TYPE_P(value) != IS_OBJECT &&
				(Z_TYPE_P(value) != IS_ARRAY || !zend_hash_num_elements(Z_ARRVAL_P(value)));
			self->implied = "POST";
			break;
		case OPTION_POST:
		case OPTION_PUT:
		case OPTION_UPLOAD:
			self->no_body &= !on;
			self->implied = !on ? NULL : option == OPTION_POST ? "POST" : "PUT";
			break;
		case OPTION_HTTPGET:
			self->no_body &= !on;
			self->implied = on ? NULL : self->implied;
			break;
		default:
			return false;
	}
	forget_detail(self);
	return true;
}

static void after_init(const extractor *how, const zend_execute_data *call, const zval *result)
{
	transfer options = {0};

	set_option(&options, OPTION_URL, call_argument(call, 1));
	follow(EG(exception) ? NULL : argument_object(result), options);
}

static void after_copy(const extractor *how, const zend_execute_data *call, const zval *result)
{
	const transfer *original = transfer_of(call_subject(call));

	if (original && !EG(exception)) {
		follow(argument_object(result), *original);
	}
}

static void after_reset(const extractor *how, const zend_execute_data *call, const zval *result)
{
	transfer *self = transfer_of(call_subject(call));

	if (self && !EG(exception)) {
		*self = (transfer){.handle = self->handle, .host = "?"};
		forget_detail(self);
	}
}

static void after_setopt(const extractor *how, const zend_execute_data *call, const zval *result)
{
	transfer *self = transfer_of(call_subject(call));

	if (self && Z_TYPE_P(result) == IS_TRUE) {
		set_option(self, argument_integer(call_argument(call, 2)), call_argument(call, 3));
	}
}

static bool could_fail(zend_long option, const zval *value)
{
	return !set_option(&(transfer){0}, option, value) || Z_TYPE_P(value) > IS_STRING ||
		(Z_TYPE_P(value) == IS_STRING && option != OPTION_POSTFIELDS &&
			strlen(Z_STRVAL_P(value)) != Z_STRLEN_P(value)) ||
		(option == OPTION_PORT && (zend_ulong) argument_integer(value) > UINT16_MAX);
}

/* For an option that may or may not have been applied. */
static void doubt_option(transfer *self, zend_long option, const zval *value)
{
	if (set_option(&(transfer){0}, option, value)) {
		if (option == OPTION_URL || option == OPTION_PORT) {
			set_url(self, slice_of(""));
		} else {
			text_copy(self->custom, sizeof(self->custom), "?");
		}
		forget_detail(self);
	}
}

/* PHP stops at the first option that fails, and does not say which it was. */
static void after_setopt_array(const extractor *how, const zend_execute_data *call, const zval *result)
{
	transfer *self = transfer_of(call_subject(call));
	const zval *options = call_argument(call, 2);
	bool has_failed = Z_TYPE_P(result) != IS_TRUE || EG(exception);
	uint32_t place = 0, first_suspect = UINT32_MAX, last_suspect = UINT32_MAX;
	zend_ulong option;
	zend_string *key;
	zval *value;

	if (!self || Z_TYPE_P(options) != IS_ARRAY || ZEND_CALL_NUM_ARGS(call) != 2) {
		return;
	}
	ZEND_HASH_FOREACH_KEY_VAL(Z_ARRVAL_P(options), option, key, value)
	{
		ZVAL_DEREF(value);
		if (has_failed && (key || could_fail((zend_long) option, value))) {
			first_suspect = MIN(first_suspect, place);
			last_suspect = place;
		}
		if (key) {
			break;
		}
		place++;
	}
	ZEND_HASH_FOREACH_END();

	first_suspect = has_failed && first_suspect == UINT32_MAX ? 0 : first_suspect;
	place = 0;
	ZEND_HASH_FOREACH_NUM_KEY_VAL(Z_ARRVAL_P(options), option, value)
	{
		ZVAL_DEREF(value);
		if (place < first_suspect) {
			set_option(self, (zend_long) option, value);
		} else if (place < last_suspect) {
			doubt_option(self, (zend_long) option, value);
		}
		place++;
	}
	ZEND_HASH_FOREACH_END();
}

static void set_multi(const zend_execute_data *call, const zval *result, uint32_t multi)
{
	transfer *self = transfer_of(argument_object(call_argument(call, 2)));

	if (self && Z_TYPE_P(result) == IS_LONG && Z_LVAL_P(result) == 0) {
		move(self->handle, multi);
	}
}

static void after_add(const extractor *how, const zend_execute_data *call, const zval *result)
{
	if (!EG(exception)) {
		set_multi(call, result, call_subject(call)->handle);
	}
}

static void after_remove(const extractor *how, const zend_execute_data *call, const zval *result)
{
	set_multi(call, result, 0);
}

/* A new CurlMultiHandle may have the handle of one that was freed with its transfers still in it. */
static void after_emptying(const extractor *how, const zend_execute_data *call, const zval *result)
{
	const zend_object *multi = how->argument ? call_subject(call) : argument_object(result);

	while (multi && !EG(exception) && curl_multis_first(multi->handle)) {
		move(curl_multis_first(multi->handle), 0);
	}
}

static void add_address(text *detail, const transfer *self)
{
	/* An IPv6 address has colons of its own. */
	const char *colon = strchr(self->host + (self->host[0] == '[' ? strcspn(self->host, "]") : 0), ':');
	bool has_port = self->port && self->host[0] != '?';

	text_add_bytes(
		detail, self->host, has_port && colon ? (size_t) (colon - self->host) : strlen(self->host));
	if (has_port) {
		text_add(detail, ":");
		text_add_number(detail, self->port);
	}
}

static uint32_t detail_of(transfer *self)
{
	if (self->detail == NO_DETAIL) {
		char buffer[DETAIL_BYTES];
		text detail = TEXT_IN(buffer);

		text_add(&detail,
			self->custom[0]     ? self->custom
				: self->no_body ? "HEAD"
				: self->implied ? self->implied
								: "GET");
		text_add(&detail, " ");
		add_address(&detail, self);
		self->detail = detail_texts_add(DETAIL_HTTP, (slice){detail.bytes, detail.length});
	}
	return self->detail;
}

static uint32_t with_path(uint32_t address, slice path, const char *ending)
{
	if (address == NO_DETAIL || (!path.length && !*ending) ||
		slice_is(detail_text(address), DETAIL_OVERFLOW_TEXT)) {
		return address;
	}

	char buffer[DETAIL_BYTES];
	text detail = TEXT_IN(buffer);

	text_add_bytes(&detail, detail_text(address).bytes, detail_text(address).length);
	text_add_bytes(&detail, path.bytes, path.length);
	text_add(&detail, ending);
	return detail_texts_add(DETAIL_HTTP, (slice){detail.bytes, detail.length});
}

static uint32_t extract_transfer(const extractor *how, const zend_execute_data *call)
{
	transfer *self = transfer_of(argument_object(call_argument(call, how->argument)));

	return self ? with_path(detail_of(self), slice_of(self->path), "") : NO_DETAIL;
}

static bool sorts_before(uint32_t first, uint32_t second)
{
	slice a = detail_text(first), b = detail_text(second);

	return zend_binary_strcmp(a.bytes, a.length, b.bytes, b.length) < 0;
}

/* The detail that comes next after `previous` among the transfers of `multi`. */
static uint32_t next_detail(uint32_t multi, uint32_t previous)
{
	uint32_t next = NO_DETAIL;

	for (uint32_t handle = curl_multis_first(multi); handle; handle = curl_multis_next(handle)) {
		uint32_t detail = detail_of(transfer_at(handle));

		if (detail && detail != next && detail != previous && (!previous || sorts_before(previous, detail)) &&
			(!next || sorts_before(detail, next))) {
			next = detail;
		}
	}
	return next;
}

/* How much of `start`, in whole segments, `path` starts with too. */
static size_t common_length(slice start, const char *path)
{
	size_t common = 0;

	for (size_t i = 0; i <= start.length && (i == 0 || start.bytes[i - 1] == path[i - 1]); i++) {
		if ((i == start.length || start.bytes[i] == '/') && (!path[i] || path[i] == '/')) {
			common = i;
		}
	}
	return common;
}

/* For transfers that all go to one `address`. */
static uint32_t with_common_path(uint32_t address, uint32_t multi)
{
	uint32_t handle = curl_multis_first(multi);
	slice common = slice_of(transfer_at(handle)->path);
	bool differ = false;

	while ((handle = curl_multis_next(handle))) {
		const char *path = transfer_at(handle)->path;

		if (!slice_is(common, path)) {
			common.length = common_length(common, path);
			differ = true;
		}
	}
	return with_path(address, common, differ ? URL_PATH_MORE : "");
}

/* Transfers that run together share their time. A list of several has no paths, so that in any detail, what
 * comes before the first slash is what it would be without them. */
static uint32_t detail_of_multi(uint32_t multi)
{
	char buffer[DETAIL_BYTES];
	text list = TEXT_IN(buffer);
	uint32_t detail = NO_DETAIL;
	int listed = 0;

	for (; listed <= MOST_LISTED && (detail = next_detail(multi, detail)); listed++) {
		slice item = listed < MOST_LISTED ? detail_text(detail) : slice_of("...");

		text_add(&list, listed ? ", " : "");
		text_add_bytes(&list, item.bytes, item.length);
	}
	detail = detail_texts_add(DETAIL_HTTP, (slice){list.bytes, list.length});
	return listed == 1 && (SETTING(details) & DETAILS_URL_PATHS) ? with_common_path(detail, multi) : detail;
}

static uint32_t extract_multi(const extractor *how, const zend_execute_data *call)
{
	const zend_object *multi = call_subject(call);

	if (multi && multi->handle != polled.multi) {
		polled.detail = detail_of_multi(multi->handle);
		polled.multi = multi->handle;
	}
	return multi ? polled.detail : NO_DETAIL;
}

static void forget_details(void)
{
	for (uint32_t i = 0; i < transfers.count; i++) {
		forget_detail(vector_at(&transfers, i));
	}
}

static void request_end(void)
{
	vector_free(&transfers);
	vector_free(&places);
	curl_multis_clear();
}

static const extractor extractors[] = {
	{NULL, "curl_init", 0, NULL, after_init},
	{NULL, "curl_copy_handle", 0, NULL, after_copy},
	{NULL, "curl_reset", 0, NULL, after_reset},
	{NULL, "curl_setopt", 0, NULL, after_setopt},
	{NULL, "curl_setopt_array", 0, NULL, after_setopt_array},
	{NULL, "curl_exec", 1, extract_transfer, NULL},
	{NULL, "curl_multi_init", 0, NULL, after_emptying},
	{NULL, "curl_multi_close", 1, NULL, after_emptying},
	{NULL, "curl_multi_add_handle", 2, extract_transfer, after_add},
	{NULL, "curl_multi_remove_handle", 0, NULL, after_remove},
	{NULL, "curl_multi_exec", 1, extract_multi, NULL},
	{NULL, "curl_multi_select", 1, extract_multi, NULL},
	{0},
};

const extractor_set curl_extractors = {
	.extractors = extractors,
	.kind = DETAIL_HTTP,
	.is_built_in = true,
	.hears_of_exceptions = true,
	.recording_end = forget_details,
	.request_end = request_end,
};
