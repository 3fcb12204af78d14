#include "os/process.h"

static uint32_t fork_count;

uint64_t process_identity(void)
{
	return (uint64_t) fork_count << 32 | process_id();
}

void process_count_fork(void)
{
	fork_count++;
}
