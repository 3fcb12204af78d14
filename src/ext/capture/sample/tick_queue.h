/* Carries ticks from the ticker's thread to PHP's. The ticker never waits. */
#pragma once

#include "ext/zend/stack_top.h"

#define TICK_QUEUE_LENGTH 4

/* Ticks in a row that saw the same place. */
typedef struct tick_run {
	stack_top seen;
	uint64_t ticks;
	uint64_t first_ns;
} tick_run;

typedef struct tick_queue {
	/* Of PHP's thread. */
	zend_execute_data *const volatile *current_frame;
	zend_atomic_bool *interrupt;
	/* Ticks that found the queue locked. */
	uint64_t carried_ticks;
	/* Guards what follows. */
	zend_atomic_bool locked;
	memory_range readable;
	tick_run runs[TICK_QUEUE_LENGTH];
	uint32_t count;
} tick_queue;

/* On PHP's thread, while the ticker is stopped. */
void tick_queue_init(tick_queue *queue, bool stack_will_last);

/* A tick_handler. Interrupts the engine. */
void tick_queue_push(void *queue, uint64_t ticks);

/* Returns the number of runs. If that is 0 because the queue is locked, another interrupt will follow.
 * Async-signal-safe. */
uint32_t tick_queue_drain(tick_queue *queue, tick_run runs[TICK_QUEUE_LENGTH]);

/* Waits for a push that is under way, and returns whether there is anything to drain. */
bool tick_queue_wait(tick_queue *queue);

/* On any thread, or in a signal handler. False if there is none, or the queue stays locked. */
bool tick_queue_peek_first(tick_queue *queue, tick_run *run);
bool tick_queue_peek_last(tick_queue *queue, tick_run *run);

/* Before the engine frees its stack. */
void tick_queue_stop_reading(tick_queue *queue);
