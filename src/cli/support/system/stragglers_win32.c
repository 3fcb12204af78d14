#include "cli/support/system/stragglers.h"

#include <errno.h>

void stragglers_watch(void)
{
}

bool stragglers_remain(const char *folder)
{
	return false;
}

bool stragglers_include(long pid)
{
	return false;
}

pid_t stragglers_detach(void)
{
	errno = ENOSYS;
	return -1;
}

void stragglers_pause(void)
{
}
