#include "format/write/protobuf_message.h"

#include <errno.h>

#define VARINT_MOST_BYTES 10

static void append(message *self, const void *bytes, size_t length)
{
	if (length && !vector_append(&self->bytes, bytes, length)) {
		sink_fail(self->out, ENOMEM);
	}
}

void message_free(message *self)
{
	vector_free(&self->bytes);
}

void message_add_varint(message *self, uint64_t number)
{
	unsigned char bytes[VARINT_MOST_BYTES];
	size_t length = 0;

	for (; number >= 0x80; number >>= 7) {
		bytes[length++] = (unsigned char) (number | 0x80);
	}
	bytes[length++] = (unsigned char) number;
	append(self, bytes, length);
}

void message_add_encoded(message *self, const message *fields)
{
	append(self, fields->bytes.items, fields->bytes.count);
}

void message_add_number(message *self, uint32_t field, uint64_t number)
{
	message_add_varint(self, field << 3 | WIRE_VARINT);
	message_add_varint(self, number);
}

void message_add_bytes(message *self, uint32_t field, slice bytes)
{
	message_add_varint(self, field << 3 | WIRE_BYTES);
	message_add_varint(self, bytes.length);
	append(self, bytes.bytes, bytes.length);
}

void message_nest(message *self, uint32_t field, message *inner)
{
	message_add_bytes(self, field, (slice){inner->bytes.items, inner->bytes.count});
	vector_truncate(&inner->bytes, 0);
}

void message_send(message *self)
{
	if (self->bytes.count) {
		sink_bytes(self->out, self->bytes.items, self->bytes.count);
	}
	vector_truncate(&self->bytes, 0);
}
