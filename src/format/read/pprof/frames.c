#include "format/read/pprof/frames.h"

#include "format/pprof_schema.h"
#include "format/read/read_limits.h"
#include "format/read/unescape.h"

#include <inttypes.h>
#include <stdio.h>

/* A location has a line for each function that was inlined there. */
#define MOST_INLINED 1024

typedef struct frame_range {
	uint32_t first;
	uint32_t count;
} frame_range;

bool pprof_frames_init(pprof_frames *frames, pprof_file *file, symbol_table *symbols, bool is_escaped)
{
	*frames = (pprof_frames){
		.file = file,
		.is_escaped = is_escaped,
		.functions_by_id = ID_MAP_EMPTY,
		.functions_by_name = ID_MAP_EMPTY,
		.ranges = VECTOR_OF(frame_range),
		.known_frames = VECTOR_OF(stack_frame),
		.scratch = VECTOR_OF(char),
	};
	name_intake_init(&frames->names, file->in, symbols);
	return vector_extend_zeroed(&frames->ranges, file->locations.entries.count) ||
		input_refuse(file->in, "out of memory");
}

void pprof_frames_free(pprof_frames *frames)
{
	name_intake_free(&frames->names);
	id_map_free(&frames->functions_by_id);
	id_map_free(&frames->functions_by_name);
	vector_free(&frames->ranges);
	vector_free(&frames->known_frames);
	vector_free(&frames->scratch);
}

static uint32_t line_of(uint64_t number)
{
	return number <= UINT32_MAX ? (uint32_t) number : 0;
}

static uint32_t remember(const pprof_frames *frames, id_map *map, uint64_t id, uint32_t function)
{
	if (function != SYMBOL_NONE && !id_map_set(map, id, function)) {
		input_refuse(frames->file->in, "out of memory");
		return SYMBOL_NONE;
	}
	return function;
}

static uint32_t function_named(pprof_frames *frames, slice name, uint32_t file, uint32_t line)
{
	uint32_t string = name_intake_string(&frames->names, name);
	uint64_t key = (uint64_t) string << 32 | file;
	const uint32_t *known = id_map_find(&frames->functions_by_name, key);

	if (known) {
		return *known;
	}

	uint32_t function = name_intake_function(&frames->names, string, file);
	if (function != SYMBOL_NONE) {
		symbols_function(frames->names.symbols, function)->line = line;
	}
	return remember(frames, &frames->functions_by_name, key, function);
}

uint32_t pprof_frames_made_up(pprof_frames *frames, slice name)
{
	return function_named(frames, name, name_intake_file(&frames->names, slice_of("")), 0);
}

/* Valid until the next call. */
static slice text_field(pprof_frames *frames, slice encoded, uint32_t field)
{
	slice value = pprof_file_string(frames->file, pprof_file_number(frames->file, encoded, field));

	if (frames->is_escaped && !unescape(&value, "", &frames->scratch)) {
		input_refuse(frames->file->in, "out of memory");
	}
	return value;
}

static const uint32_t *position_of(const pprof_file *file, const pprof_table *table, uint64_t id)
{
	const uint32_t *position = id_map_find(&table->by_id, id);

	if (!position) {
		input_fail(file->in, "the pprof data %s %s %" PRIu64, file->cut_off ? "is cut off before" : "has no",
			table == &file->functions ? "function" : "location", id);
	}
	return position;
}

static uint32_t function_with_id(pprof_frames *frames, uint64_t id)
{
	pprof_file *file = frames->file;
	const uint32_t *known = id_map_find(&frames->functions_by_id, id);

	if (known) {
		return *known;
	}

	const uint32_t *position = position_of(file, &file->functions, id);
	if (!position) {
		return SYMBOL_NONE;
	}

	slice encoded = pprof_table_entry(&file->functions, *position);
	uint32_t source_file = name_intake_file(&frames->names, text_field(frames, encoded, PPROF_FUNCTION_FILE));
	uint32_t line = line_of(pprof_file_number(file, encoded, PPROF_FUNCTION_START_LINE));
	slice name = text_field(frames, encoded, PPROF_FUNCTION_NAME);
	if (!name.length) {
		name = text_field(frames, encoded, PPROF_FUNCTION_SYSTEM_NAME);
	}
	return remember(frames, &frames->functions_by_id, id, function_named(frames, name, source_file, line));
}

static bool add_frame(pprof_frames *frames, frame_range *range, uint32_t function, uint64_t line)
{
	stack_frame frame = {function, line_of(line)};

	if (++range->count > MOST_INLINED) {
		return input_fail(frames->file->in, "a location has more lines than the limit of %d", MOST_INLINED);
	}
	return function != SYMBOL_NONE &&
		(vector_append(&frames->known_frames, &frame, 1) || input_refuse(frames->file->in, "out of memory"));
}

static bool decode_location(pprof_frames *frames, slice encoded, frame_range *range)
{
	pprof_file *file = frames->file;
	char address[32];

	range->first = frames->known_frames.count;
	for (proto_cursor in = proto_open(encoded, &file->state); proto_next(&in);) {
		if (in.field == PPROF_LOCATION_LINE &&
			!add_frame(frames, range,
				function_with_id(frames, pprof_file_number(file, in.bytes, PPROF_LINE_FUNCTION)),
				pprof_file_number(file, in.bytes, PPROF_LINE_NUMBER))) {
			return false;
		}
	}
	if (range->count) {
		return true;
	}
	snprintf(
		address, sizeof(address), "0x%" PRIx64, pprof_file_number(file, encoded, PPROF_LOCATION_ADDRESS));
	return add_frame(frames, range, pprof_frames_made_up(frames, slice_of(address)), 0);
}

bool pprof_frames_append(pprof_frames *frames, uint64_t location_id, vector *stack)
{
	pprof_file *file = frames->file;
	const uint32_t *position = position_of(file, &file->locations, location_id);

	if (!position) {
		return false;
	}

	frame_range *range = vector_at(&frames->ranges, *position);
	if (!range->count && !decode_location(frames, pprof_table_entry(&file->locations, *position), range)) {
		return false;
	}
	if (stack->count + range->count > READ_MAX_DEPTH) {
		return input_fail(file->in, "a stack is deeper than the limit of %d frames", READ_MAX_DEPTH);
	}
	return vector_append(stack, vector_at(&frames->known_frames, range->first), range->count) ||
		input_refuse(file->in, "out of memory");
}
