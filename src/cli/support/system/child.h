/* Runs other programs. */
#pragma once

#include "base/vector.h"
#include "cli/support/messages.h"

#include <sys/types.h>

/* A vector of borrowed strings. */
#define ARGUMENT_LIST VECTOR_OF(const char *)

static inline void arguments_add(vector *arguments, const char *argument)
{
	*(const char **) allocated(vector_extend(arguments, 1)) = argument;
}

typedef struct child_result {
	pid_t pid;
	/* As the system gives it: 0 is success. */
	int status;
	/* Whether we were asked to end while it ran. */
	bool was_interrupted;
} child_result;

/* Waits for the command. Ctrl-C reaches it and leaves us alive; SIGTERM, SIGHUP, SIGUSR1 and SIGUSR2 are
 * passed on. With `silent`, it has no input or output. Returns 0, or the errno value with which it could not
 * be started. */
int child_run(vector *arguments, bool silent, child_result *result);

/* Sets a variable that the commands will inherit, or for NULL removes it. */
void child_set_variable(const char *name, const char *value);

/* Once the command has ended, and can no longer inherit it: makes a closed pipe or a limit on a file's size
 * an error of the write, and not our death. */
void child_survive_failed_writes(void);

/* Exits with the child's status, or dies of its signal. */
_Noreturn void child_exit_alike(child_result result);
