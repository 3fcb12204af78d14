#include "reading.h"

#include "format/notes.h"
#include "model/totals.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

loaded_profile reading;
static char description[512];

bool reading_try_fd(int fd, read_progress progress)
{
	loaded_profile_free(&reading);
	return profile_read(&reading, fd, progress);
}

bool reading_try(const void *bytes, size_t length)
{
	FILE *file = tmpfile();

	assert_non_null(file);
	assert_int_equal(fwrite(bytes, 1, length, file), length);
	assert_int_equal(fseek(file, 0, SEEK_SET), 0);

	bool is_read = reading_try_fd(fileno(file), NULL);
	fclose(file);
	assert_int_equal(is_read, !reading.error[0]);
	return is_read;
}

void reading_whole(const char *text)
{
	reading_try(text, strlen(text));
	assert_string_equal(reading.error, "");
	assert_false(reading.cut_off);
}

void reading_cut_off(const char *text)
{
	reading_try(text, strlen(text));
	assert_string_equal(reading.error, "");
	assert_true(reading.cut_off);
	assert_string_equal(reading_note(&reading.profile.facts, "Incomplete"), "the file is cut off");
}

void reading_refused(const char *text, const char *error)
{
	reading_try(text, strlen(text));
	assert_string_equal(reading.error, error);
}

static uint32_t function_named(const char *name)
{
	for (uint32_t function = 0; name && function < reading.symbols.functions.count; function++) {
		if (slice_equals(symbols_function_name(&reading.symbols, function), slice_of(name))) {
			return function;
		}
	}
	return SYMBOL_NONE;
}

const char *reading_function(const char *name, uint32_t metric_index)
{
	uint32_t function = function_named(name);
	totals all;

	if (function == SYMBOL_NONE) {
		return "absent";
	}
	assert_true(totals_compute(&all, &reading.profile));
	snprintf(description, sizeof(description), "%" PRIu64 " %" PRIu64 " %" PRIu64,
		totals_function(&all, function)->calls, totals_self(&all, function)[metric_index],
		totals_inclusive(&all, function)[metric_index]);
	totals_free(&all);
	return description;
}

const char *reading_edge(const char *caller, uint32_t line, const char *callee)
{
	const call_graph *graph = &reading.profile.pathless;
	uint32_t from = function_named(caller);
	call_site site = call_site_of(function_named(callee), line);

	for (uint32_t i = 0; i < graph->edges.count; i++) {
		call_edge *edge = call_graph_edge(graph, i);

		if (edge->caller != from || edge->site != site) {
			continue;
		}
		if (callee) {
			snprintf(description, sizeof(description), "%" PRIu64 " %" PRIu64, edge->calls,
				call_edge_inclusive(graph, edge)[0]);
		} else {
			snprintf(description, sizeof(description), "%" PRIu64, call_edge_self(edge)[0]);
		}
		return description;
	}
	return "absent";
}

const char *reading_declaration(const char *name)
{
	assert_int_not_equal(function_named(name), SYMBOL_NONE);

	const function_symbol *symbol = symbols_function(&reading.symbols, function_named(name));
	snprintf(description, sizeof(description), "%s:%" PRIu32,
		symbols_file_name(&reading.symbols, symbol->file).bytes, symbol->line);
	return description;
}

const char *reading_note(const fact_list *notes, const char *name)
{
	char buffer[NOTE_BYTES];
	fact found;

	for (size_t cursor = 0; facts_next(notes, &cursor, &found);) {
		note next = note_of(&found, buffer);

		if (slice_equals(next.name, slice_of(name))) {
			snprintf(description, sizeof(description), "%.*s", (int) next.value.length, next.value.bytes);
			return description;
		}
	}
	return "absent";
}

char *reading_repeated(const char *head, const char *format, uint32_t count, const char *tail)
{
	const char *number = strstr(format, "%u");
	size_t piece = strlen(format), before = number ? (size_t) (number - format) : piece;
	char *all = malloc(strlen(head) + count * (piece + (number ? 8 : 0)) + strlen(tail) + 1);

	assert_non_null(all);

	char *end = stpcpy(all, head);
	for (uint32_t i = 0; i < count; i++) {
		end = (char *) memcpy(end, format, before) + before;
		if (number) {
			end += sprintf(end, "%u%s", i, number + 2);
		}
	}
	stpcpy(end, tail);
	return all;
}
