#include "cli/support/messages.h"

#include "base/escape.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#define LINE_BYTES 8192
#define MOST_CLEAN_UPS 8

static void (*clean_ups[MOST_CLEAN_UPS])(void);
static size_t clean_up_count;

static void report_arguments(const char *format, va_list arguments)
{
	char message[LINE_BYTES], buffer[LINE_BYTES];
	text line = TEXT_IN(buffer);

	(void) vsnprintf(message, sizeof(message), format, arguments);
	escape_to_text(&line, slice_of(message), "");
	(void) fflush(stdout);
	(void) fprintf(stderr, "php-profiler: %s\n", line.bytes);
}

void report(const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	report_arguments(format, arguments);
	va_end(arguments);
}

void fail(const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	report_arguments(format, arguments);
	va_end(arguments);
	give_up();
}

void give_up(void)
{
	while (clean_up_count) {
		clean_ups[--clean_up_count]();
	}
	/* Nothing is freed on this way out, so it passes by a leak checker's exit handler. */
	_Exit(EXIT_TROUBLE);
}

void before_failing(void (*action)(void))
{
	for (size_t i = 0; i < clean_up_count; i++) {
		if (clean_ups[i] == action) {
			return;
		}
	}
	if (clean_up_count == MOST_CLEAN_UPS) {
		action();
		fail("there are too many things to clean up");
	}
	clean_ups[clean_up_count++] = action;
}

void require_memory(bool succeeded)
{
	if (!succeeded) {
		fail("out of memory");
	}
}

void *allocated(void *memory)
{
	require_memory(memory);
	return memory;
}

void *new_array(size_t count, size_t item_bytes)
{
	return allocated(calloc(count ? count : 1, item_bytes));
}

void list_add(vector *list, const void *item)
{
	require_memory(vector_append(list, item, 1));
}

char *formatted(const char *format, ...)
{
	va_list arguments;
	char *string;

	va_start(arguments, format);
	int length = vasprintf(&string, format, arguments);
	va_end(arguments);
	return allocated(length < 0 ? NULL : string);
}
