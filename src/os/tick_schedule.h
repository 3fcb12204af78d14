/* When a ticker's ticks fall: one at a random moment in each interval. */
#pragma once

#include "os/random.h"

typedef struct tick_schedule {
	uint64_t interval_ns;
	/* Of the interval that holds the next tick. */
	uint64_t interval_start_ns;
	uint64_t next_tick_ns;
	uint64_t seed;
} tick_schedule;

static inline void tick_schedule_draw(tick_schedule *self)
{
	self->next_tick_ns =
		self->interval_start_ns + random_mix(self->seed + self->interval_start_ns) % self->interval_ns;
}

static inline tick_schedule tick_schedule_start(uint64_t interval_ns, uint64_t now_ns, uint64_t seed)
{
	tick_schedule schedule = {.interval_ns = interval_ns, .interval_start_ns = now_ns, .seed = seed};

	tick_schedule_draw(&schedule);
	return schedule;
}

/* Returns how many ticks have fallen by now, and moves past them. */
static inline uint64_t tick_schedule_advance(tick_schedule *self, uint64_t now_ns)
{
	uint64_t ticks = 0;

	while (self->next_tick_ns <= now_ns) {
		uint64_t whole_intervals = (now_ns - self->interval_start_ns) / self->interval_ns;
		uint64_t passed = whole_intervals ? whole_intervals : 1;

		ticks += passed;
		self->interval_start_ns += passed * self->interval_ns;
		tick_schedule_draw(self);
	}
	return ticks;
}
