#include "os/ticker.h"

#include "os/clock.h"
#include "os/tick_schedule.h"

#include <process.h>
#include <stdlib.h>
#include <windows.h>

#ifndef CREATE_WAITABLE_TIMER_HIGH_RESOLUTION
#define CREATE_WAITABLE_TIMER_HIGH_RESOLUTION 2
#endif

enum {
	WAIT_CHANGED,
	WAIT_TIMER,
	WAIT_COUNT
};

struct ticker {
	HANDLE thread;
	HANDLE watched;
	HANDLE waits[WAIT_COUNT];
	/* Held by the thread except while it waits. It guards all that follows. */
	SRWLOCK lock;
	bool running;
	bool quitting;
	/* The CPU time that earlier ticks have stood for. */
	uint64_t counted_cpu_ns;
	ticker_plan plan;
	tick_schedule schedule;
};

/* Windows does not say whether another thread is running. But at each interrupt of its clock, about every 16
 * ms, it charges that time to the thread that is. So the ticks follow those charges, several at a time. */
static uint64_t take_ticks_on_cpu(ticker *self)
{
	uint64_t cpu_ns = clock_cpu_ns((cpu_clock) self->watched);
	uint64_t ticks = cpu_ns ? (cpu_ns - self->counted_cpu_ns) / self->plan.interval_ns : 0;

	self->counted_cpu_ns += ticks * self->plan.interval_ns;
	return ticks;
}

static void deliver_due_ticks(ticker *self)
{
	uint64_t ticks = tick_schedule_advance(&self->schedule, clock_monotonic_ns());

	if (ticks && self->plan.only_on_cpu) {
		ticks = take_ticks_on_cpu(self);
	}
	if (ticks) {
		self->plan.handler(self->plan.context, ticks);
	}
}

static void set_timer(ticker *self)
{
	uint64_t now_ns = clock_monotonic_ns(), due_ns = self->schedule.next_tick_ns;
	/* Negative means from now, in units of 100 ns. */
	LARGE_INTEGER due = {.QuadPart = -(LONGLONG) ((due_ns > now_ns ? due_ns - now_ns : 0) / 100 + 1)};

	SetWaitableTimer(self->waits[WAIT_TIMER], &due, 0, NULL, NULL, FALSE);
}

static unsigned __stdcall run(void *argument)
{
	ticker *self = argument;

	AcquireSRWLockExclusive(&self->lock);
	while (!self->quitting) {
		DWORD wait_count = self->running ? WAIT_COUNT : WAIT_CHANGED + 1;

		if (self->running) {
			deliver_due_ticks(self);
			set_timer(self);
		}
		ReleaseSRWLockExclusive(&self->lock);
		WaitForMultipleObjects(wait_count, self->waits, FALSE, INFINITE);
		AcquireSRWLockExclusive(&self->lock);
	}
	ReleaseSRWLockExclusive(&self->lock);
	return 0;
}

static void release(ticker *self)
{
	HANDLE handles[] = {self->thread, self->watched, self->waits[WAIT_CHANGED], self->waits[WAIT_TIMER]};

	for (size_t i = 0; i < sizeof(handles) / sizeof(*handles); i++) {
		if (handles[i]) {
			CloseHandle(handles[i]);
		}
	}
	free(self);
}

ticker *ticker_create(void)
{
	ticker *self = calloc(1, sizeof(*self));

	if (!self) {
		return NULL;
	}
	InitializeSRWLock(&self->lock);
	self->watched = OpenThread(THREAD_QUERY_LIMITED_INFORMATION, FALSE, GetCurrentThreadId());
	self->waits[WAIT_CHANGED] = CreateEventW(NULL, FALSE, FALSE, NULL);
	self->waits[WAIT_TIMER] =
		CreateWaitableTimerExW(NULL, NULL, CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, TIMER_ALL_ACCESS);
	if (!self->waits[WAIT_TIMER]) {
		/* Before Windows 10 1803. */
		self->waits[WAIT_TIMER] = CreateWaitableTimerW(NULL, FALSE, NULL);
	}
	if (self->watched && self->waits[WAIT_CHANGED] && self->waits[WAIT_TIMER]) {
		self->thread = (HANDLE) _beginthreadex(NULL, 0, run, self, 0, NULL);
	}
	if (!self->thread) {
		release(self);
		return NULL;
	}
	return self;
}

void ticker_start(ticker *self, const ticker_plan *plan)
{
	AcquireSRWLockExclusive(&self->lock);
	self->plan = *plan;
	self->schedule = tick_schedule_start(plan->interval_ns, clock_monotonic_ns(), random_number());
	/* Starting within an interval gives a short run its fair chance. The subtraction may wrap around. */
	self->counted_cpu_ns = clock_cpu_ns((cpu_clock) self->watched) - random_number() % plan->interval_ns;
	self->running = true;
	ReleaseSRWLockExclusive(&self->lock);
	SetEvent(self->waits[WAIT_CHANGED]);
}

void ticker_stop(ticker *self)
{
	AcquireSRWLockExclusive(&self->lock);

	/* A short run may be over before the thread has had a processor. Its ticks still count. */
	if (self->running) {
		deliver_due_ticks(self);
	}
	self->running = false;
	CancelWaitableTimer(self->waits[WAIT_TIMER]);
	ReleaseSRWLockExclusive(&self->lock);
}

bool ticker_is_alive(const ticker *self)
{
	return self != NULL;
}

void ticker_destroy(ticker *self)
{
	if (self) {
		AcquireSRWLockExclusive(&self->lock);
		self->quitting = true;
		ReleaseSRWLockExclusive(&self->lock);
		SetEvent(self->waits[WAIT_CHANGED]);
		WaitForSingleObject(self->thread, INFINITE);
		release(self);
	}
}
