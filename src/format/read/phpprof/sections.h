/* Steps through the sections of a phpprof file, holding one at a time. */
#pragma once

#include "format/phpprof_schema.h"
#include "format/read/input.h"
#include "format/read/phpprof/fields.h"

typedef struct phpprof_section {
	input *in;
	/* With a question mark for each byte that is not a letter or a digit. */
	char tag[PHPPROF_TAG_BYTES + 1];
	fields payload;
	/* The file ends within it, so the payload is what there is of it, unchecked. */
	bool is_cut;
	/* What it takes up in the file. */
	size_t bytes;
} phpprof_section;

/* Also true for a file that is cut off within the magic number. */
bool phpprof_starts_file(slice start);

/* Checks the signature, and stands before the first section. False after input_fail(). */
bool phpprof_section_start(phpprof_section *self, input *in);

/* False at the end of the data, or after input_fail(). */
bool phpprof_section_next(phpprof_section *self);

static inline bool phpprof_section_is(const phpprof_section *self, const char *tag)
{
	return strcmp(self->tag, tag) == 0;
}

/* Whether the entry just taken from the payload is whole, and its `record` too, which may be NULL. If not,
 * the input has failed, unless this is where the file is cut off. */
bool phpprof_section_check(const phpprof_section *self, const fields *record);

/* Fails the input with what is wrong in this section. Returns false. */
bool phpprof_section_fail(const phpprof_section *self, const char *cause);
