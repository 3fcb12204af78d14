/* Windows has no fork and no pcntl, and ends a process on Ctrl-C from a thread of its own. */
#include "ext/session/emergency.h"

void rescue_startup(void)
{
}

void rescue_shutdown(void)
{
}

void rescue_listen_for_snapshots(void)
{
}

void rescue_arm(void)
{
}

void rescue_request_end(void)
{
}
