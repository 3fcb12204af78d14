/* The processes of a command that outlive it. Waiting for them would hang on a daemon, so a process in the
 * background does. Windows has no fork, and there none is followed. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

/* Just before the command starts. Its processes inherit one descriptor. */
void stragglers_watch(void);

/* Once the command has ended: whether one of its processes still runs, or a recording is bound for `folder`.
 */
bool stragglers_remain(const char *folder);

bool stragglers_include(long pid);

/* As fork(), but the new process has no terminal, and none of our input or output. */
pid_t stragglers_detach(void);

/* Returns after a moment, or when the last of them has ended. */
void stragglers_pause(void);
