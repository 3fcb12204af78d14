/* Prints the protocol buffer that its argument spells, so that pprof's seeds can be kept as text.
 *
 *   1:7  a number      1"text"  a string      1{...}  a message      7  a bare varint, for packing or damage
 */
#include "format/write/protobuf_message.h"

#include "require.h"

#include <errno.h>

/* Returns where the message ends. */
static char *encode(message *out, char *at)
{
	while (*(at += strspn(at, " ")) && *at != '}') {
		REQUIRE(*at >= '0' && *at <= '9');

		uint64_t number = strtoull(at, &at, 0);
		if (*at == ':') {
			message_add_number(out, (uint32_t) number, strtoull(at + 1, &at, 0));
		} else if (*at == '"') {
			slice string = {at + 1, strcspn(at + 1, "\"")};

			at += 1 + string.length;
			REQUIRE(*at++ == '"');
			message_add_bytes(out, (uint32_t) number, string);
		} else if (*at == '{') {
			message inner = message_for(out->out);

			at = encode(&inner, at + 1);
			REQUIRE(*at++ == '}');
			message_nest(out, (uint32_t) number, &inner);
			message_free(&inner);
		} else {
			message_add_varint(out, number);
		}
	}
	return at;
}

static int print(void *context, const void *bytes, size_t length)
{
	return fwrite(bytes, 1, length, stdout) == length ? 0 : EIO;
}

int main(int count, char **arguments)
{
	sink out;
	message whole = message_for(&out);

	REQUIRE(count == 2);
	sink_open(&out, print, NULL, false);
	REQUIRE(*encode(&whole, arguments[1]) == '\0');
	message_send(&whole);
	message_free(&whole);
	return sink_close(&out) != 0;
}
