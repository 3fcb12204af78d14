#include "os/clock.h"

#include <pthread.h>
#include <time.h>

#ifdef __APPLE__
#include <mach/mach.h>
#endif

static uint64_t read_ns(clockid_t clock)
{
	struct timespec now = {0};

	clock_gettime(clock, &now);
	return (uint64_t) now.tv_sec * 1000000000 + (uint64_t) now.tv_nsec;
}

uint64_t clock_monotonic_ns(void)
{
#ifdef __APPLE__
	/* CLOCK_MONOTONIC only counts microseconds there. */
	return read_ns(CLOCK_UPTIME_RAW);
#else
	return read_ns(CLOCK_MONOTONIC);
#endif
}

uint64_t clock_calendar_us(void)
{
	return read_ns(CLOCK_REALTIME) / 1000;
}

uint64_t clock_own_cpu_ns(void)
{
	return read_ns(CLOCK_THREAD_CPUTIME_ID);
}

#ifdef __APPLE__

cpu_clock clock_of_this_thread(void)
{
	return pthread_mach_thread_np(pthread_self());
}

uint64_t clock_cpu_ns(cpu_clock clock)
{
	thread_extended_info_data_t times = {0};
	mach_msg_type_number_t count = THREAD_EXTENDED_INFO_COUNT;

	thread_info((thread_act_t) clock, THREAD_EXTENDED_INFO, (thread_info_t) &times, &count);
	return times.pth_user_time + times.pth_system_time;
}

#else

cpu_clock clock_of_this_thread(void)
{
	clockid_t clock = CLOCK_PROCESS_CPUTIME_ID;

	pthread_getcpuclockid(pthread_self(), &clock);
	return clock;
}

uint64_t clock_cpu_ns(cpu_clock clock)
{
	return read_ns((clockid_t) clock);
}

#endif
