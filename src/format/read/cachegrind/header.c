#include "format/read/cachegrind/header.h"

#include "base/escape.h"
#include "format/metric_names.h"
#include "format/notes.h"
#include "format/read/scan.h"
#include "format/read/unescape.h"

#define EARLY_XDEBUG_VERSION "0.9.6"
#define UNITS_PER_MICROSECOND (1000 / METRIC_TIME_UNIT_NS)

bool cachegrind_header_opens_part(slice key)
{
	static const char *const keys[] = {
		"version", "creator", "cmd", "pid", "thread", "part", "desc", "positions", "event", "events"};

	for (size_t i = 0; i < sizeof(keys) / sizeof(keys[0]); i++) {
		if (slice_is(key, keys[i])) {
			return true;
		}
	}
	return false;
}

bool cachegrind_header_is_sum(slice key)
{
	return slice_is(key, "summary") || slice_is(key, "totals");
}

bool cachegrind_header_starts_file(slice line)
{
	slice key;

	/* A folded stack may start with "event::fire". */
	return scan_starts_with(line, XDEBUG_SEPARATOR) ||
		(cachegrind_header_key(&line, &key) && !scan_starts_with(line, ":") &&
			(cachegrind_header_opens_part(key) || cachegrind_header_is_sum(key)));
}

void cachegrind_header_init(cachegrind_header *header, loaded_profile *loaded, input *in)
{
	*header = (cachegrind_header){
		.loaded = loaded,
		.in = in,
		.position_count = 1,
		.facts = FACT_LIST,
		.name_scratch = VECTOR_OF(char),
		.value_scratch = VECTOR_OF(char),
	};
}

void cachegrind_header_free(cachegrind_header *header)
{
	facts_free(&header->facts);
	vector_free(&header->name_scratch);
	vector_free(&header->value_scratch);
}

bool cachegrind_header_key(slice *line, slice *key)
{
	size_t length = 0;

	while (length < line->length && line->bytes[length] >= 'a' && line->bytes[length] <= 'z') {
		length++;
	}
	if (!length || length == line->length || line->bytes[length] != ':') {
		return false;
	}
	*key = scan_until(line, ':');
	*line = scan_trimmed(*line);
	return true;
}

static bool decode_value(cachegrind_header *header, slice *value)
{
	return header->dialect != DIALECT_OURS ||
		unescape_header(value, CACHEGRIND_RESERVED, &header->value_scratch) ||
		input_fail(header->in, "out of memory");
}

static bool decode_name(cachegrind_header *header, slice *name, const char *reserved)
{
	return header->dialect != DIALECT_OURS || unescape(name, reserved, &header->name_scratch) ||
		input_fail(header->in, "out of memory");
}

/* The first part speaks for the file. */
static bool keep_first(cachegrind_header *header, char *buffer, size_t size, slice value)
{
	if (!decode_value(header, &value)) {
		return false;
	}
	if (!buffer[0]) {
		escape_copy_cut(buffer, size, value);
	}
	return true;
}

static bool read_creator(cachegrind_header *header, slice value)
{
	header->is_early_xdebug = false;
	header->has_copies = scan_literal(&value, KCACHEGRIND_CREATOR);
	header->loaded->format = &profile_formats[header->has_copies ? FORMAT_kcachegrind : FORMAT_cachegrind];
	if (header->has_copies || scan_literal(&value, CACHEGRIND_CREATOR)) {
		header->dialect = DIALECT_OURS;
		value.length -= value.length && value.bytes[value.length - 1] == ')';
	} else if (scan_starts_with(value, "xdebug")) {
		header->dialect = DIALECT_XDEBUG;
	} else {
		header->dialect = scan_starts_with(value, "callgrind-") ? DIALECT_CALLGRIND : DIALECT_OTHER;
	}
	return keep_first(header, header->loaded->creator, sizeof(header->loaded->creator), value);
}

static bool read_description(cachegrind_header *header, slice value)
{
	bool is_label = header->dialect == DIALECT_OURS && scan_literal(&value, "Label ");
	slice name = scan_until(&value, ':');

	value = scan_trimmed(value);
	if (header->metric_count || !value.length) {
		return true;
	}
	if (++header->note_count > READ_MAX_NOTES) {
		return input_fail(header->in, "the file has more desc lines than the limit of %d", READ_MAX_NOTES);
	}
	if (header->dialect == DIALECT_OURS && slice_is(value, "(empty)")) {
		value.length = 0;
	}
	if (!decode_name(header, &name, CACHEGRIND_RESERVED ":") || !decode_value(header, &value)) {
		return false;
	}
	return (is_label ? facts_set(&header->loaded->labels, fact_named(name, value))
					 : facts_set(&header->facts, note_parse((note){name, value}))) ||
		input_fail(header->in, "out of memory");
}

static bool read_positions(cachegrind_header *header, slice value)
{
	header->position_count = 0;
	header->line_position = COLUMN_UNUSED;
	for (slice rest = value, word; (word = scan_word(&rest)).length; header->position_count++) {
		if (header->position_count == CACHEGRIND_MAX_POSITIONS ||
			!(slice_is(word, "line") || slice_is(word, "instr") || slice_is(word, "bb"))) {
			return input_fail_at(header->in, "the positions must be among instr, bb and line", value);
		}
		if (slice_is(word, "line")) {
			header->line_position = header->position_count;
		}
	}
	return header->position_count || input_fail(header->in, "the positions line names no position");
}

static cost_column column_of(cachegrind_header *header, slice event, bool may_add)
{
	bool is_xdebug = header->dialect == DIALECT_XDEBUG;
	cost_column column = {.factor = 1, .divisor = 1};
	metric measured = metric_from_event(event);

	if (header->dialect == DIALECT_OURS && scan_starts_with(event, WEBGRIND_COLUMN)) {
		column.metric = COLUMN_UNUSED;
		return column;
	}
	if (slice_is(event, WEBGRIND_TRUE_TIME)) {
		measured = metric_of(METRIC_WALL);
		column.divisor = METRIC_TIME_UNIT_NS;
	} else if (slice_is(event, "Time_(\xc2\xb5s)") || slice_is(event, "Time_(us)") ||
		(is_xdebug && slice_is(event, "Time"))) {
		measured = metric_of(METRIC_WALL);
		column.factor = UNITS_PER_MICROSECOND;
	} else if (is_xdebug && slice_is(event, "Memory")) {
		measured = metric_of(METRIC_MEMORY_GROWTH);
	}
	while (column.metric < header->metric_count &&
		!metrics_share_event(&header->metrics[column.metric], &measured)) {
		column.metric++;
	}
	if (column.metric < header->metric_count) {
		return column;
	}
	if (may_add && header->metric_count < PROFILE_MAX_METRICS) {
		header->metrics[header->metric_count++] = measured;
	} else {
		column.metric = COLUMN_UNUSED;
		header->drops_events = true;
	}
	return column;
}

static bool read_events(cachegrind_header *header, slice value)
{
	bool is_first = !header->metric_count;
	bool is_plain = true;
	uint32_t seen = 0;

	header->column_count = 0;
	for (slice event; (event = scan_word(&value)).length;) {
		if (header->column_count == READ_MAX_EVENTS) {
			return input_fail(header->in, "the file has more events than the limit of %d", READ_MAX_EVENTS);
		}
		if (!decode_name(header, &event, CACHEGRIND_RESERVED " ")) {
			return false;
		}

		cost_column column = column_of(header, event, is_first);
		uint32_t bit = column.metric == COLUMN_UNUSED ? 0 : UINT32_C(1) << column.metric;
		if (seen & bit) {
			return input_fail_at(header->in, "an event is named twice", event);
		}
		seen |= bit;
		is_plain &= bit && column.divisor == 1;
		header->columns[header->column_count++] = column;
	}
	header->has_plain_columns = is_plain && header->column_count == header->metric_count;
	header->lacks_an_end |= header->awaits_end && header->has_events;
	header->has_events = true;
	header->awaits_end = header->dialect != DIALECT_OTHER;
	return (header->column_count && header->metric_count) ||
		input_fail(header->in, "the events line names no event");
}

void cachegrind_header_reset_positions(cachegrind_header *header)
{
	header->position_count = 1;
	header->line_position = 0;
}

void cachegrind_header_start_part(cachegrind_header *header)
{
	if (header->has_events) {
		cachegrind_header_reset_positions(header);
	}
	header->lacks_an_end |= header->awaits_end && header->has_events;
	header->has_events = false;
	header->awaits_end = true;
}

bool cachegrind_header_read(cachegrind_header *header, slice key, slice value)
{
	uint64_t number;

	if (slice_is(key, "creator")) {
		return read_creator(header, value);
	}
	if (slice_is(key, "cmd")) {
		return keep_first(header, header->loaded->command, sizeof(header->loaded->command), value);
	}
	if (slice_is(key, "desc")) {
		return read_description(header, value);
	}
	if (slice_is(key, "positions")) {
		return read_positions(header, value);
	}
	if (slice_is(key, "events")) {
		return read_events(header, value);
	}
	if (slice_is(key, "version") && slice_is(value, EARLY_XDEBUG_VERSION)) {
		header->dialect = DIALECT_XDEBUG;
		header->is_early_xdebug = true;
	}
	if (slice_is(key, "pid") && !header->pid && scan_decimal(&value, &number) && number <= UINT32_MAX) {
		header->pid = (uint32_t) number;
	} else if (slice_is(key, "version") || (slice_is(key, "part") && header->dialect == DIALECT_CALLGRIND)) {
		cachegrind_header_start_part(header);
	} else if (slice_is(key, header->dialect == DIALECT_CALLGRIND ? "totals" : "summary") &&
		header->has_events) {
		header->awaits_end = false;
	}
	return true;
}

bool cachegrind_header_start_profile(cachegrind_header *header, uint32_t root_function)
{
	profile *target = &header->loaded->profile;

	if (!profile_init(
			target, &header->loaded->symbols, header->metrics, header->metric_count, root_function)) {
		return input_refuse(header->in, "out of memory");
	}
	target->pid = header->pid;
	target->facts = header->facts;
	header->facts = (fact_list) FACT_LIST;
	if (header->drops_events) {
		facts_set(&target->facts,
			fact_named(slice_of("Events"),
				slice_of("some are left out: only the first 16 of the first part are read")));
	}
	return true;
}

bool cachegrind_read_head(loaded_profile *loaded, input *in)
{
	cachegrind_header header;

	cachegrind_header_init(&header, loaded, in);
	for (slice line, key; !header.metric_count && input_line(in, &line) && !input_line_lacks_end(in);) {
		line = scan_trimmed(line);
		if (cachegrind_header_key(&line, &key)) {
			cachegrind_header_read(&header, key, line);
		} else if (line.length && line.bytes[0] != '#' && !scan_starts_with(line, XDEBUG_SEPARATOR)) {
			input_fail_at(in, "the events line must come before this", line);
		}
	}

	bool is_read = header.metric_count ? cachegrind_header_start_profile(&header, 0)
									   : input_refuse(in, "the file is cut off before its events line");
	cachegrind_header_free(&header);
	return is_read;
}
