/* cmocka, with the headers that it needs before it. */
#ifndef PROFILER_TESTS_UNIT_H
#define PROFILER_TESTS_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
