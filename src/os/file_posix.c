#include "os/file.h"

#include "os/descriptor.h"
#include "os/random.h"
#include "base/text.h"

#include <dirent.h>
#include <errno.h>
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

/* A path in the draft's folder, as the calls that take `draft->folder` want it. */
static const char *local(const draft_file *draft, const char *path)
{
	return draft->folder == AT_FDCWD ? path : strrchr(path, '/') + 1;
}

/* A file without a name leaves nothing behind when the process is killed in mid-write. */
static int open_nameless(const draft_file *draft, const char *folder)
{
#ifdef O_TMPFILE
	return descriptor_open_in(draft->folder, draft->folder == AT_FDCWD ? folder : ".", O_TMPFILE | O_WRONLY);
#else
	return -1;
#endif
}

static int open_hidden(draft_file *draft, const char *folder)
{
	int error = make_hidden_path(draft->hidden_path, folder, strlen(folder));

	if (error) {
		return error;
	}
	draft->handle =
		descriptor_open_in(draft->folder, local(draft, draft->hidden_path), O_CREAT | O_EXCL | O_WRONLY);
	return result_of((int) draft->handle);
}

int draft_file_open(draft_file *draft, const char *folder, file_options options)
{
	struct rlimit limit;

	draft->folder = AT_FDCWD;
	if ((options & FILE_NO_LINKS) &&
		(draft->folder = descriptor_open_without_links(folder, DESCRIPTOR_FOLDER)) < 0) {
		return errno;
	}
	/* Writing past the limit would kill the process with SIGXFSZ. */
	draft->room_bytes = getrlimit(RLIMIT_FSIZE, &limit) == 0 ? limit.rlim_cur : UINT64_MAX;
	draft->hidden_path[0] = '\0';
	draft->handle = options & FILE_NAMED ? -1 : open_nameless(draft, folder);

	int error = draft->handle < 0 ? open_hidden(draft, folder) : 0;
	if (error) {
		draft->hidden_path[0] = '\0';
		draft_file_close(draft);
	}
	return error;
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

/* Network file systems report a full disk only now. */
static int close_checked(int fd)
{
	return close(fd) < 0 && errno != EINTR ? errno : 0;
}

/* A security module such as AppArmor may refuse the link, with ENOENT, and /proc may be missing. */
static int link_nameless(const draft_file *draft, const char *path)
{
	char source[DESCRIPTOR_PATH_BYTES];

	make_descriptor_path(source, (int) draft->handle);
	if (linkat(AT_FDCWD, source, draft->folder, local(draft, path), AT_SYMLINK_FOLLOW) == 0) {
		return 0;
	}
	return errno == EEXIST ? EEXIST : EAGAIN;
}

static int publish_hidden(draft_file *draft, const char *path, bool replace)
{
	const char *from = local(draft, draft->hidden_path), *to = local(draft, path);

	if (draft->handle >= 0) {
		int error = close_checked((int) draft->handle);

		draft->handle = -1;
		if (error) {
			unlinkat(draft->folder, from, 0);
			return error;
		}
	}
	if (!replace) {
		if (linkat(draft->folder, from, draft->folder, to, 0) == 0) {
			return 0;
		}
		/* Some file systems have no hard links. There a check must do. */
		if (errno == EEXIST || file_probe(path) != FILE_ABSENT) {
			return EEXIST;
		}
	}
	return result_of(renameat(draft->folder, from, draft->folder, to));
}

static int name_hidden(draft_file *draft, const char *beside)
{
	const char *slash = strrchr(beside, '/');
	int error = slash ? make_hidden_path(draft->hidden_path, beside, (size_t) (slash - beside))
					  : make_hidden_path(draft->hidden_path, ".", 1);

	if (error || (error = link_nameless(draft, draft->hidden_path))) {
		draft->hidden_path[0] = '\0';
	}
	return error;
}

int draft_file_publish(draft_file *draft, const char *path, bool replace)
{
	if (draft->hidden_path[0]) {
		return publish_hidden(draft, path, replace);
	}

	/* The draft must stay open to be linked, but closing a copy brings out the same errors. */
	int copy = fcntl((int) draft->handle, F_DUPFD_CLOEXEC, STDERR_FILENO + 1), error;
	if (copy >= 0) {
		if ((error = close_checked(copy))) {
			return error;
		}
		if ((error = link_nameless(draft, path)) != EEXIST || !replace) {
			return error;
		}
	}
	/* Only rename() replaces atomically, and it needs a name to start from. */
	error = name_hidden(draft, path);
	return error ? error : publish_hidden(draft, path, replace);
}

void draft_file_close(draft_file *draft)
{
	if (draft->handle >= 0) {
		close((int) draft->handle);
	}
	if (draft->hidden_path[0]) {
		unlinkat(draft->folder, local(draft, draft->hidden_path), 0);
	}
	if (draft->folder != AT_FDCWD) {
		close(draft->folder);
	}
}

int file_append(const char *path, const void *bytes, size_t length, file_options options)
{
	/* A pipe that nobody reads must not hold the program up. */
	int flags = O_WRONLY | O_APPEND | O_CREAT | O_NONBLOCK;
	int fd =
		options & FILE_NO_LINKS ? descriptor_open_without_links(path, flags) : descriptor_open(path, flags);

	if (fd < 0) {
		return errno;
	}

	int error = descriptor_append(fd, bytes, length), close_error = close_checked(fd);
	return error ? error : close_error;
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
	int fd = descriptor_open(folder, O_RDONLY | O_DIRECTORY);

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

int64_t folder_count_entries(const char *folder, int64_t enough)
{
	int fd = descriptor_open(folder, O_RDONLY | O_DIRECTORY);
	DIR *listing = fd < 0 ? NULL : fdopendir(fd);
	int64_t count = 0;

	if (listing) {
		for (const struct dirent *entry; count < enough && (entry = readdir(listing));) {
			count += strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
		}
		closedir(listing);
	} else if (fd >= 0) {
		close(fd);
	}
	return count;
}
