/* profiler.mode=native: runs each PHP function through a stub of its own, so that perf and Callgrind, which
 * see only machine code, can tell them apart. */
#ifndef PROFILER_EXTENSION_NATIVE_NATIVE_H
#define PROFILER_EXTENSION_NATIVE_NATIVE_H

void native_startup(void);
/* After all extensions have started. */
void native_late_startup(void);
void native_shutdown(void);

/* At both ends of a request. */
void native_follow_fork(void);

#endif
