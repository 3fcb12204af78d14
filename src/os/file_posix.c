#include "os/file.h"

#include "os/random.h"
#include "os/text.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define DESCRIPTOR_PATH_BYTES 40

static int result_of(int status)
{
	return status < 0 ? errno : 0;
}

/* A path in the folder that the first `length` bytes of `folder` name. Viewers do not list it. */
static int make_hidden_path(char path[FILE_PATH_BYTES], const char *folder, size_t length)
{
	text out = text_in(path, FILE_PATH_BYTES);

	text_add_bytes(&out, folder, length);
	text_add(&out, "/.profiler-");
	text_add_digits(&out, random_number(), 36, 12);
	return out.cut ? ENAMETOOLONG : 0;
}

static void make_descriptor_path(char path[DESCRIPTOR_PATH_BYTES], int fd)
{
	text out = text_in(path, DESCRIPTOR_PATH_BYTES);

	text_add(&out, "/proc/self/fd/");
	text_add_number(&out, (uint64_t) fd);
}

/* A file without a name leaves nothing behind when the process is killed in mid-write. */
static int open_nameless(const char *folder)
{
#ifdef O_TMPFILE
	char path[DESCRIPTOR_PATH_BYTES];
	int fd = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);

	if (fd >= 0) {
		make_descriptor_path(path, fd);
		if (faccessat(AT_FDCWD, path, F_OK, AT_EACCESS) == 0) {
			return fd;
		}
		close(fd);
	}
#else
	(void) folder;
#endif
	return -1;
}

int draft_file_open(draft_file *draft, const char *folder)
{
	struct rlimit limit;

	/* Writing past the limit would kill the process with SIGXFSZ. */
	draft->room_bytes = getrlimit(RLIMIT_FSIZE, &limit) == 0 ? limit.rlim_cur : UINT64_MAX;
	draft->hidden_path[0] = '\0';
	draft->handle = open_nameless(folder);
	if (draft->handle >= 0) {
		return 0;
	}

	int error = make_hidden_path(draft->hidden_path, folder, strlen(folder));
	if (error) {
		return error;
	}
	draft->handle = open(draft->hidden_path, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666);
	return result_of((int) draft->handle);
}

int draft_file_write(draft_file *draft, const void *bytes, size_t length)
{
	if (length > draft->room_bytes) {
		return EFBIG;
	}
	draft->room_bytes -= length;
	while (length) {
		ssize_t written = write((int) draft->handle, bytes, length);

		if (written < 0 && errno != EINTR) {
			return errno;
		}
		if (written > 0) {
			bytes = (const char *) bytes + written;
			length -= (size_t) written;
		}
	}
	return 0;
}

static int link_nameless(const draft_file *draft, const char *path)
{
	char source[DESCRIPTOR_PATH_BYTES];

	make_descriptor_path(source, (int) draft->handle);
	return result_of(linkat(AT_FDCWD, source, AT_FDCWD, path, AT_SYMLINK_FOLLOW));
}

static int publish_hidden(draft_file *draft, const char *path, bool replace)
{
	/* Network file systems report a full disk only now. */
	if (draft->handle >= 0) {
		int error = result_of(close((int) draft->handle));

		if (error && error != EINTR) {
			draft->handle = -1;
			unlink(draft->hidden_path);
			return error;
		}
		draft->handle = -1;
	}
	if (!replace) {
		if (link(draft->hidden_path, path) == 0) {
			return 0;
		}
		/* Some file systems have no hard links. There a check must do. */
		if (errno == EEXIST || file_probe(path) != FILE_ABSENT) {
			return EEXIST;
		}
	}
	return result_of(rename(draft->hidden_path, path));
}

int draft_file_publish(draft_file *draft, const char *path, bool replace)
{
	if (!draft->hidden_path[0]) {
		int error = link_nameless(draft, path);

		if (error != EEXIST || !replace) {
			return error;
		}
		/* Only rename() replaces atomically, and it needs a name to start from. */
		const char *slash = strrchr(path, '/');
		error = slash ? make_hidden_path(draft->hidden_path, path, (size_t) (slash - path))
					  : make_hidden_path(draft->hidden_path, ".", 1);
		error = error ? error : link_nameless(draft, draft->hidden_path);
		if (error) {
			draft->hidden_path[0] = '\0';
			return error;
		}
	}
	return publish_hidden(draft, path, replace);
}

void draft_file_close(draft_file *draft)
{
	if (draft->handle >= 0) {
		close((int) draft->handle);
	}
	if (draft->hidden_path[0]) {
		unlink(draft->hidden_path);
	}
}

file_presence file_probe(const char *path)
{
	struct stat status;

	if (lstat(path, &status) < 0) {
		return FILE_ABSENT;
	}
	bool ours = geteuid() == 0 || status.st_uid == geteuid();
	return S_ISREG(status.st_mode) && ours ? FILE_REPLACEABLE : FILE_FOREIGN;
}

int folder_check(const char *folder)
{
	struct stat status;

	if (stat(folder, &status) < 0) {
		return errno;
	}
	return S_ISDIR(status.st_mode) ? result_of(faccessat(AT_FDCWD, folder, W_OK | X_OK, AT_EACCESS))
								   : ENOTDIR;
}

/* Locks that belong to the descriptor also tell the threads of one process apart. */
#ifdef F_OFD_SETLK
#define SET_LOCK F_OFD_SETLK
#define GET_LOCK F_OFD_GETLK
#else
#define SET_LOCK F_SETLK
#define GET_LOCK F_GETLK
#endif

/* The claim is a lock on one byte of the folder itself. A folder takes only shared locks, so each claimant
 * sets its own and then looks for another. Two who come at the same instant may both give way, which is
 * harmless. */
bool name_claim_take(name_claim *claim, const char *folder, uint32_t key)
{
	struct flock lock = {.l_type = F_RDLCK, .l_whence = SEEK_SET, .l_start = key >> 1, .l_len = 1};
	int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

	if (fd >= 0 && fd <= STDERR_FILENO) {
		/* A daemon that has closed a standard stream expects its next file to take that place. */
		int moved = fcntl(fd, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);

		close(fd);
		fd = moved;
	}
	if (fd < 0) {
		return true;
	}
	*claim = (name_claim){.held = true, .handle = fd};
	if (fcntl(fd, SET_LOCK, &lock) == 0) {
		lock.l_type = F_WRLCK;
		if (fcntl(fd, GET_LOCK, &lock) == 0 && lock.l_type != F_UNLCK) {
			name_claim_release(claim);
			return false;
		}
	}
	return true;
}

void name_claim_release(name_claim *claim)
{
	if (claim->held) {
		close((int) claim->handle);
		claim->held = false;
	}
}
