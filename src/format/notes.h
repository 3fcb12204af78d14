/* A fact as a name and a value in words, as cachegrind and pprof files hold it and as people are shown it. */
#pragma once

#include "base/json.h"
#include "model/facts.h"

/* Room for any fact that is more than its text. */
#define NOTE_BYTES 2048

typedef struct note {
	slice name;
	slice value;
} note;

/* The value may lie in `buffer`. Async-signal-safe. */
note note_of(const fact *source, char buffer[NOTE_BYTES]);

/* The reverse. What we would not have worded so is FACT_NAMED. */
fact note_parse(note words);

/* As an object of texts by their names. `facts` may be NULL. */
void notes_to_json(json *out, const char *key, const fact_list *facts);
