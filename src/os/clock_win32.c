#include "os/clock.h"

#include <windows.h>

#define US_FROM_1601_TO_1970 UINT64_C(11644473600000000)

uint64_t clock_monotonic_ns(void)
{
	LARGE_INTEGER now, per_second;

	QueryPerformanceCounter(&now);
	QueryPerformanceFrequency(&per_second);
	return (uint64_t) (now.QuadPart / per_second.QuadPart) * 1000000000 +
		(uint64_t) (now.QuadPart % per_second.QuadPart * 1000000000 / per_second.QuadPart);
}

uint64_t clock_calendar_us(void)
{
	FILETIME now;

	GetSystemTimePreciseAsFileTime(&now);
	return ((uint64_t) now.dwHighDateTime << 32 | now.dwLowDateTime) / 10 - US_FROM_1601_TO_1970;
}

cpu_clock clock_of_this_thread(void)
{
	return (cpu_clock) GetCurrentThread();
}

static uint64_t in_ns(FILETIME time)
{
	return ((uint64_t) time.dwHighDateTime << 32 | time.dwLowDateTime) * 100;
}

uint64_t clock_cpu_ns(cpu_clock clock)
{
	FILETIME created, ended, kernel, user;

	return GetThreadTimes((HANDLE) clock, &created, &ended, &kernel, &user) ? in_ns(kernel) + in_ns(user) : 0;
}

uint64_t clock_own_cpu_ns(void)
{
	return clock_cpu_ns(clock_of_this_thread());
}
