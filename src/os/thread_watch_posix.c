#include "os/thread_watch.h"

#include "os/clock.h"
#include "os/descriptor.h"

#include <string.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/syscall.h>
#include <sys/uio.h>
#endif

thread_watch thread_watch_self(void)
{
	return (thread_watch){.clock = clock_of_this_thread(), .state_file = -1};
}

void thread_watch_open_state(thread_watch *watch)
{
	watch->state_file = descriptor_open("/proc/thread-self/stat", O_RDONLY);
}

void thread_watch_close_state(thread_watch *watch)
{
	if (watch->state_file >= 0) {
		close(watch->state_file);
	}
	watch->state_file = -1;
}

/* The state's letter, or 0. It follows the thread's name, which is in parentheses and may hold any character.
 */
static char linux_state(int file)
{
	char buffer[64];
	ssize_t length = pread(file, buffer, sizeof(buffer) - 1, 0);

	buffer[length > 0 ? length : 0] = '\0';

	const char *name_end = strrchr(buffer, ')');
	return name_end && name_end[1] ? name_end[2] : 0;
}

bool thread_watch_is_running(thread_watch *watch)
{
	uint64_t cpu_ns = clock_cpu_ns(watch->clock), wall_ns = clock_monotonic_ns();
	uint64_t used_ns = cpu_ns - watch->last_cpu_ns, passed_ns = wall_ns - watch->last_wall_ns;

	watch->recent_cpu_ns = used_ns;
	watch->last_cpu_ns = cpu_ns;
	watch->last_wall_ns = wall_ns;
	if (clock_cpu_ns(watch->clock) != cpu_ns) {
		return true;
	}

	/* It sleeps, or this very thread has taken its processor. */
	char state = used_ns && watch->state_file >= 0 ? linux_state(watch->state_file) : 0;
	return state ? state == 'R' : used_ns > passed_ns / 2;
}

bool thread_watch_copy(void *copy, const void *original, size_t length)
{
#ifdef __linux__
	struct iovec to = {copy, length}, from = {(void *) original, length};

	return syscall(SYS_process_vm_readv, getpid(), &to, 1UL, &from, 1UL, 0UL) == (long) length;
#else
	return false;
#endif
}
