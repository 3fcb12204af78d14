#pragma once

#include <stdint.h>

#ifdef _WIN32
#include <process.h>
#else
#include <unistd.h>
#endif

static inline uint32_t process_id(void)
{
	return (uint32_t) getpid();
}
