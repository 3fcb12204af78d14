#include "format/read/pprof/file.h"

#include "format/pprof_schema.h"

#include <inttypes.h>

#define CHUNK_BYTES 65536
#define MOST_HEAD_BYTES ((size_t) 1 << 20)

static bool read_all(pprof_file *file)
{
	for (size_t got = CHUNK_BYTES; got == CHUNK_BYTES;) {
		char *chunk = vector_extend(&file->bytes, CHUNK_BYTES);

		if (!chunk) {
			return input_fail(file->in, "out of memory");
		}
		got = input_bytes(file->in, chunk, CHUNK_BYTES);
		vector_truncate(&file->bytes, file->bytes.count - (uint32_t) (CHUNK_BYTES - got));
		if (file->bytes.count > PPROF_MOST_BYTES) {
			return input_fail(
				file->in, "the pprof data exceeds the limit of %zu MiB", PPROF_MOST_BYTES >> 20);
		}
	}
	return !input_has_failed(file->in);
}

static bool add_entry(const pprof_file *file, vector *entries, const void *entry)
{
	if (entries->count == PPROF_MOST_ENTRIES) {
		return input_fail(file->in, "a pprof table exceeds the limit of %u entries", PPROF_MOST_ENTRIES);
	}
	return vector_append(entries, entry, 1) || input_fail(file->in, "out of memory");
}

static bool add_with_id(pprof_file *file, pprof_table *table, slice encoded, uint32_t id_field)
{
	uint64_t id = pprof_file_number(file, encoded, id_field);

	if (id_map_find(&table->by_id, id)) {
		return input_fail(file->in, "two pprof locations or functions have the id %" PRIu64, id);
	}
	return add_entry(file, &table->entries, &encoded) &&
		(id_map_set(&table->by_id, id, table->entries.count - 1) || input_fail(file->in, "out of memory"));
}

static bool index_field(pprof_file *file, proto_cursor *in)
{
	switch (in->field) {
		case PPROF_STRING:
			return add_entry(file, &file->strings.entries, &in->bytes);
		case PPROF_SAMPLE_TYPE:
			return add_entry(file, &file->sample_types.entries, &in->bytes);
		case PPROF_LOCATION:
			return add_with_id(file, &file->locations, in->bytes, PPROF_LOCATION_ID);
		case PPROF_FUNCTION:
			return add_with_id(file, &file->functions, in->bytes, PPROF_FUNCTION_ID);
		case PPROF_COMMENT:
			for (uint64_t string; proto_next_number(in, &string);) {
				if (!add_entry(file, &file->comments, &string)) {
					return false;
				}
			}
			return true;
		case PPROF_DEFAULT_SAMPLE_TYPE:
			file->default_sample_type = in->number;
			return true;
		case PPROF_DROP_FRAMES:
			file->drop_frames = in->number;
			return true;
		case PPROF_KEEP_FRAMES:
			file->keep_frames = in->number;
			return true;
		default:
			return true;
	}
}

static void start(pprof_file *file, input *in)
{
	const pprof_table empty = {VECTOR_OF(slice), ID_MAP_EMPTY};

	*file = (pprof_file){.in = in, .bytes = VECTOR_OF(char), .comments = VECTOR_OF(uint64_t)};
	file->strings = file->sample_types = file->locations = file->functions = empty;
}

/* Whether `bytes` go past the first strings and comments. If so, they are cut down to those. */
static bool cut_to_head(slice *bytes)
{
	proto_state state = PROTO_SOUND;
	size_t length = 0;

	for (proto_cursor in = proto_open(*bytes, &state); proto_next(&in);) {
		if (in.field != PPROF_STRING && in.field != PPROF_COMMENT) {
			bytes->length = length;
			return true;
		}
		length = bytes->length - in.rest.length;
	}
	return false;
}

bool pprof_file_load_head(pprof_file *file, input *in)
{
	slice head = input_peek(in, 1);

	start(file, in);
	while (!cut_to_head(&head) && head.length < MOST_HEAD_BYTES) {
		size_t known_bytes = head.length;

		head = input_peek(in, 2 * known_bytes);
		if (head.length == known_bytes) {
			return input_refuse(in, "the pprof data is malformed, or cut off before its first sample");
		}
	}
	for (proto_cursor fields = proto_open(head, &file->state); proto_next(&fields);) {
		index_field(file, &fields);
	}
	return !input_has_failed(in);
}

bool pprof_file_load(pprof_file *file, input *in)
{
	start(file, in);
	if (!read_all(file)) {
		return false;
	}

	proto_cursor fields = proto_open((slice){file->bytes.items, file->bytes.count}, &file->state);
	bool is_sound = true;
	while (is_sound && proto_next(&fields)) {
		if (!index_field(file, &fields)) {
			return false;
		}
		is_sound = file->state == PROTO_SOUND;
	}
	file->whole = (slice){file->bytes.items, file->bytes.count - fields.rest.length};
	if (!is_sound || file->state == PROTO_MALFORMED) {
		return input_fail(in, "the pprof data is malformed near its byte %zu", file->whole.length);
	}
	file->cut_off = file->state == PROTO_CUT || input_was_cut(in);
	file->state = PROTO_SOUND;
	return true;
}

static void free_table(pprof_table *table)
{
	vector_free(&table->entries);
	id_map_free(&table->by_id);
}

void pprof_file_free(pprof_file *file)
{
	vector_free(&file->bytes);
	vector_free(&file->comments);
	free_table(&file->strings);
	free_table(&file->sample_types);
	free_table(&file->locations);
	free_table(&file->functions);
}

slice pprof_file_string(const pprof_file *file, uint64_t number)
{
	if (number < file->strings.entries.count) {
		return pprof_table_entry(&file->strings, (uint32_t) number);
	}
	input_fail(file->in, "the pprof data %s string %" PRIu64, file->cut_off ? "is cut off before" : "has no",
		number);
	return slice_of("");
}

uint64_t pprof_file_number(pprof_file *file, slice encoded, uint32_t field)
{
	uint64_t number = 0;

	for (proto_cursor in = proto_open(encoded, &file->state); proto_next(&in);) {
		number = in.field == field ? in.number : number;
	}
	return number;
}
