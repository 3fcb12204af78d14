/* The tool's own messages, on stderr, and allocation that fails with one. */
#pragma once

#include "base/compiler/printf_dialect.h"
#include "base/vector.h"

#include <stdbool.h>
#include <stddef.h>

/* Bad usage, or input that cannot be judged. */
#define EXIT_TROUBLE 2

#define PRINTF_LIKE __attribute__((format(PRINTF_DIALECT, 1, 2)))

/* One line after "php-profiler: ". Control characters in the arguments are escaped. */
void report(const char *format, ...) PRINTF_LIKE;

/* The same, and exits with EXIT_TROUBLE. */
_Noreturn void fail(const char *format, ...) PRINTF_LIKE;

/* Exits as fail() does, once the cause has been reported. */
_Noreturn void give_up(void);

/* Adds an action that fail() takes first, once however often it is added. It runs no atexit() handler. */
void before_failing(void (*action)(void));

/* Returns its argument, or fails with "out of memory" if that is NULL. */
void *allocated(void *memory);

/* Zeroed, for the caller to free. */
void *new_array(size_t count, size_t item_bytes) __attribute__((returns_nonnull));

/* Adds a copy of an item to a vector. */
void list_add(vector *list, const void *item);

/* Fails with "out of memory" unless `succeeded`. */
void require_memory(bool succeeded);

/* A new string, for the caller to free. */
char *formatted(const char *format, ...) PRINTF_LIKE __attribute__((returns_nonnull));
