#include "format/read/pprof/protobuf_cursor.h"

#include "format/write/protobuf_message.h"

#define HIGHEST_FIELD 0x1fffffff

static proto_state take_bytes(slice *rest, uint64_t length, slice *taken)
{
	if (length > rest->length) {
		return PROTO_CUT;
	}
	*taken = (slice){rest->bytes, (size_t) length};
	*rest = (slice){rest->bytes + length, rest->length - (size_t) length};
	return PROTO_SOUND;
}

static proto_state take_varint(slice *rest, uint64_t *number)
{
	*number = 0;
	for (unsigned shift = 0; shift < 64; shift += 7) {
		if (!rest->length) {
			return PROTO_CUT;
		}

		unsigned char byte = (unsigned char) *rest->bytes++;
		rest->length--;
		*number |= (uint64_t) (byte & 0x7f) << shift;
		if (byte < 0x80) {
			return PROTO_SOUND;
		}
	}
	return PROTO_MALFORMED;
}

static proto_state take_field(proto_cursor *in, slice *rest)
{
	uint64_t key, length;
	slice skipped;
	proto_state state = take_varint(rest, &key);

	if (state != PROTO_SOUND) {
		return state;
	}
	if (!(key >> 3) || key >> 3 > HIGHEST_FIELD) {
		return PROTO_MALFORMED;
	}
	in->field = (uint32_t) (key >> 3);
	in->number = 0;
	in->bytes.length = 0;
	in->has_bytes = (key & 7) == WIRE_BYTES;
	switch (key & 7) {
		case WIRE_VARINT:
			return take_varint(rest, &in->number);
		case WIRE_BYTES:
			state = take_varint(rest, &length);
			return state == PROTO_SOUND ? take_bytes(rest, length, &in->bytes) : state;
		case WIRE_FIXED64:
			return take_bytes(rest, 8, &skipped);
		case WIRE_FIXED32:
			return take_bytes(rest, 4, &skipped);
		default:
			return PROTO_MALFORMED;
	}
}

static bool is_sound(const proto_cursor *in, proto_state state)
{
	if (state != PROTO_SOUND) {
		*in->state = state;
	}
	return state == PROTO_SOUND;
}

bool proto_next(proto_cursor *in)
{
	slice rest = in->rest;

	if (!rest.length || !is_sound(in, take_field(in, &rest))) {
		return false;
	}
	in->rest = rest;
	return true;
}

bool proto_next_number(proto_cursor *in, uint64_t *number)
{
	if (!in->has_bytes) {
		*number = in->number;
		in->has_bytes = true;
		return true;
	}
	return in->bytes.length && is_sound(in, take_varint(&in->bytes, number));
}
