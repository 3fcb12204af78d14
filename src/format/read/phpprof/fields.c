#include "format/read/phpprof/fields.h"

#include "format/phpprof_schema.h"

static uint32_t fail(fields *from, fields_state state)
{
	from->state = from->state == FIELDS_SOUND ? state : from->state;
	from->rest.length = 0;
	return 0;
}

static slice take(fields *from, uint64_t length)
{
	if (length > from->rest.length) {
		length = fail(from, FIELDS_SHORT);
	}

	slice taken = {from->rest.bytes, (size_t) length};
	from->rest.bytes += length;
	from->rest.length -= (size_t) length;
	return taken;
}

uint64_t fields_number(fields *from)
{
	uint64_t number = 0;

	for (size_t i = 0; i < from->rest.length; i++) {
		unsigned char byte = (unsigned char) from->rest.bytes[i];

		if (i == VARINT_MOST_BYTES - 1 && byte > 1) {
			return fail(from, FIELDS_NUMBER_TOO_LARGE);
		}
		number |= (uint64_t) (byte & 0x7f) << 7 * i;
		if (byte < 0x80) {
			take(from, i + 1);
			return number;
		}
	}
	return fail(from, FIELDS_SHORT);
}

uint32_t fields_number32(fields *from)
{
	uint64_t number = fields_number(from);

	return number <= UINT32_MAX ? (uint32_t) number : fail(from, FIELDS_NUMBER_TOO_LARGE);
}

double fields_double(fields *from)
{
	slice taken = take(from, sizeof(uint64_t));
	uint64_t bits = taken.length ? phpprof_load64(taken.bytes) : 0;
	double number;

	memcpy(&number, &bits, sizeof(number));
	return number;
}

slice fields_string(fields *from)
{
	return take(from, fields_number(from));
}
