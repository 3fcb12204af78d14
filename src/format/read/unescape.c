#include "format/read/unescape.h"

#include "format/read/scan.h"

static int upper_hex_digit(char byte)
{
	return byte >= 'a' ? -1 : scan_hex_digit(byte);
}

/* The byte that the text at `i` stands for, or -1 if it is no escape. */
static int escaped_byte(slice escaped, size_t i, const char *reserved, bool is_header)
{
	if (escaped.bytes[i] != '%' || escaped.length - i < 3) {
		return -1;
	}

	int high = upper_hex_digit(escaped.bytes[i + 1]), low = upper_hex_digit(escaped.bytes[i + 2]);
	if (high < 0 || low < 0) {
		return -1;
	}

	int byte = high * 16 + low;
	if (byte == ' ' && (i == 0 || i + 3 == escaped.length || (is_header && escaped.bytes[i - 1] == ':'))) {
		return byte;
	}
	return byte < ' ' || byte >= 0x7f || byte == '%' || strchr(reserved, byte) ? byte : -1;
}

static bool decode(slice *escaped, const char *reserved, bool is_header, vector *scratch)
{
	if (!memchr(escaped->bytes, '%', escaped->length)) {
		return true;
	}
	if (!vector_reserve(scratch, escaped->length)) {
		return false;
	}

	size_t length = 0;
	for (size_t i = 0; i < escaped->length; length++) {
		int byte = escaped_byte(*escaped, i, reserved, is_header);

		scratch->items[length] = byte < 0 ? escaped->bytes[i] : (char) byte;
		i += byte < 0 ? 1 : 3;
	}
	*escaped = (slice){scratch->items, length};
	return true;
}

bool unescape(slice *escaped, const char *reserved, vector *scratch)
{
	return decode(escaped, reserved, false, scratch);
}

bool unescape_header(slice *escaped, const char *reserved, vector *scratch)
{
	return decode(escaped, reserved, true, scratch);
}
