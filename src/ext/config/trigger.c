#include "ext/config/trigger.h"

#include "ext/config/globals.h"
#include "ext/zend/request.h"

#include "ext/standard/url.h"
#include "zend_smart_str.h"

#define SPACES " \t\r\n"

static const char *const names[] = {"XDEBUG_TRIGGER", "XDEBUG_PROFILE", "PROFILER_TRIGGER"};

#define NAME_COUNT (sizeof(names) / sizeof(*names))

static slice trimmed(slice value)
{
	while (value.length && value.bytes[0] && strchr(SPACES, value.bytes[0])) {
		value = (slice){value.bytes + 1, value.length - 1};
	}
	while (value.length && value.bytes[value.length - 1] && strchr(SPACES, value.bytes[value.length - 1])) {
		value.length--;
	}
	return value;
}

/* The time taken depends on the length of `given` alone. `secret` is not empty. */
static bool equals_in_constant_time(slice given, slice secret)
{
	volatile size_t difference = given.length ^ secret.length;

	for (size_t i = 0, place = 0; i < given.length; i++) {
		difference |= (unsigned char) (given.bytes[i] ^ secret.bytes[place]);
		place = (place + 1) * (place + 1 != secret.length);
	}
	return !difference;
}

static bool is_accepted(const zend_string *value)
{
	const char *secrets = SETTING(trigger_value);
	slice given = trimmed(slice_of_string(value));
	bool accepted = !secrets || !secrets[0];

	while (secrets && secrets[0]) {
		size_t length = strcspn(secrets, ",");
		slice secret = trimmed((slice){secrets, length});

		accepted |= secret.length && equals_in_constant_time(given, secret);
		secrets += length + (secrets[length] == ',');
	}
	return accepted;
}

/* Releases `value`, which may be NULL. */
static void judge(trigger *found, const char *name, const char *place, zend_string *value)
{
	if (value) {
		if (found->verdict != TRIGGER_ACCEPTED) {
			*found = (trigger){is_accepted(value) ? TRIGGER_ACCEPTED : TRIGGER_REFUSED, name, place};
		}
		zend_string_release(value);
	}
}

trigger trigger_find(void)
{
	trigger found = {.verdict = TRIGGER_ABSENT};

	for (size_t i = 0; i < NAME_COUNT; i++) {
		if (request_is_web()) {
			judge(&found, names[i], "the query", request_query_parameter(names[i]));
			judge(&found, names[i], "the form", request_form_field(names[i]));
			judge(&found, names[i], "a cookie", request_cookie(names[i]));
			judge(&found, names[i], "the server's variables", request_server_variable(names[i]));
		}
		judge(&found, names[i], "the environment", request_environment_variable(names[i]));
	}
	if (request_is_web()) {
		judge(
			&found, "X-Profiler-Trigger", "the headers", request_server_variable("HTTP_X_PROFILER_TRIGGER"));
	}
	return found;
}

zend_string *trigger_find_mode(void)
{
	if (!request_is_web()) {
		return NULL;
	}

	zend_string *mode = request_server_variable("HTTP_X_PROFILER_MODE");
	mode = mode ? mode : request_query_parameter("PROFILER_MODE");
	return mode ? mode : request_cookie("PROFILER_MODE");
}

/* Also finds one within a parameter, such as the address to return to after a login. */
static bool mentions_trigger(const char *parameter, size_t length)
{
	char *plain = estrndup(parameter, length);
	bool mentioned = false;

	for (size_t longer = length + 1; length < longer;) {
		longer = length;
		length = php_url_decode(plain, length);
	}
	for (size_t i = 0; i < NAME_COUNT; i++) {
		mentioned |= zend_memnistr(plain, names[i], strlen(names[i]), plain + length) != NULL;
	}
	efree(plain);
	return mentioned;
}

zend_string *trigger_remove_from(const zend_string *uri)
{
	const char *rest = ZSTR_VAL(uri) + strcspn(ZSTR_VAL(uri), "?");
	smart_str kept = {0};

	smart_str_appendl(&kept, ZSTR_VAL(uri), (size_t) (rest - ZSTR_VAL(uri)));
	while (*rest) {
		/* With the separator before it. */
		size_t length = 1 + strcspn(rest + 1, compat_input_separators());

		if (!mentions_trigger(rest, length)) {
			smart_str_appendl(&kept, rest, length);
		}
		rest += length;
	}
	return smart_str_extract(&kept);
}
