#include "redact/url_host.h"

#include "redact/ascii.h"

#define MAX_PORT 65535

typedef struct authority {
	bool has_user;
	slice name;
	/* With its colon. Empty if there is none. */
	slice port;
} authority;

static slice without_scheme(slice url)
{
	size_t length = 0;

	while (
		length < url.length && (is_alphanumeric(url.bytes[length]) || is_one_of(url.bytes[length], "+-."))) {
		length++;
	}
	if (length > 0 && url.length - length >= 3 && memcmp(url.bytes + length, "://", 3) == 0) {
		return after(url, length + 3);
	}
	return url.length >= 2 && memcmp(url.bytes, "//", 2) == 0 ? after(url, 2) : url;
}

/* 0 if there is no well-formed name or IPv6 literal. */
static size_t name_length(slice host)
{
	const char *bytes = host.bytes;
	size_t length = 0;

	if (host.length > 0 && bytes[0] == '[') {
		bool is_in_zone = false;

		for (length = 1; length < host.length && bytes[length] != ']'; length++) {
			char byte = lower(bytes[length]);

			is_in_zone |= byte == '%';
			if (!is_one_of(byte, "0123456789abcdef:.%") && !(is_in_zone && is_alphanumeric(byte))) {
				return 0;
			}
		}
		return length < host.length && contains((slice){bytes, length}, ':') ? length + 1 : 0;
	}
	while (length < host.length &&
		(is_alphanumeric(bytes[length]) || is_one_of(bytes[length], ".-_") ||
			(unsigned char) bytes[length] >= 0x80)) {
		length++;
	}
	return length;
}

static bool is_port(slice port)
{
	uint32_t number = 0;

	if (port.length < sizeof(":1") - 1 || port.length > sizeof(":65535") - 1 || port.bytes[0] != ':') {
		return false;
	}
	for (size_t i = 1; i < port.length; i++) {
		if (!is_digit(port.bytes[i])) {
			return false;
		}
		number = number * 10 + (uint32_t) (port.bytes[i] - '0');
	}
	return number <= MAX_PORT;
}

static bool parse_authority(authority *parsed, slice whole)
{
	size_t start = whole.length;

	while (start > 0 && whole.bytes[start - 1] != '@') {
		start--;
	}

	slice host = after(whole, start);
	parsed->has_user = start > 0;
	parsed->name = (slice){host.bytes, name_length(host)};
	parsed->port = after(host, parsed->name.length);
	return parsed->name.length > 0 && (parsed->port.length == 0 || is_port(parsed->port));
}

static bool looks_like_host(slice name)
{
	return contains(name, '.') || name.bytes[0] == '[' || slice_is(name, "localhost");
}

/* An "@" after the authority may be the real end of a user and password in which "/", "?" or "#" was not
 * escaped. What looks like the host is then a piece of them. It is trusted only where such a password would
 * be freakish. */
static bool may_be_credentials(const authority *parsed, slice rest)
{
	if (!contains(rest, '@')) {
		return false;
	}
	if (rest.bytes[0] == '\\') {
		return true;
	}

	bool is_plausible = looks_like_host(parsed->name);
	if (is_plausible && !parsed->has_user && parsed->port.length == 0) {
		/* With no colon so far, only a user's name could have been cut, and a password would come later. */
		const char *at_sign = memchr(rest.bytes, '@', rest.length);

		if (!contains((slice){rest.bytes, (size_t) (at_sign - rest.bytes)}, ':') || rest.bytes[0] == '/') {
			return false;
		}
	}
	if (rest.bytes[0] != '/') {
		return true;
	}

	bool is_in_query = false;
	for (size_t i = 1; i < rest.length; i++) {
		char byte = rest.bytes[i];

		if (byte == '=' && is_in_query) {
			return false;
		}
		if (byte == '@' && !(is_plausible && rest.bytes[i - 1] == '/')) {
			return true;
		}
		is_in_query |= byte == '?';
	}
	return false;
}

slice url_host_append(text *host, slice url)
{
	authority parsed;
	size_t length = 0;

	if (url.length == 0) {
		text_add(host, "?");
		return (slice){0};
	}
	url = without_scheme(url);
	while (length < url.length && !is_one_of(url.bytes[length], "/?#\\")) {
		length++;
	}
	if (!parse_authority(&parsed, (slice){url.bytes, length}) ||
		may_be_credentials(&parsed, after(url, length))) {
		text_add(host, "?");
		return (slice){0};
	}
	for (size_t i = 0; i < parsed.name.length; i++) {
		char byte = lower(parsed.name.bytes[i]);

		text_add_bytes(host, &byte, 1);
	}
	text_add_bytes(host, parsed.port.bytes, parsed.port.length);
	return after(url, length);
}
