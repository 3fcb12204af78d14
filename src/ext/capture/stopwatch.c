#include "ext/capture/stopwatch.h"

#include "ext/config/globals.h"
#include "os/clock.h"
#include "os/cycles.h"

static enum {
	SOURCE_MONOTONIC,
	SOURCE_CYCLES,
	SOURCE_FAKE
} source;

static uint64_t fake_reading_cost_ns;
ZEND_TLS uint64_t fake_now_ns;

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_profiler_advance_clock, 0, 1, IS_VOID, 0)
ZEND_ARG_TYPE_INFO(0, ns, IS_LONG, 0)
ZEND_END_ARG_INFO()

static PHP_FUNCTION(profiler_advance_clock)
{
	zend_long ns;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "l", &ns) == SUCCESS) {
		fake_now_ns += (uint64_t) ns;
	}
}

/* clang-format off */
static const zend_function_entry fake_clock_functions[] = {
	PHP_FE(profiler_advance_clock, arginfo_profiler_advance_clock)
	PHP_FE_END
};
/* clang-format on */

void stopwatch_startup(int module_type)
{
	const char *fake = getenv("PROFILER_FAKE_CLOCK");

	if (fake && fake[0]) {
		source = SOURCE_FAKE;
		fake_reading_cost_ns = ZEND_STRTOUL(fake, NULL, 10);
		zend_register_functions(NULL, fake_clock_functions, NULL, module_type);
	} else {
		source = SETTING(clock) == CLOCK_CHOICE_AUTO && cycles_trusted() ? SOURCE_CYCLES : SOURCE_MONOTONIC;
	}
}

bool stopwatch_counts_cycles(void)
{
	return source == SOURCE_CYCLES;
}

const char *stopwatch_clock_name(void)
{
	return source == SOURCE_CYCLES ? "cycle counter" : source == SOURCE_FAKE ? "fake" : "monotonic";
}

uint64_t stopwatch_ticks(void)
{
	if (source == SOURCE_MONOTONIC) {
		return clock_monotonic_ns();
	}
	return source == SOURCE_CYCLES ? cycles_read() : (fake_now_ns += fake_reading_cost_ns);
}

static stopwatch_reading now(void)
{
	/* The monotonic clock comes first, because its first reading in a process is slow. */
	uint64_t ns = source == SOURCE_CYCLES ? clock_monotonic_ns() : 0, ticks = stopwatch_ticks();

	return (stopwatch_reading){ticks, source == SOURCE_CYCLES ? ns : ticks};
}

static stopwatch_reading elapsed_until(const stopwatch *watch, stopwatch_reading end)
{
	return (stopwatch_reading){
		watch->banked.ticks + (end.ticks - watch->started.ticks),
		watch->banked.ns + (end.ns - watch->started.ns),
	};
}

uint64_t stopwatch_start(stopwatch *watch)
{
	watch->started = now();
	watch->fake_now_ns = &fake_now_ns;
	watch->running = true;
	return watch->started.ticks;
}

uint64_t stopwatch_stop(stopwatch *watch)
{
	stopwatch_reading end = now();

	if (watch->running) {
		watch->banked = elapsed_until(watch, end);
		watch->running = false;
	}
	return end.ticks;
}

stopwatch_reading stopwatch_read(const stopwatch *watch)
{
	if (!watch->running) {
		return watch->banked;
	}
	return elapsed_until(
		watch, source == SOURCE_FAKE ? (stopwatch_reading){*watch->fake_now_ns, *watch->fake_now_ns} : now());
}
