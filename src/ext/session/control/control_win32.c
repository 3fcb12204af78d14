/* The setting is refused on Windows. */
#include "ext/session/control/control.h"

void control_startup(void)
{
}

void control_shutdown(void)
{
}

void control_request_start(void)
{
}

void control_request_end(void)
{
}

void control_note_job(const char *name)
{
}
