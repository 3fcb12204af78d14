/* Named pieces of text that describe a profile, in the order in which they were last set. */
#pragma once

#include "model/symbols.h"

typedef struct note_list {
	vector bytes;
} note_list;

typedef struct note {
	slice name;
	slice value;
} note;

void notes_init(note_list *notes);
void notes_free(note_list *notes);

/* Copies both, and replaces a note of the same name. False if memory has run out. */
bool notes_set(note_list *notes, slice name, slice value);
void notes_remove(note_list *notes, slice name);

/* Start with `*cursor` at 0. The slices are valid until the list changes. */
bool notes_next(const note_list *notes, size_t *cursor, note *next);
