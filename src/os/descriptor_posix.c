#include "os/descriptor.h"

#include "os/file.h"
#include "base/text.h"

#include <errno.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define FIRST_FREE (STDERR_FILENO + 1)

static void close_quietly(int fd)
{
	int saved_errno = errno;

	if (fd >= 0) {
		close(fd);
	}
	errno = saved_errno;
}

stream_stand_ins descriptor_cover_streams(void)
{
	stream_stand_ins covers;

	/* These refuse to be written, as the closed stream does. */
	for (int stream = 0; stream < FIRST_FREE; stream++) {
		covers.fds[stream] = fcntl(stream, F_GETFD) < 0 ? open("/", DESCRIPTOR_FOLDER | O_CLOEXEC) : -1;
	}
	return covers;
}

int descriptor_uncover_streams(stream_stand_ins covers, int fd)
{
	if (fd >= 0 && fd < FIRST_FREE) {
		int low = fd;

		fd = fcntl(low, F_DUPFD_CLOEXEC, FIRST_FREE);
		close_quietly(low);
	}
	for (int stream = 0; stream < FIRST_FREE; stream++) {
		close_quietly(covers.fds[stream]);
	}
	return fd;
}

int descriptor_open_in(int folder, const char *path, int flags)
{
	stream_stand_ins covers = descriptor_cover_streams();

	return descriptor_uncover_streams(covers, openat(folder, path, flags | O_CLOEXEC | O_NOCTTY, 0666));
}

static int open_unless_link(int folder, const char *name, int flags)
{
	struct stat status;
	int fd = descriptor_open_in(folder, name, flags | O_NOFOLLOW);

	if (fd < 0 && errno == ENOTDIR && fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) == 0) {
		errno = S_ISLNK(status.st_mode) ? ELOOP : ENOTDIR;
	}
	return fd;
}

int descriptor_open_without_links(const char *path, int flags)
{
	int fd = descriptor_open("/", DESCRIPTOR_FOLDER);

	for (path += strspn(path, "/"); fd >= 0 && *path;) {
		char buffer[FILE_NAME_BYTES + 2];
		text name = TEXT_IN(buffer);
		size_t length = strcspn(path, "/");
		int folder = fd;

		text_add_bytes(&name, path, length);
		path += length + strspn(path + length, "/");
		fd = open_unless_link(folder, name.bytes, *path ? DESCRIPTOR_FOLDER : flags);
		close_quietly(folder);
	}
	return fd;
}

int descriptor_append(int fd, const void *bytes, size_t length)
{
	struct rlimit limit;
	struct stat status;

	/* Writing past the limit would kill the process with SIGXFSZ. */
	if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY && fstat(fd, &status) == 0 &&
		S_ISREG(status.st_mode) && (rlim_t) status.st_size + length > limit.rlim_cur) {
		return EFBIG;
	}
	return write(fd, bytes, length) < 0 ? errno : 0;
}
