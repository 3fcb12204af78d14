#include "os/ticker.h"

#include "os/clock.h"
#include "os/process.h"
#include "os/thread.h"
#include "os/thread_watch.h"
#include "os/tick_schedule.h"

#include <stdlib.h>
#include <time.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

struct ticker {
	uint64_t process;
	helper_thread thread;
	bool has_thread;
	thread_watch watched;
	/* Held by the thread except while it waits. It guards all that follows. */
	pthread_mutex_t lock;
	pthread_cond_t changed;
	bool running;
	bool quitting;
	bool retune;
	ticker_plan plan;
	tick_schedule schedule;
};

static void wait_until(ticker *self, uint64_t deadline_ns)
{
#ifdef __APPLE__
	uint64_t now_ns = clock_monotonic_ns(), rest_ns = deadline_ns > now_ns ? deadline_ns - now_ns : 0;
	struct timespec rest = {(time_t) (rest_ns / 1000000000), (long) (rest_ns % 1000000000)};

	pthread_cond_timedwait_relative_np(&self->changed, &self->lock, &rest);
#else
	struct timespec deadline = {(time_t) (deadline_ns / 1000000000), (long) (deadline_ns % 1000000000)};

	pthread_cond_timedwait(&self->changed, &self->lock, &deadline);
#endif
}

/* By default Linux lets a timer slip by 50 microseconds to coincide with another. Our ticks would then gather
 * at the ends of the program's own sleeps. */
static void tune(bool portable)
{
#ifdef __linux__
	prctl(PR_SET_TIMERSLACK, portable ? 0UL : 1UL);
	prctl(PR_SET_NAME, "php-profiler");
#endif
	(void) portable;
}

static void deliver_due_ticks(ticker *self)
{
	uint64_t ticks = tick_schedule_advance(&self->schedule, clock_monotonic_ns());

	if (ticks && self->plan.only_on_cpu) {
		bool running = thread_watch_is_running(&self->watched);
		/* If we were held up, the watched thread may have been too. */
		uint64_t most = self->watched.recent_cpu_ns / self->plan.interval_ns + 1;

		ticks = !running ? 0 : ticks < most ? ticks : most;
	}
	if (ticks) {
		self->plan.handler(self->plan.context, ticks);
	}
}

static void run(void *argument)
{
	ticker *self = argument;

	pthread_mutex_lock(&self->lock);
	while (!self->quitting) {
		if (!self->running) {
			pthread_cond_wait(&self->changed, &self->lock);
			continue;
		}
		if (self->retune) {
			self->retune = false;
			tune(self->plan.portable);
		}

		deliver_due_ticks(self);
		wait_until(self, self->schedule.next_tick_ns);
	}
	pthread_mutex_unlock(&self->lock);
}

bool ticker_restore_thread(ticker *self)
{
	if (!self->has_thread) {
		self->quitting = false;
		self->retune = true;
		self->has_thread = helper_thread_start(&self->thread, run, self) == 0;
	}
	return self->has_thread;
}

void ticker_end_thread(ticker *self)
{
	if (self->has_thread) {
		pthread_mutex_lock(&self->lock);
		self->quitting = true;
		pthread_mutex_unlock(&self->lock);
		pthread_cond_signal(&self->changed);
		helper_thread_join(&self->thread);
		self->has_thread = false;
	}
}

ticker *ticker_create(void)
{
	ticker *self = calloc(1, sizeof(*self));
	pthread_condattr_t attributes;

	if (!self) {
		return NULL;
	}
	self->process = process_identity();
	self->watched = thread_watch_self();
	pthread_mutex_init(&self->lock, NULL);
	pthread_condattr_init(&attributes);
#ifndef __APPLE__
	pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
#endif
	pthread_cond_init(&self->changed, &attributes);
	pthread_condattr_destroy(&attributes);
	if (!ticker_restore_thread(self)) {
		ticker_destroy(self);
		return NULL;
	}
	return self;
}

void ticker_start(ticker *self, const ticker_plan *plan)
{
	pthread_mutex_lock(&self->lock);
	self->retune |= plan->portable != self->plan.portable;
	self->plan = *plan;
	if (plan->only_on_cpu && !plan->portable) {
		thread_watch_open_state(&self->watched);
	}
	self->schedule = tick_schedule_start(plan->interval_ns, clock_monotonic_ns(), random_number());
	self->running = true;
	pthread_mutex_unlock(&self->lock);
	pthread_cond_signal(&self->changed);
}

void ticker_stop(ticker *self)
{
	if (!ticker_is_alive(self)) {
		thread_watch_close_state(&self->watched);
		return;
	}
	pthread_mutex_lock(&self->lock);

	/* A short run may be over before the thread has had a processor. Its ticks still count. */
	if (self->running) {
		deliver_due_ticks(self);
	}
	self->running = false;
	thread_watch_close_state(&self->watched);
	pthread_mutex_unlock(&self->lock);
	pthread_cond_signal(&self->changed);
}

bool ticker_is_alive(const ticker *self)
{
	return self->process == process_identity();
}

void ticker_destroy(ticker *self)
{
	if (!self) {
		return;
	}
	if (ticker_is_alive(self)) {
		ticker_end_thread(self);
		pthread_cond_destroy(&self->changed);
		pthread_mutex_destroy(&self->lock);
	}
	/* In the child of a fork, a thread that is gone may seem to hold the lock, or to wait. */
	thread_watch_close_state(&self->watched);
	free(self);
}
