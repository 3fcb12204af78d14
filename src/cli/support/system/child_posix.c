#include "cli/support/system/child.h"

#include "os/signals.h"
#include "cli/support/messages.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static const int relayed_signals[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGUSR1, SIGUSR2};

#define RELAYED_COUNT (sizeof(relayed_signals) / sizeof(*relayed_signals))

static volatile pid_t running_child;
static volatile sig_atomic_t was_interrupted;

/* What the terminal sends has no sender, and has reached the child already. */
static void relay(int number, siginfo_t *information, void *context)
{
	was_interrupted |= number != SIGUSR1 && number != SIGUSR2;
	if (running_child && (information->si_pid || number == SIGHUP)) {
		kill(running_child, number);
	}
}

static int start(vector *arguments, bool silent, const sigset_t *mask, pid_t *pid)
{
	posix_spawn_file_actions_t files;
	posix_spawnattr_t attributes;

	arguments_add(arguments, NULL);
	arguments->count--;
	posix_spawn_file_actions_init(&files);
	for (int fd = STDIN_FILENO; silent && fd <= STDERR_FILENO; fd++) {
		posix_spawn_file_actions_addopen(&files, fd, "/dev/null", O_RDWR, 0);
	}
	posix_spawnattr_init(&attributes);
	posix_spawnattr_setsigmask(&attributes, mask);
	posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);

	char **words = VECTOR_ITEMS(arguments, char *);
	int error = posix_spawnp(pid, words[0], &files, &attributes, words, environ);
	posix_spawnattr_destroy(&attributes);
	posix_spawn_file_actions_destroy(&files);
	return error;
}

int child_run(vector *arguments, bool silent, child_result *result)
{
	struct sigaction relaying = {.sa_sigaction = relay, .sa_flags = SA_SIGINFO}, before[RELAYED_COUNT];
	sigset_t mask;

	/* If it is ignored, the child's status is lost. */
	(void) signal(SIGCHLD, SIG_DFL);
	pthread_sigmask(SIG_BLOCK, NULL, &mask);
	for (size_t i = 0; i < RELAYED_COUNT; i++) {
		signal_set_blocked(relayed_signals[i], true);
		sigaction(relayed_signals[i], NULL, &before[i]);
		if (before[i].sa_handler != SIG_IGN) {
			sigaction(relayed_signals[i], &relaying, NULL);
		}
	}

	int error = start(arguments, silent, &mask, &result->pid);
	running_child = error ? 0 : result->pid;
	pthread_sigmask(SIG_SETMASK, &mask, NULL);
	while (!error && waitpid(result->pid, &result->status, 0) < 0) {
		error = errno == EINTR ? 0 : errno;
	}
	running_child = 0;
	result->was_interrupted = was_interrupted;
	for (size_t i = 0; i < RELAYED_COUNT; i++) {
		sigaction(relayed_signals[i], &before[i], NULL);
	}
	return error;
}

void child_set_variable(const char *name, const char *value)
{
	require_memory((value ? setenv(name, value, true) : unsetenv(name)) == 0);
}

void child_survive_failed_writes(void)
{
	(void) signal(SIGPIPE, SIG_IGN);
	(void) signal(SIGXFSZ, SIG_IGN);
}

void child_exit_alike(child_result result)
{
	(void) fflush(NULL);
	if (WIFSIGNALED(result.status)) {
		setrlimit(RLIMIT_CORE, &(struct rlimit){0});
		signal_die_of(WTERMSIG(result.status));
		exit(128 + WTERMSIG(result.status));
	}
	exit(WEXITSTATUS(result.status));
}
