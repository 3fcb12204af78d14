/* Steps through a protocol buffer's message that lies in memory.
 *
 *     for (proto_cursor in = proto_open(bytes, &state); proto_next(&in);) { ... in.field ... } */
#pragma once

#include "model/symbols.h"

typedef enum {
	PROTO_SOUND,
	/* The bytes end within a field. */
	PROTO_CUT,
	PROTO_MALFORMED
} proto_state;

typedef struct proto_cursor {
	slice rest;
	/* Is changed only by a fault, so that many cursors can share it. */
	proto_state *state;

	uint32_t field;
	/* A field has one of these; the other is empty. */
	uint64_t number;
	slice bytes;
	bool has_bytes;
} proto_cursor;

static inline proto_cursor proto_open(slice bytes, proto_state *state)
{
	return (proto_cursor){.rest = bytes, .state = state, .bytes = {"", 0}};
}

/* False at the end, or at a fault; `rest` then starts with the faulty field. */
bool proto_next(proto_cursor *in);

/* Takes the next number of a repeated field, packed or not. */
bool proto_next_number(proto_cursor *in, uint64_t *number);
