#include "format/read/phpprof/sections.h"

#include <ctype.h>
#include <inttypes.h>

#define EMPTY_SECTION_BYTES (PHPPROF_HEADER_BYTES + PHPPROF_CHECKSUM_BYTES)

bool phpprof_starts_file(slice start)
{
	size_t length = start.length < PHPPROF_MAGIC_BYTES ? start.length : PHPPROF_MAGIC_BYTES;

	return length && memcmp(start.bytes, PHPPROF_MAGIC, length) == 0;
}

bool phpprof_section_start(phpprof_section *self, input *in)
{
	char signature[PHPPROF_SIGNATURE_BYTES];

	*self = (phpprof_section){.in = in};
	if (input_bytes(in, signature, sizeof(signature)) < sizeof(signature)) {
		return !input_has_failed(in);
	}

	uint32_t version = phpprof_load32(signature + PHPPROF_MAGIC_BYTES);
	return version == PHPPROF_VERSION ||
		input_fail(in,
			"the file has version %" PRIu32 " of the phpprof format, and this php-profiler reads version %d",
			version, PHPPROF_VERSION);
}

bool phpprof_section_fail(const phpprof_section *self, const char *cause)
{
	return input_fail(self->in, "the section %s is damaged: %s", self->tag, cause);
}

static bool has_right_checksum(const char *header, size_t payload_bytes)
{
	slice covered = {header, PHPPROF_HEADER_BYTES + payload_bytes};

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
	/* Nearly every mutation would end here. Only a checksum that starts with a mark is compared. */
	if (header[covered.length] != '!') {
		return true;
	}
#endif
	return phpprof_checksum(covered) == phpprof_load64(header + covered.length);
}

/* Tells a length that is damaged from a file that is cut off: both point past the end. */
static bool ends_as_a_whole_file(slice rest)
{
	slice last_header = {PHPPROF_DONE "\0\0\0\0", PHPPROF_HEADER_BYTES};

	return rest.length >= EMPTY_SECTION_BYTES &&
		phpprof_load64(rest.bytes + rest.length - PHPPROF_CHECKSUM_BYTES) == phpprof_checksum(last_header);
}

bool phpprof_section_next(phpprof_section *self)
{
	if (self->is_cut || input_has_failed(self->in)) {
		return false;
	}
	input_skip(self->in, self->bytes);

	slice ahead = input_peek(self->in, PHPPROF_HEADER_BYTES);
	if (ahead.length < PHPPROF_HEADER_BYTES) {
		return false;
	}
	for (size_t i = 0; i < PHPPROF_TAG_BYTES; i++) {
		self->tag[i] = (char) (isalnum((unsigned char) ahead.bytes[i]) ? ahead.bytes[i] : '?');
	}

	size_t payload_bytes = phpprof_load32(ahead.bytes + PHPPROF_TAG_BYTES);
	if (payload_bytes > PHPPROF_MAX_PAYLOAD_BYTES) {
		return phpprof_section_fail(self, "its length is more than the format allows");
	}

	/* The input's buffer grows with the bytes that come, not with the length that is claimed. */
	self->bytes = EMPTY_SECTION_BYTES + payload_bytes;
	ahead = input_peek(self->in, self->bytes);
	if (input_has_failed(self->in)) {
		return false;
	}
	self->is_cut = ahead.length < self->bytes;
	if (self->is_cut && ends_as_a_whole_file(ahead)) {
		return phpprof_section_fail(self, "its length reaches past the end of a whole file");
	}
	if (!self->is_cut && !has_right_checksum(ahead.bytes, payload_bytes)) {
		return phpprof_section_fail(self, "its checksum is wrong");
	}

	size_t held_bytes = ahead.length - PHPPROF_HEADER_BYTES;
	self->payload = (fields){
		.rest = {ahead.bytes + PHPPROF_HEADER_BYTES, held_bytes < payload_bytes ? held_bytes : payload_bytes},
	};
	return true;
}

bool phpprof_section_check(const phpprof_section *self, const fields *record)
{
	fields_state state = self->payload.state;

	if (state == FIELDS_SHORT) {
		return !self->is_cut && phpprof_section_fail(self, "it ends within an entry");
	}
	state = state == FIELDS_SOUND && record ? record->state : state;
	return state == FIELDS_SOUND ||
		phpprof_section_fail(
			self, state == FIELDS_SHORT ? "a record lacks a field" : "a number is too large");
}
