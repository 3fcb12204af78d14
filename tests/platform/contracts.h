/* What src/os promises, checked in plain C so that it runs on platforms that have no cmocka here. */
#ifndef PROFILER_TESTS_CONTRACTS_H
#define PROFILER_TESTS_CONTRACTS_H

#include <stdbool.h>

/* Counts the check, and reports it if it fails. Returns whether it held. */
#define CHECK(condition) record_check(condition, #condition, __FILE__, __LINE__)

bool record_check(bool held, const char *condition, const char *file, int line);

void check_clocks(void);
void check_pages(void);
void check_ticker(void);

/* These write to an empty folder. */
void check_files(const char *folder);
void check_destination(const char *folder);

#endif
