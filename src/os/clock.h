/* The system's clocks. Both are async-signal-safe. */
#ifndef PROFILER_OS_CLOCK_H
#define PROFILER_OS_CLOCK_H

#include <stdint.h>

uint64_t clock_monotonic_ns(void);

/* Since 1970. */
uint64_t clock_calendar_us(void);

#endif
