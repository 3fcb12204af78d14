/* Builds a protocol buffer's message in memory, since its length goes before it. */
#pragma once

#include "base/sink.h"
#include "base/vector.h"
#include "format/varint.h"

enum {
	WIRE_VARINT = 0,
	WIRE_FIXED64 = 1,
	WIRE_BYTES = 2,
	WIRE_FIXED32 = 5
};

/* What goes before a field of that many bytes. */
static inline char *message_put_head(char *start, uint32_t field, size_t length)
{
	return put_varint(put_varint(start, field << 3 | WIRE_BYTES), length);
}

typedef struct message {
	vector bytes;
	/* Gets ENOMEM if the message cannot grow. */
	sink *out;
} message;

static inline message message_for(sink *out)
{
	return (message){VECTOR_OF(char), out};
}

void message_free(message *self);

/* It adds no field: it is for packed numbers. */
void message_add_varint(message *self, uint64_t number);

void message_add_number(message *self, uint32_t field, uint64_t number);
void message_add_bytes(message *self, uint32_t field, slice bytes);

/* Both leave what they take empty, for the next use. */
void message_nest(message *self, uint32_t field, message *inner);
void message_send(message *self);
