/* Builds a protocol buffer's message in memory, since its length goes before it. */
#pragma once

#include "base/sink.h"
#include "base/vector.h"

enum {
	WIRE_VARINT = 0,
	WIRE_FIXED64 = 1,
	WIRE_BYTES = 2,
	WIRE_FIXED32 = 5
};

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

/* Both add no field: they are for packed numbers, and for fields that are encoded already. */
void message_add_varint(message *self, uint64_t number);
void message_add_encoded(message *self, const message *fields);

void message_add_number(message *self, uint32_t field, uint64_t number);
void message_add_bytes(message *self, uint32_t field, slice bytes);

/* Both leave what they take empty, for the next use. */
void message_nest(message *self, uint32_t field, message *inner);
void message_send(message *self);
