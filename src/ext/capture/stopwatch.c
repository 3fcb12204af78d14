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
static stopwatch_reading startup_reading;

ZEND_TLS struct fake_clock {
	uint64_t now_ns;
	uint64_t waited_ns;
} fake;

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_profiler_advance_clock, 0, 1, IS_VOID, 0)
ZEND_ARG_TYPE_INFO(0, ns, IS_LONG, 0)
ZEND_ARG_TYPE_INFO(0, waiting, _IS_BOOL, 0)
ZEND_END_ARG_INFO()

static PHP_FUNCTION(profiler_advance_clock)
{
	zend_long ns;
	bool waiting = false;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "l|b", &ns, &waiting) == SUCCESS) {
		fake.now_ns += (uint64_t) ns;
		fake.waited_ns += waiting ? (uint64_t) ns : 0;
	}
}

/* clang-format off */
static const zend_function_entry fake_clock_functions[] = {
	PHP_FE(profiler_advance_clock, arginfo_profiler_advance_clock)
	PHP_FE_END
};
/* clang-format on */

uint64_t stopwatch_ticks(void)
{
	if (source == SOURCE_MONOTONIC) {
		return clock_monotonic_ns();
	}
	return source == SOURCE_CYCLES ? cycles_read() : (fake.now_ns += fake_reading_cost_ns);
}

static stopwatch_reading now(void)
{
	/* The monotonic clock comes first, because its first reading in a process is slow. */
	uint64_t ns = source == SOURCE_CYCLES ? clock_monotonic_ns() : 0, ticks = stopwatch_ticks();

	return (stopwatch_reading){ticks, source == SOURCE_CYCLES ? ns : ticks};
}

void stopwatch_startup(int module_type)
{
	const char *fake_cost = getenv("PROFILER_FAKE_CLOCK");

	if (fake_cost && fake_cost[0]) {
		source = SOURCE_FAKE;
		fake_reading_cost_ns = ZEND_STRTOUL(fake_cost, NULL, 10);
		zend_register_functions(NULL, fake_clock_functions, NULL, module_type);
	} else {
		source = SETTING(clock) == CLOCK_CHOICE_AUTO && cycles_trusted() ? SOURCE_CYCLES : SOURCE_MONOTONIC;
		startup_reading = now();
	}
}

double stopwatch_ns_per_tick(void)
{
	stopwatch_reading later = source == SOURCE_CYCLES ? now() : startup_reading;

	return later.ticks > startup_reading.ticks && later.ns > startup_reading.ns
		? (double) (later.ns - startup_reading.ns) / (double) (later.ticks - startup_reading.ticks)
		: 1;
}

bool stopwatch_counts_cycles(void)
{
	return source == SOURCE_CYCLES;
}

const char *stopwatch_clock_name(void)
{
	return source == SOURCE_CYCLES ? "cycle counter" : source == SOURCE_FAKE ? "fake" : "monotonic";
}

static stopwatch_reading elapsed_until(const stopwatch *watch, stopwatch_reading end)
{
	return (stopwatch_reading){
		watch->banked.ticks + (end.ticks - watch->started.ticks),
		watch->banked.ns + (end.ns - watch->started.ns),
	};
}

/* It does not move a fake clock. */
static stopwatch_reading peek(const stopwatch *watch)
{
	return source == SOURCE_FAKE ? (stopwatch_reading){watch->fake->now_ns, watch->fake->now_ns} : now();
}

static uint64_t read_cpu_ns(const stopwatch *watch, bool from_outside)
{
	if (source == SOURCE_FAKE) {
		return watch->fake->now_ns - watch->fake->waited_ns;
	}
	return from_outside ? clock_cpu_ns(watch->cpu) : clock_own_cpu_ns();
}

uint64_t stopwatch_start(stopwatch *watch)
{
	watch->fake = &fake;
	watch->cpu = clock_of_this_thread();
	watch->started_cpu_ns = read_cpu_ns(watch, false);
	watch->started = now();
	watch->running = true;
	return watch->started.ticks;
}

uint64_t stopwatch_stop(stopwatch *watch)
{
	stopwatch_reading end = now();

	if (watch->running) {
		watch->banked = elapsed_until(watch, end);
		watch->banked_cpu_ns += read_cpu_ns(watch, false) - watch->started_cpu_ns;
		watch->running = false;
	}
	return end.ticks;
}

stopwatch_reading stopwatch_read(const stopwatch *watch)
{
	return watch->running ? elapsed_until(watch, peek(watch)) : watch->banked;
}

uint64_t stopwatch_cpu_ns(const stopwatch *watch)
{
	uint64_t now_ns = watch->running ? read_cpu_ns(watch, true) : 0;

	return watch->banked_cpu_ns + (now_ns > watch->started_cpu_ns ? now_ns - watch->started_cpu_ns : 0);
}

int64_t stopwatch_take_wait(const stopwatch *watch, cpu_reading *since, bool from_outside)
{
	cpu_reading earlier = *since;
	stopwatch_reading later = peek(watch);

	/* The scheduler often takes the system call as its chance. That wait is ours, so neither side gets it. */
	since->cpu_ns = read_cpu_ns(watch, from_outside);
	since->wall = peek(watch);

	int64_t wall_ns = (int64_t) (later.ns - earlier.wall.ns);
	int64_t waited_ns = wall_ns - (int64_t) (since->cpu_ns - earlier.cpu_ns);
	if (waited_ns <= 0 || waited_ns > wall_ns) {
		return 0;
	}
	return (int64_t) ((double) (later.ticks - earlier.wall.ticks) / (double) wall_ns * (double) waited_ns);
}
