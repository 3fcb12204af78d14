#include "format/read/name_intake.h"

#include "format/read/names.h"
#include "format/read/read_limits.h"
#include "format/read/scan.h"

#include <inttypes.h>

void name_intake_init(name_intake *names, input *in, symbol_table *symbols)
{
	*names =
		(name_intake){.in = in, .symbols = symbols, .strings = STRING_SET, .namesakes = VECTOR_OF(uint32_t)};
}

void name_intake_free(name_intake *names)
{
	string_set_free(&names->strings);
	vector_free(&names->namesakes);
	hash_index_free(&names->namesake_index);
}

static uint32_t checked(name_intake *names, uint32_t id)
{
	if (id == SYMBOL_NONE) {
		input_fail(names->in, "out of memory");
	} else if (id >= READ_MAX_NAMES) {
		input_fail(names->in, "the file has more names than the limit of %d", READ_MAX_NAMES);
	}
	return id < READ_MAX_NAMES ? id : SYMBOL_NONE;
}

static bool check_length(name_intake *names, slice name)
{
	return name.length <= READ_MAX_NAME_BYTES ||
		input_fail(
			names->in, "a name is longer than the limit of %" PRIu32 " MiB", READ_MAX_NAME_BYTES >> 20);
}

static uint32_t add_text(name_intake *names, string_set *table, slice name)
{
	return check_length(names, name) ? checked(names, string_set_add(table, name)) : SYMBOL_NONE;
}

uint32_t name_intake_string(name_intake *names, slice name)
{
	return add_text(names, &names->strings, name);
}

uint32_t name_intake_file(name_intake *names, slice path)
{
	return add_text(names, &names->symbols->files, path);
}

/* The symbol table files "f", "f#2" and "f#2#3" under one hash. */
static slice stem_of(slice name)
{
	for (size_t i = name.length; i > 0; i--) {
		char byte = name.bytes[i - 1];

		if (byte == '#') {
			name.length = i - 1;
		} else if (byte && !scan_is_digit(byte)) {
			break;
		}
	}
	return name;
}

/* NULL if memory has run out. */
static uint32_t *namesakes_of(name_intake *names, slice name)
{
	slice stem = stem_of(name);
	uint32_t hash = hash_bytes(stem.bytes, stem.length), item;
	hash_probe probe = hash_index_probe(&names->namesake_index, hash);

	if (hash_probe_next(&probe, &item)) {
		return vector_at(&names->namesakes, item);
	}
	item = names->namesakes.count;

	uint32_t *count = vector_extend_zeroed(&names->namesakes, 1);
	return count && hash_index_add(&names->namesake_index, hash, item) ? count : NULL;
}

/* Counts one more function of this name, and returns how many came before it; or SYMBOL_NONE. */
static uint32_t count_namesake(name_intake *names, slice name)
{
	uint32_t *namesakes = namesakes_of(names, name);

	if (!namesakes) {
		return checked(names, SYMBOL_NONE);
	}
	names->namesake_pairs += *namesakes;
	if (names->namesake_pairs > READ_MAX_NAMESAKE_PAIRS) {
		input_fail_at(names->in, "more functions share a name than the limit allows", name);
		return SYMBOL_NONE;
	}
	return (*namesakes)++;
}

uint32_t name_intake_function(name_intake *names, uint32_t name_string, uint32_t file)
{
	if (name_string == SYMBOL_NONE || file == SYMBOL_NONE) {
		return SYMBOL_NONE;
	}

	slice name = name_intake_text(names, name_string);
	/* The ordinal keeps it apart from a namesake in the same file and another object. */
	uint32_t ordinal = count_namesake(names, name);
	if (ordinal == SYMBOL_NONE) {
		return SYMBOL_NONE;
	}

	symbol_parts parts = name_parse(name);
	return checked(names, symbols_add(names->symbols, &parts, file, 0, ordinal));
}

uint32_t name_intake_parts(
	name_intake *names, slice name, const symbol_parts *parts, uint32_t file, uint32_t line, uint32_t ordinal)
{
	if (!check_length(names, name) || count_namesake(names, name) == SYMBOL_NONE) {
		return SYMBOL_NONE;
	}
	return checked(names, symbols_add(names->symbols, parts, file, line, ordinal));
}
