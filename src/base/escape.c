#include "base/escape.h"

size_t escape_printable_length(slice rest)
{
	/* Below these, a sequence of each length is overlong or a C1 control. */
	static const uint32_t lowest[] = {0, 0, 0xa0, 0x800, 0x10000};
	const unsigned char *bytes = (const unsigned char *) rest.bytes;

	if (bytes[0] < 0x80) {
		return bytes[0] >= ' ' && bytes[0] != 0x7f;
	}

	size_t length = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
	if (bytes[0] < 0xc0 || bytes[0] > 0xf4 || length > rest.length) {
		return 0;
	}

	uint32_t code = bytes[0] & (0x7fU >> length);
	for (size_t i = 1; i < length; i++) {
		if ((bytes[i] & 0xc0) != 0x80) {
			return 0;
		}
		code = code << 6 | (bytes[i] & 0x3fU);
	}
	return code >= lowest[length] && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff) ? length : 0;
}

slice escape_cut(slice raw, size_t longest)
{
	if (raw.length > longest) {
		raw.length = longest;
		while (raw.length > 1 && longest - raw.length < 3 && (raw.bytes[raw.length] & 0xc0) == 0x80) {
			raw.length--;
		}
	}
	return raw;
}

void escape_copy_cut(char *buffer, size_t capacity, slice raw)
{
	text copy = text_in(buffer, capacity);

	text_add_bytes(&copy, raw.bytes, escape_cut(raw, capacity - 1).length);
}

static const char hex_digits[] = "0123456789ABCDEF";

static bool is_plain(unsigned char byte, bool at_an_end, const char *reserved)
{
	if (byte < ' ' || byte >= 0x7f || (byte == ' ' && at_an_end)) {
		return false;
	}
	while (*reserved && *reserved != (char) byte) {
		reserved++;
	}
	return !*reserved;
}

/* Whether the text at `i` could have come from escaping. Other percent signs stay, so that viewers still find
 * a source file in "my%20app". */
static bool looks_escaped(slice raw, size_t i, const char *reserved)
{
	const char *high = i + 2 < raw.length ? strchr(hex_digits, raw.bytes[i + 1]) : NULL;
	const char *low = high && *high ? strchr(hex_digits, raw.bytes[i + 2]) : NULL;

	if (!low || !*low) {
		return false;
	}

	unsigned char byte = (unsigned char) ((high - hex_digits) * 16 + (low - hex_digits));
	return byte == '%' || !is_plain(byte, i == 0 || i + 3 == raw.length, reserved);
}

/* The number of bytes at `i` that can stand as they are. */
static size_t plain_length(slice raw, size_t i, const char *reserved)
{
	unsigned char byte = (unsigned char) raw.bytes[i];

	if (byte >= 0x80) {
		return escape_printable_length((slice){raw.bytes + i, raw.length - i});
	}
	/* It is reserved for the sake of HTML, where these operators cannot open a tag. */
	if (byte == '<' && i + 1 < raw.length && raw.bytes[i + 1] && strchr(" =>", raw.bytes[i + 1])) {
		return 1;
	}
	return is_plain(byte, i == 0 || i + 1 == raw.length, reserved) &&
		(byte != '%' || !looks_escaped(raw, i, reserved));
}

/* Whether eight bytes are all visible ASCII, and none is reserved or a percent sign. Most of a profile's text
 * is. */
static bool is_plain_word(const char *bytes, const char *reserved)
{
	const uint64_t ones = UINT64_C(0x0101010101010101);
	uint64_t word;

	memcpy(&word, bytes, sizeof(word));

	/* A top bit gets set by a byte below '!', above '~' or equal to the one that is taken away. */
	uint64_t flags = (word - ones * '!') | word | (word + ones) | ((word ^ ones * '%') - ones);
	for (; *reserved; reserved++) {
		flags |= (word ^ ones * (unsigned char) *reserved) - ones;
	}
	return !(flags & ones * 0x80);
}

void escape_through(piece_writer write, void *out, slice raw, const char *reserved)
{
	size_t written = 0, word = sizeof(uint64_t);

	for (size_t i = 0; i < raw.length;) {
		/* The last word overlaps the one before it. */
		size_t start = i + word <= raw.length ? i : raw.length - word;

		if (raw.length >= word && is_plain_word(raw.bytes + start, reserved)) {
			i = start + word;
			continue;
		}

		size_t length = plain_length(raw, i, reserved);

		if (length) {
			i += length;
			continue;
		}

		unsigned char byte = (unsigned char) raw.bytes[i];
		char code[] = {'%', hex_digits[byte >> 4], hex_digits[byte & 15]};
		write(out, raw.bytes + written, i - written);
		write(out, code, sizeof(code));
		written = ++i;
	}
	write(out, raw.bytes + written, raw.length - written);
}

static void write_to_sink(void *out, const char *bytes, size_t length)
{
	sink_bytes(out, bytes, length);
}

static void write_to_text(void *out, const char *bytes, size_t length)
{
	text_add_bytes(out, bytes, length);
}

void escape_to_sink(sink *out, slice raw, const char *reserved)
{
	escape_through(write_to_sink, out, raw, reserved);
}

void escape_to_text(text *out, slice raw, const char *reserved)
{
	escape_through(write_to_text, out, raw, reserved);
}
