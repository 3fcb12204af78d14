/* Named pieces of text that describe a profile, in the order in which they were last set. */
#ifndef PROFILER_PROFILE_NOTES_H
#define PROFILER_PROFILE_NOTES_H

#include "profile/symbols.h"

typedef struct note_list {
	vector bytes;
} note_list;

typedef struct note {
	span name;
	span value;
} note;

void notes_init(note_list *notes);
void notes_free(note_list *notes);

/* Copies both, and replaces a note of the same name. False if memory has run out. */
bool notes_set(note_list *notes, span name, span value);
void notes_remove(note_list *notes, span name);

/* Start with `*cursor` at 0. The spans are valid until the list changes. */
bool notes_next(const note_list *notes, size_t *cursor, note *next);

#endif
