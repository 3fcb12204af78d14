#include "format/read/phpprof/head.h"

#include "base/escape.h"
#include "format/read/read_limits.h"

#include <ctype.h>
#include <math.h>

typedef struct head_reader {
	loaded_profile *loaded;
	phpprof_section *section;
	uint32_t pid;
	metric metrics[PROFILE_MAX_METRICS];
	uint32_t metric_count;
	fact_list facts;
	uint32_t note_count;
} head_reader;

static bool read_run(head_reader *self, fields *record)
{
	loaded_profile *loaded = self->loaded;

	escape_copy_cut(loaded->creator, sizeof(loaded->creator), fields_string(record));
	escape_copy_cut(loaded->command, sizeof(loaded->command), fields_string(record));
	self->pid = fields_number32(record);
	return phpprof_section_check(self->section, record);
}

/* The tool prints a metric's name as it is, and uses it in the keys of its JSON. */
static bool is_metric_name(slice name)
{
	for (size_t i = 0; i < name.length; i++) {
		if (!isalnum((unsigned char) name.bytes[i]) && name.bytes[i] != '_') {
			return false;
		}
	}
	return name.length < METRIC_NAME_BYTES;
}

static bool read_metric(head_reader *self, fields *record)
{
	metric read = {.kind = METRIC_FOREIGN, .unit = UNIT_COUNT};

	phpprof_metric_of(fields_number(record), &read.kind);
	phpprof_unit_of(fields_number(record), &read.unit);

	uint64_t flags = fields_number(record);
	read.is_sampled = flags & PHPPROF_IS_SAMPLED;
	read.is_extra = flags & PHPPROF_IS_EXTRA;

	slice name = fields_string(record);
	slice spelling = fields_string(record);
	read.scale = fields_double(record);
	if (!phpprof_section_check(self->section, record)) {
		return false;
	}
	if (!is_metric_name(name) || !isfinite(read.scale) || read.scale < 0) {
		return phpprof_section_fail(self->section, "a metric has an impossible name or scale");
	}
	if (self->metric_count == PROFILE_MAX_METRICS) {
		return input_fail(
			self->section->in, "the file has more metrics than the limit of %d", PROFILE_MAX_METRICS);
	}
	escape_copy_cut(read.name, sizeof(read.name), name);
	escape_copy_cut(read.foreign_spelling, sizeof(read.foreign_spelling), spelling);
	/* The writers have no word of their own for a later version's metric. */
	if (read.kind == METRIC_FOREIGN && !read.foreign_spelling[0]) {
		escape_copy_cut(
			read.foreign_spelling, sizeof(read.foreign_spelling), name.length ? name : slice_of("unknown"));
	}
	self->metrics[self->metric_count++] = read;
	return true;
}

/* Takes the name and the text, with which a fact and a label both end. */
static bool read_note(head_reader *self, fields *record, fact *note)
{
	note->name = fields_string(record);
	note->text = fields_string(record);
	return phpprof_section_check(self->section, record) &&
		(++self->note_count <= READ_MAX_NOTES ||
			input_fail(self->section->in, "the file has more facts and labels than the limit of %d",
				READ_MAX_NOTES));
}

static bool keep(const head_reader *self, fact_list *list, fact note)
{
	return facts_set(list, note) || input_refuse(self->section->in, "out of memory");
}

static bool read_fact(head_reader *self, fields *record)
{
	fact read = {0};
	bool is_known = phpprof_fact_of(fields_number(record), &read.kind);

	read.number = fields_number(record);
	if (!read_note(self, record, &read)) {
		return false;
	}
	if (is_known && read.kind == FACT_ENDING) {
		ending_kind ending = ENDED_OTHERWISE;

		if (!phpprof_ending_of(read.number, &ending)) {
			read.text = slice_of("in a way that this version does not know");
		}
		read.number = ending;
	}
	return !is_known || keep(self, &self->facts, read);
}

static bool read_label(head_reader *self, fields *record)
{
	fact read = {.kind = FACT_NAMED};

	return read_note(self, record, &read) && keep(self, &self->loaded->labels, read);
}

static bool read_record(head_reader *self)
{
	fields record = fields_record(&self->section->payload);

	switch (fields_number(&record)) {
		case PHPPROF_RUN:
			return read_run(self, &record);
		case PHPPROF_METRIC:
			return read_metric(self, &record);
		case PHPPROF_FACT:
			return read_fact(self, &record);
		case PHPPROF_LABEL:
			return read_label(self, &record);
		default:
			return phpprof_section_check(self->section, &record);
	}
}

static bool start_profile(head_reader *self)
{
	loaded_profile *loaded = self->loaded;

	if (!self->metric_count) {
		return phpprof_section_fail(self->section, "it has no metric");
	}
	/* The first node says which function the root is. */
	return profile_init(&loaded->profile, &loaded->symbols, self->metrics, self->metric_count, 0) ||
		input_refuse(self->section->in, "out of memory");
}

bool phpprof_head_read(loaded_profile *loaded, phpprof_section *section)
{
	head_reader self = {.loaded = loaded, .section = section, .facts = FACT_LIST};
	bool is_read = !section->is_cut;

	while (is_read && fields_remain(&section->payload)) {
		is_read = read_record(&self);
	}
	is_read = is_read && start_profile(&self);
	loaded->profile.facts = self.facts;
	loaded->profile.pid = self.pid;
	return is_read;
}
