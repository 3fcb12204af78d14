#include "format/escape.h"

size_t escape_printable_length(span rest)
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

typedef void (*piece_writer)(void *out, const char *bytes, size_t length);

static void escape(piece_writer write, void *out, span raw, const char *reserved)
{
	uint64_t reserved_bits[4] = {0};
	size_t written = 0;

	for (const unsigned char *c = (const unsigned char *) reserved; *c; c++) {
		reserved_bits[*c / 64] |= UINT64_C(1) << *c % 64;
	}
	for (size_t i = 0; i < raw.length;) {
		unsigned char byte = (unsigned char) raw.bytes[i];
		size_t length =
			byte > ' ' && byte < 0x7f ? 1 : escape_printable_length((span){raw.bytes + i, raw.length - i});
		bool outer_space = byte == ' ' && (i == 0 || i == raw.length - 1);

		if (length && !outer_space && !(reserved_bits[byte / 64] >> byte % 64 & 1)) {
			i += length;
			continue;
		}

		char code[] = {'%', "0123456789ABCDEF"[byte >> 4], "0123456789ABCDEF"[byte & 15]};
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

void escape_to_sink(sink *out, span raw, const char *reserved)
{
	escape(write_to_sink, out, raw, reserved);
}

void escape_to_text(text *out, span raw, const char *reserved)
{
	escape(write_to_text, out, raw, reserved);
}
