/* The tracer's clock, and the time that a recording has run by it.
 *
 * Ticks come from the cycle counter where that is trusted. Their length is measured against the monotonic
 * clock over the recording itself, so nothing has to wait at start-up. */
#pragma once

#include "ext/zend/compat.h"

typedef struct stopwatch_reading {
	uint64_t ticks;
	uint64_t ns;
} stopwatch_reading;

/* Zeroed, it is stopped at zero. */
typedef struct stopwatch {
	bool running;
	stopwatch_reading started;
	stopwatch_reading banked;
	/* Each thread has its own fake clock. */
	const uint64_t *fake_now_ns;
} stopwatch;

/* In MINIT. If the environment sets PROFILER_FAKE_CLOCK, for tests, the clock only moves by that many
 * nanoseconds at each reading, and through profiler_advance_clock(). */
void stopwatch_startup(int module_type);

/* Whether stopwatch_ticks() is cycles_read(), which callers may then inline. */
bool stopwatch_counts_cycles(void);
const char *stopwatch_clock_name(void);

/* These are async-signal-safe. Starting and stopping return the tick at which they did. */
uint64_t stopwatch_ticks(void);
uint64_t stopwatch_start(stopwatch *watch);
uint64_t stopwatch_stop(stopwatch *watch);
stopwatch_reading stopwatch_read(const stopwatch *watch);
