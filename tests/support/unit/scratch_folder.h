/* A fresh folder for each test, which is its working directory. */
#ifndef PROFILER_TESTS_SCRATCH_FOLDER_H
#define PROFILER_TESTS_SCRATCH_FOLDER_H

#include "unit.h"

#define SCRATCH_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

int scratch_enter(void **state);
int scratch_leave(void **state);

void scratch_write(const char *path, const char *contents);

/* The start of a file, valid until the next call. */
const char *scratch_read(const char *path);

/* Hidden entries count too. */
int scratch_entry_count(void);

#endif
