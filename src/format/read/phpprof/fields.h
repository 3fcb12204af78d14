/* Takes the fields of a phpprof section or record that lies in memory.
 *
 * The first fault sticks and later fields are 0 or empty, so an entry is checked once, after its last field.
 */
#pragma once

#include "base/slice.h"

typedef enum {
	FIELDS_SOUND,
	/* The bytes end within a field. */
	FIELDS_SHORT,
	FIELDS_NUMBER_TOO_LARGE
} fields_state;

typedef struct fields {
	slice rest;
	fields_state state;
} fields;

uint64_t fields_number(fields *from);
uint32_t fields_number32(fields *from);
double fields_double(fields *from);
slice fields_string(fields *from);

/* The fields of the next record. Those that the caller does not take are a later version's. */
static inline fields fields_record(fields *from)
{
	return (fields){.rest = fields_string(from)};
}

static inline bool fields_remain(const fields *from)
{
	return from->rest.length > 0;
}
