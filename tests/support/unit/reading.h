/* Gives bytes to profile_read(), and describes what it made of them. */
#ifndef PROFILER_TESTS_READING_H
#define PROFILER_TESTS_READING_H

#include "captured.h"
#include "format/read/reader.h"
#include "unit.h"

/* What the last read gave. The next frees it. */
extern loaded_profile reading;

bool reading_try_fd(int fd, read_progress progress);
bool reading_try(const void *bytes, size_t length);

/* Each fails the test unless the text is read: as whole, as cut off, or not at all and for this reason. */
void reading_whole(const char *text);
void reading_cut_off(const char *text);
void reading_refused(const char *text, const char *error);

/* "calls self inclusive" in one metric, or "absent". Valid until the next call, like those below. */
const char *reading_function(const char *name, uint32_t metric_index);
/* "calls inclusive" in the first metric; or, if `callee` is NULL, the self cost on that line. */
const char *reading_edge(const char *caller, uint32_t line, const char *callee);
/* "file:line" */
const char *reading_declaration(const char *name);
const char *reading_note(const fact_list *notes, const char *name);

/* `format` with each number from 0 to `count` - 1, between `head` and `tail`. The caller frees it. */
char *reading_repeated(const char *head, const char *format, uint32_t count, const char *tail);

#endif
