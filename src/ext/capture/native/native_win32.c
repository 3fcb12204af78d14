/* The setting refuses this mode on Windows, so none of these is called. */
#include "ext/capture/native/native.h"

void native_startup(void)
{
}

void native_late_startup(void)
{
}

void native_shutdown(void)
{
}

void native_follow_fork(void)
{
}
