/* The tracer's clock, and the time that a recording has run by it.
 *
 * Ticks come from the cycle counter where that is trusted. Their length is measured against the monotonic
 * clock over the recording itself, so nothing has to wait at start-up. */
#pragma once

#include "ext/zend/compat.h"
#include "os/clock.h"

typedef struct stopwatch_reading {
	uint64_t ticks;
	uint64_t ns;
} stopwatch_reading;

/* Zeroed, it is stopped at zero. */
typedef struct stopwatch {
	bool running;
	stopwatch_reading started;
	stopwatch_reading banked;
	cpu_clock cpu;
	uint64_t started_cpu_ns;
	uint64_t banked_cpu_ns;
	/* Each thread has its own. */
	const struct fake_clock *fake;
} stopwatch;

/* In MINIT. If the environment sets PROFILER_FAKE_CLOCK, for tests, the clock only moves by that many
 * nanoseconds at each reading, and through profiler_advance_clock(), which can pass them as waiting. */
void stopwatch_startup(int module_type);

/* Whether stopwatch_ticks() is cycles_read(), which callers may then inline. */
bool stopwatch_counts_cycles(void);
const char *stopwatch_clock_name(void);

/* These are async-signal-safe. Starting and stopping return the tick at which they did. */
uint64_t stopwatch_ticks(void);
uint64_t stopwatch_start(stopwatch *watch);
uint64_t stopwatch_stop(stopwatch *watch);
stopwatch_reading stopwatch_read(const stopwatch *watch);
uint64_t stopwatch_cpu_ns(const stopwatch *watch);

/* A moment by the wall clock and by the processor's. */
typedef struct cpu_reading {
	stopwatch_reading wall;
	uint64_t cpu_ns;
} cpu_reading;

/* How many ticks the thread that started the watch has spent off the processor since that reading, which
 * becomes the present one. `from_outside` says that the caller may be another thread. */
int64_t stopwatch_take_wait(const stopwatch *watch, cpu_reading *since, bool from_outside);

/* An estimate, for use before a recording has measured it. */
double stopwatch_ns_per_tick(void);
