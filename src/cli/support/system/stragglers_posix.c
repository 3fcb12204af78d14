/* Every process of the command holds a pipe's writing end, so its reading end tells when all have gone.
 * Adopting them as a subreaper would change what getppid() tells them. */
#include "cli/support/system/stragglers.h"

#include "cli/support/messages.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

/* Away from the numbers that scripts like to name, and that a program's first files get. */
#define HIGH_DESCRIPTOR 150
#define MOST_INHERITED_DESCRIPTORS 4096
#define PAUSE_MS 100

static int reading_end = -1, writing_end = -1;

static int move_up(int fd, int how)
{
	int moved = fcntl(fd, how, HIGH_DESCRIPTOR);

	moved = moved < 0 ? fcntl(fd, how, STDERR_FILENO + 1) : moved;
	close(fd);
	return moved;
}

static void close_end(int *end)
{
	if (*end >= 0) {
		close(*end);
	}
	*end = -1;
}

void stragglers_watch(void)
{
	int ends[2];

	if (pipe(ends) != 0 || (writing_end = move_up(ends[1], F_DUPFD)) < 0 ||
		(reading_end = move_up(ends[0], F_DUPFD_CLOEXEC)) < 0) {
		fail("cannot create a pipe: %s", strerror(errno));
	}
}

static void await_pipe(int milliseconds)
{
	struct pollfd watched = {.fd = reading_end, .events = POLLIN};
	char stray[4096];

	if (poll(&watched, 1, milliseconds) > 0 && read(reading_end, stray, sizeof(stray)) <= 0) {
		close_end(&reading_end);
	}
}

/* Some launchers close the descriptors that they do not know. A recording still shows by its claim on a name:
 * see name_claim_take(). */
static bool has_claims(const char *folder)
{
	struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
	int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
	bool claimed = fd >= 0 && fcntl(fd, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;

	close_end(&fd);
	return claimed;
}

bool stragglers_remain(const char *folder)
{
	close_end(&writing_end);
	await_pipe(0);
	return reading_end >= 0 || has_claims(folder);
}

bool stragglers_include(long pid)
{
	return kill((pid_t) pid, 0) == 0 || errno == EPERM;
}

/* Whoever reads our output, or waits for a lock that we inherited, must not wait for this process. */
pid_t stragglers_detach(void)
{
	pid_t pid = fork();

	if (pid == 0) {
		setsid();
		for (int fd = 0; fd < MOST_INHERITED_DESCRIPTORS; fd++) {
			if (fd != reading_end) {
				close(fd);
			}
		}
		for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
			(void) open("/dev/null", O_RDWR);
		}
	}
	return pid;
}

void stragglers_pause(void)
{
	await_pipe(PAUSE_MS);
}
