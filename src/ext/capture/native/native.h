/* profiler.mode=native: runs each PHP function through a stub of its own, so that perf and Callgrind, which
 * see only machine code, can tell them apart. */
#pragma once

void native_startup(void);
/* After all extensions have started. */
void native_late_startup(void);
void native_shutdown(void);

/* At both ends of a request. */
void native_follow_fork(void);
