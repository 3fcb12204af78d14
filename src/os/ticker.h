/* Calls a function on a thread of its own, once in each interval. It sends no signal to anyone.
 *
 * Each tick falls at a random moment within its interval. So a run shorter than the interval gets its fair
 * chance, and the ticks cannot keep step with a periodic program. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* `ticks` is above 1 if the ticker's thread was held up. */
typedef void (*tick_handler)(void *context, uint64_t ticks);

typedef struct ticker_plan {
	uint64_t interval_ns;
	/* Drops the ticks at which the watched thread is not running. */
	bool only_on_cpu;
	/* Does without Linux's finer timers and thread states, as other systems must. */
	bool portable;
	tick_handler handler;
	void *context;
} ticker_plan;

typedef struct ticker ticker;

/* It watches the calling thread, and is stopped. NULL on failure. */
ticker *ticker_create(void);

void ticker_start(ticker *self, const ticker_plan *plan);

/* Afterwards the handler is not running, and the thread sleeps without a timer. */
void ticker_stop(ticker *self);

/* False in the child of a fork, where it can only be stopped and destroyed. */
bool ticker_is_alive(const ticker *self);

/* POSIX only. For a system call that a process with several threads may not make. Ticks wait in between. */
void ticker_end_thread(ticker *self);
bool ticker_restore_thread(ticker *self);

/* Accepts NULL. */
void ticker_destroy(ticker *self);
