#include "format/write/protobuf_message.h"

#include <errno.h>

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
	char *start = vector_extend(&self->bytes, VARINT_MOST_BYTES);

	if (start) {
		vector_truncate(&self->bytes, (uint32_t) (put_varint(start, number) - self->bytes.items));
	} else {
		sink_fail(self->out, ENOMEM);
	}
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
