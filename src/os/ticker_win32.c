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
	ULONG64 last_cycles;
	ticker_plan plan;
	tick_schedule schedule;
};

/* Windows brings the count up to date only now and then, so this says whether the thread has run lately. */
static bool watched_is_running(ticker *self)
{
	ULONG64 before = self->last_cycles;

	QueryThreadCycleTime(self->watched, &self->last_cycles);
	return self->last_cycles != before;
}

static unsigned __stdcall run(void *argument)
{
	ticker *self = argument;

	AcquireSRWLockExclusive(&self->lock);
	while (!self->quitting) {
		DWORD wait_count = self->running ? WAIT_COUNT : WAIT_CHANGED + 1;

		if (self->running) {
			uint64_t now_ns = clock_monotonic_ns(), ticks = tick_schedule_advance(&self->schedule, now_ns);
			/* Negative means from now, in units of 100 ns. */
			LARGE_INTEGER due = {.QuadPart = -(LONGLONG) ((self->schedule.next_tick_ns - now_ns) / 100 + 1)};

			if (ticks && (!self->plan.only_on_cpu || watched_is_running(self))) {
				self->plan.handler(self->plan.context, ticks);
			}
			SetWaitableTimer(self->waits[WAIT_TIMER], &due, 0, NULL, NULL, FALSE);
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
	self->running = true;
	ReleaseSRWLockExclusive(&self->lock);
	SetEvent(self->waits[WAIT_CHANGED]);
}

void ticker_stop(ticker *self)
{
	AcquireSRWLockExclusive(&self->lock);

	uint64_t ticks = self->running ? tick_schedule_advance(&self->schedule, clock_monotonic_ns()) : 0;
	if (ticks) {
		self->plan.handler(self->plan.context, ticks);
	}
	self->running = false;
	CancelWaitableTimer(self->waits[WAIT_TIMER]);
	ReleaseSRWLockExclusive(&self->lock);
}

static uint64_t in_ns(FILETIME time)
{
	return ((uint64_t) time.dwHighDateTime << 32 | time.dwLowDateTime) * 100;
}

uint64_t ticker_cpu_ns(const ticker *self)
{
	FILETIME created, ended, kernel, user;

	return GetThreadTimes(self->watched, &created, &ended, &kernel, &user) ? in_ns(kernel) + in_ns(user) : 0;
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
