#include "format/read/phpprof/symbols.h"

#include "format/read/names.h"

typedef struct function_record {
	fields from;
	slice name;
	bool has_stray_part;
} function_record;

bool phpprof_read_file(name_intake *names, phpprof_section *section)
{
	slice path = fields_string(&section->payload);
	uint32_t next_id = string_set_count(&names->symbols->files);

	return phpprof_section_check(section, NULL) &&
		(name_intake_file(names, path) == next_id || phpprof_section_fail(section, "a file is there twice"));
}

static slice take_part(function_record *record)
{
	uint64_t offset = fields_number(&record->from);
	uint64_t length = fields_number(&record->from);

	if (offset > record->name.length || length > record->name.length - offset) {
		record->has_stray_part = true;
		return slice_of("");
	}
	return (slice){record->name.bytes + offset, (size_t) length};
}

static line_range take_lines(function_record *record)
{
	uint32_t first = fields_number32(&record->from);

	return (line_range){first, fields_number32(&record->from)};
}

/* False if the function is of a later version's kind. */
static bool take_parts(function_record *record, symbol_parts *parts)
{
	bool is_known = phpprof_symbol_of(fields_number(&record->from), &parts->kind);
	uint64_t flags = fields_number(&record->from);

	parts->has_object = flags & PHPPROF_HAS_OBJECT;
	parts->class_is_anonymous = flags & PHPPROF_CLASS_IS_ANONYMOUS;
	parts->class_name = take_part(record);
	parts->class_lines = take_lines(record);
	parts->name = take_part(record);
	parts->place = take_part(record);
	parts->lines = take_lines(record);
	parts->namesake = fields_number32(&record->from);
	if (!phpprof_detail_of(fields_number(&record->from), &parts->detail_kind)) {
		/* The kind that says least about its text. */
		parts->detail_kind = DETAIL_ARGUMENT;
	}
	parts->detail = take_part(record);
	return is_known;
}

static bool spells(vector *scratch, const symbol_parts *parts, slice name)
{
	vector_truncate(scratch, 0);
	return symbol_spell(scratch, parts) && slice_equals((slice){scratch->items, scratch->count}, name);
}

bool phpprof_read_function(name_intake *names, phpprof_section *section, vector *scratch)
{
	function_record record = {.from = fields_record(&section->payload)};
	symbol_parts parts = {0};

	record.name = fields_string(&record.from);

	uint32_t file = fields_number32(&record.from) - 1;
	uint32_t line = fields_number32(&record.from);
	uint32_t ordinal = fields_number32(&record.from);
	bool is_known = take_parts(&record, &parts);
	if (!phpprof_section_check(section, &record.from)) {
		return false;
	}
	if (file >= string_set_count(&names->symbols->files)) {
		return phpprof_section_fail(section, "a function's file has not been defined");
	}
	if (record.has_stray_part) {
		return phpprof_section_fail(section, "a part of a function's name lies outside the name");
	}
	/* The name is what people see, so it decides. It can always be taken apart as other formats' names are.
	 */
	if (!is_known || !spells(scratch, &parts, record.name)) {
		parts = name_parse(record.name);
	}

	uint32_t next_id = names->symbols->functions.count;
	return (name_intake_parts(names, record.name, &parts, file, line, ordinal) == next_id &&
			   slice_equals(symbols_function_name(names->symbols, next_id), record.name)) ||
		phpprof_section_fail(section, "a function is there twice");
}
