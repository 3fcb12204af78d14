/* Opens and writes files without disturbing the program's own. POSIX only, and async-signal-safe.
 *
 * Opening returns a descriptor above 2 that is closed on exec, or -1 with errno set. A program that has
 * closed a standard stream expects writes to it to fail, and its next file to take that place. */
#pragma once

#include <fcntl.h>
#include <stddef.h>

/* Enough to name a folder's entries. */
#ifdef O_PATH
#define DESCRIPTOR_FOLDER (O_PATH | O_DIRECTORY)
#else
#define DESCRIPTOR_FOLDER (O_RDONLY | O_DIRECTORY)
#endif

typedef struct stream_stand_ins {
	int fds[3];
} stream_stand_ins;

/* Around any other call that makes a descriptor. On a thread of ours, it must not hold a closed stream's
 * place even for a moment: it would get what the program prints. The second returns `fd`, moved if need be.
 */
stream_stand_ins descriptor_cover_streams(void);
int descriptor_uncover_streams(stream_stand_ins covers, int fd);

/* `folder` may be AT_FDCWD. A new file's permissions follow the umask. */
int descriptor_open_in(int folder, const char *path, int flags);

static inline int descriptor_open(const char *path, int flags)
{
	return descriptor_open_in(AT_FDCWD, path, flags);
}

/* Fails with ELOOP if any part of the absolute `path` is a link. */
int descriptor_open_without_links(const char *path, int flags);

/* Adds to the end of a file with one write, so that the lines of many processes do not mix. Returns 0 or an
 * errno value. */
int descriptor_append(int fd, const void *bytes, size_t length);
