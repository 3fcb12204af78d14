/* Tells one process from another. All of it is async-signal-safe. */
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

/* Differs between a process and its forks even where the id does not: process 1 can have a child that is
 * process 1 of a new namespace. Never 0. */
uint64_t process_identity(void);

/* In the child of a fork. */
void process_count_fork(void);
