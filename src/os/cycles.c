#include "os/cycles.h"

/* Of the x86 instruction cpuid. */
#define HIGHEST_LEAF 0x80000000
#define POWER_MANAGEMENT_LEAF 0x80000007
#define INVARIANT_TSC (1U << 8)

#if defined(__GNUC__) && defined(__x86_64__) && defined(__linux__)

#include "os/descriptor.h"

#include <string.h>
#include <unistd.h>

/* The kernel tests the counter, and takes it off this list when it drifts or stops. */
bool cycles_trusted(void)
{
	char sources[256] = " ";
	int fd = descriptor_open("/sys/devices/system/clocksource/clocksource0/available_clocksource", O_RDONLY);

	if (fd < 0) {
		return false;
	}
	ssize_t length = read(fd, sources + 1, sizeof(sources) - 2);
	close(fd);
	return length > 0 && strstr(sources, " tsc ");
}

#elif defined(_WIN32) && defined(_M_X64)

bool cycles_trusted(void)
{
	int registers[4];

	__cpuid(registers, (int) HIGHEST_LEAF);
	if ((unsigned) registers[0] < POWER_MANAGEMENT_LEAF) {
		return false;
	}
	__cpuid(registers, (int) POWER_MANAGEMENT_LEAF);
	return registers[3] & INVARIANT_TSC;
}

#elif defined(__GNUC__) && defined(__x86_64__)

#include <cpuid.h>

bool cycles_trusted(void)
{
	unsigned int eax, ebx, ecx, edx;

	return __get_cpuid(POWER_MANAGEMENT_LEAF, &eax, &ebx, &ecx, &edx) && (edx & INVARIANT_TSC);
}

#elif defined(__GNUC__) && defined(__aarch64__)

/* The architecture requires it of the generic timer. */
bool cycles_trusted(void)
{
	return true;
}

#else

bool cycles_trusted(void)
{
	return false;
}

#endif
