/* Windows has no fork and no pcntl, and ends a process on Ctrl-C from a thread of its own. */
#include "ext/session/emergency.h"

void emergency_startup(void)
{
}

void emergency_shutdown(void)
{
}

void emergency_request_start(void)
{
}

void emergency_arm(void)
{
}

void emergency_request_end(void)
{
}
