#include "ext/output/name.h"

#include "ext/config/trigger.h"
#include "ext/zend/request.h"
#include "base/escape.h"
#include "os/clock.h"
#include "os/process.h"
#include "os/random.h"

#include "ext/standard/crc32.h"

#define UNSAFE_IN_REQUEST_TEXT " /\\.?&+:*\"<>|"
#define UNSAFE_IN_SCRIPT_PATH " /\\:"
#define LONGEST_SESSION_ID 99

static void add_cleaned(text *name, slice raw, const char *unsafe)
{
	while (raw.length) {
		size_t length = escape_printable_length(raw);

		if (!length || strchr(unsafe, raw.bytes[0])) {
			text_add(name, "_");
			length = 1;
		} else {
			text_add_bytes(name, raw.bytes, length);
		}
		raw = (slice){raw.bytes + length, raw.length - length};
	}
}

/* Releases `value`, which may be NULL. */
static void add_request_text(text *name, zend_string *value, size_t longest)
{
	if (value) {
		if (ZSTR_LEN(value) <= longest) {
			add_cleaned(name, slice_of_string(value), UNSAFE_IN_REQUEST_TEXT);
		}
		zend_string_release(value);
	}
}

static void add_uri(text *name)
{
	zend_string *uri = request_server_variable("REQUEST_URI");

	if (uri) {
		add_request_text(name, trigger_remove_from(uri), SIZE_MAX);
		zend_string_release(uri);
	}
}

static void add_script(text *name)
{
	const char *path = request_script(), *last_dot = strrchr(path, '.');

	if (last_dot) {
		add_cleaned(name, (slice){path, (size_t) (last_dot - path)}, UNSAFE_IN_SCRIPT_PATH);
		text_add(name, "_");
		path = last_dot + 1;
	}
	add_cleaned(name, slice_of(path), UNSAFE_IN_SCRIPT_PATH);
}

static void add_working_folder_checksum(text *name)
{
	char folder[MAXPATHLEN];

	if (VCWD_GETCWD(folder, sizeof(folder))) {
		uint32_t checksum = php_crc32_bulk_update(php_crc32_bulk_init(), folder, strlen(folder));

		text_add_number(name, php_crc32_bulk_end(checksum));
	}
}

static void add_session_id(text *name)
{
	const char *cookie = zend_ini_string(ZEND_STRL("session.name"), 0);

	add_request_text(name, request_cookie(cookie ? cookie : "PHPSESSID"), LONGEST_SESSION_ID);
}

static void add_specifier(text *name, char specifier, uint64_t now_us)
{
	switch (specifier) {
		case 'c':
			add_working_folder_checksum(name);
			break;
		case 'p':
			text_add_number(name, process_id());
			break;
		case 'r':
			text_add_digits(name, random_number(), 16, 6);
			break;
		case 's':
			add_script(name);
			break;
		case 't':
			text_add_number(name, now_us / 1000000);
			break;
		case 'u':
			text_add_number(name, now_us / 1000000);
			text_add(name, ".");
			text_add_digits(name, now_us % 1000000, 10, 6);
			break;
		case 'H':
			add_request_text(name, request_server_variable("HTTP_HOST"), SIZE_MAX);
			break;
		case 'R':
			add_uri(name);
			break;
		case 'U':
			add_request_text(name, request_server_variable("UNIQUE_ID"), SIZE_MAX);
			break;
		case 'S':
			add_session_id(name);
			break;
		case '%':
			text_add(name, "%");
			break;
		default:
			break;
	}
}

void output_name_expand(text *name, const char *pattern)
{
	uint64_t now_us = clock_calendar_us();

	for (; *pattern; pattern++) {
		if (pattern[0] == '%' && pattern[1]) {
			add_specifier(name, *++pattern, now_us);
		} else {
			text_add_bytes(name, pattern, 1);
		}
	}
}
