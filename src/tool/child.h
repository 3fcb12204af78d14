/* Runs other programs. */
#ifndef PROFILER_TOOL_CHILD_H
#define PROFILER_TOOL_CHILD_H

#include "profile/vector.h"

#include <sys/types.h>

/* A vector of borrowed strings. */
#define ARGUMENT_LIST VECTOR_OF(const char *)

void arguments_add(vector *arguments, const char *argument);

typedef struct child_result {
	pid_t pid;
	/* As waitpid() gives it. */
	int status;
} child_result;

/* Waits for the command. Ctrl-C reaches it and leaves us alive; SIGTERM and SIGHUP are passed on. With
 * `silent`, it has no input or output. Returns 0, or the errno value with which it could not be started. */
int child_run(vector *arguments, bool silent, child_result *result);

/* Exits with the child's status, or dies of its signal. */
_Noreturn void child_exit_alike(child_result result);

#endif
