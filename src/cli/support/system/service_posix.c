#include "cli/support/system/service.h"

#include "cli/support/system/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define PAUSE_NS 20000000
#define PAUSES_TO_END 100
#define DYING_MS 2000

extern char **environ;

/* Of its first process, and of the group that it has to itself. */
static pid_t group;
static pid_t watcher;
static int watched_end = -1;
/* Of a pipe that each process of the group holds open, and none writes to. */
static int lifeline = -1;
static bool has_ended;
static volatile sig_atomic_t must_end;

static void note_ending(int number)
{
	must_end = true;
}

void service_catch_endings(void)
{
	static const int endings[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGPIPE};

	for (size_t i = 0; i < sizeof(endings) / sizeof(*endings); i++) {
		if (signal(endings[i], note_ending) == SIG_IGN) {
			(void) signal(endings[i], SIG_IGN);
		}
	}
}

/* If we are killed, the pipe closes, and this process ends the group in our place. */
static void start_watcher(void (*clean_up)(void))
{
	int ends[2];

	if (pipe(ends) != 0) {
		return;
	}
	if ((watcher = fork()) == 0) {
		close(ends[1]);
		setpgid(0, 0);
		while (read(ends[0], &(char){0}, 1) != 0) {
		}
		kill(-group, SIGKILL);
		clean_up();
		_exit(0);
	}
	close(ends[0]);
	fcntl(watched_end = ends[1], F_SETFD, FD_CLOEXEC);
}

int service_start(vector *arguments, const char *log, void (*clean_up)(void))
{
	posix_spawn_file_actions_t files;
	posix_spawnattr_t attributes;
	sigset_t all, none;
	pid_t pid;

	sigfillset(&all);
	sigemptyset(&none);
	(void) signal(SIGCHLD, SIG_DFL);
	arguments_add(arguments, NULL);
	posix_spawn_file_actions_init(&files);
	posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
	posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, log, O_WRONLY | O_CREAT | O_APPEND, 0600);
	posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
	posix_spawnattr_init(&attributes);
	posix_spawnattr_setsigdefault(&attributes, &all);
	posix_spawnattr_setsigmask(&attributes, &none);
	posix_spawnattr_setflags(
		&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);

	int ends[2];
	bool has_lifeline = pipe(ends) == 0;
	if (has_lifeline) {
		fcntl(lifeline = ends[0], F_SETFD, FD_CLOEXEC);
	}

	char **words = VECTOR_ITEMS(arguments, char *);
	int error = posix_spawnp(&pid, words[0], &files, &attributes, words, environ);
	if (has_lifeline) {
		close(ends[1]);
	}
	group = error ? 0 : pid;
	has_ended = false;
	posix_spawnattr_destroy(&attributes);
	posix_spawn_file_actions_destroy(&files);
	if (!error) {
		start_watcher(clean_up);
	}
	return error;
}

/* It is left unreaped, so that nothing else can get its number before service_stop() has signalled it. */
bool service_has_ended(void)
{
	siginfo_t ending = {0};

	has_ended |= waitid(P_PID, (id_t) group, &ending, WEXITED | WNOHANG | WNOWAIT) != 0 || ending.si_pid;
	return has_ended;
}

bool service_must_end(void)
{
	return must_end;
}

void service_rest(void)
{
	nanosleep(&(struct timespec){.tv_nsec = PAUSE_NS}, NULL);
}

bool service_pause(void)
{
	service_rest();
	return !must_end && !service_has_ended();
}

/* At SIGINT each process waits for its own children. It is repeated for those that have been started since.
 */
void service_stop(void)
{
	for (int i = 0; group && i < PAUSES_TO_END && !service_has_ended(); i++) {
		kill(-group, SIGINT);
		service_pause();
	}
	if (watcher > 0) {
		kill(watcher, SIGKILL);
		waitpid(watcher, NULL, 0);
	}
	if (group) {
		kill(-group, SIGKILL);
		waitpid(group, NULL, 0);
	}
	/* PHP's server can end before its workers, and a process that has been killed takes a while to go. */
	if (lifeline >= 0) {
		while (poll(&(struct pollfd){.fd = lifeline, .events = POLLIN}, 1, DYING_MS) < 0 && errno == EINTR) {
		}
		close(lifeline);
	}
	if (watched_end >= 0) {
		close(watched_end);
	}
	group = watcher = 0;
	watched_end = lifeline = -1;
}
