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
