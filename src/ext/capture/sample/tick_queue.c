#include "ext/capture/sample/tick_queue.h"

#include "os/clock.h"

#define WAIT_US 50
#define MOST_PEEK_WAITS 4000

static bool try_lock(tick_queue *queue)
{
	return !zend_atomic_bool_exchange_ex(&queue->locked, true);
}

static void lock(tick_queue *queue)
{
	while (!try_lock(queue)) {
		usleep(WAIT_US);
	}
}

static void unlock(tick_queue *queue)
{
	zend_atomic_bool_store_ex(&queue->locked, false);
}

/* The first page of the main stack is the only one that lasts the whole request. */
static memory_range first_stack_page(void)
{
	zend_vm_stack page = EG(vm_stack);

	while (page->prev) {
		page = page->prev;
	}
	return (memory_range){(char *) ZEND_VM_STACK_ELEMENTS(page), (char *) page->end};
}

void tick_queue_init(tick_queue *queue, bool stack_will_last)
{
	*queue = (tick_queue){.current_frame = &EG(current_execute_data), .interrupt = &EG(vm_interrupt)};
	if (stack_will_last && EG(current_fiber_context) == EG(main_fiber_context)) {
		queue->readable = first_stack_page();
	}
}

static bool is_same_place(const stack_top *a, const stack_top *b)
{
	return a->depth == b->depth && memcmp(a->frames, b->frames, a->depth * sizeof(*a->frames)) == 0;
}

void tick_queue_push(void *context, uint64_t ticks)
{
	tick_queue *queue = context;
	tick_run run = {.ticks = ticks + queue->carried_ticks, .first_ns = clock_monotonic_ns()};

	if (!try_lock(queue)) {
		queue->carried_ticks = run.ticks;
		return;
	}
	queue->carried_ticks = 0;
	stack_top_copy(&run.seen, *queue->current_frame, queue->readable);

	tick_run *last = queue->count ? &queue->runs[queue->count - 1] : NULL;
	if (last && is_same_place(&last->seen, &run.seen)) {
		last->ticks += run.ticks;
	} else if (queue->count < TICK_QUEUE_LENGTH) {
		queue->runs[queue->count++] = run;
	} else {
		last->seen = run.seen;
		last->ticks += run.ticks;
	}
	unlock(queue);
	zend_atomic_bool_store_ex(queue->interrupt, true);
}

uint32_t tick_queue_drain(tick_queue *queue, tick_run runs[TICK_QUEUE_LENGTH])
{
	if (!try_lock(queue)) {
		return 0;
	}

	uint32_t count = queue->count;
	memcpy(runs, queue->runs, count * sizeof(*runs));
	queue->count = 0;
	unlock(queue);
	return count;
}

bool tick_queue_wait(tick_queue *queue)
{
	lock(queue);

	bool holds_ticks = queue->count;
	unlock(queue);
	return holds_ticks;
}

static bool peek(tick_queue *queue, tick_run *run, bool wants_last)
{
	/* A signal may have stopped PHP's thread with the lock, and its handler be the caller, or be waiting for
	 * the caller's guard. */
	for (int waits = 0; !try_lock(queue); waits++) {
		if (waits == MOST_PEEK_WAITS) {
			return false;
		}
		usleep(WAIT_US);
	}

	bool holds_ticks = queue->count;
	if (holds_ticks) {
		*run = queue->runs[wants_last ? queue->count - 1 : 0];
	}
	unlock(queue);
	return holds_ticks;
}

bool tick_queue_peek_first(tick_queue *queue, tick_run *run)
{
	return peek(queue, run, false);
}

bool tick_queue_peek_last(tick_queue *queue, tick_run *run)
{
	return peek(queue, run, true);
}

void tick_queue_stop_reading(tick_queue *queue)
{
	lock(queue);
	queue->readable = (memory_range){0};
	unlock(queue);
}
