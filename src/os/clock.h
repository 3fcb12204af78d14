/* The system's clocks. Both are async-signal-safe. */
#pragma once

#include <stdint.h>

uint64_t clock_monotonic_ns(void);

/* Since 1970. */
uint64_t clock_calendar_us(void);
