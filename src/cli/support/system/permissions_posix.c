#include "cli/support/system/permissions.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool permissions_can_change_user(void)
{
	return geteuid() == 0;
}

static bool folders_above_admit_all(char *path)
{
	struct stat status;

	for (char *slash; (slash = strrchr(path, '/')) && slash != path;) {
		*slash = '\0';
		if (stat(path, &status) != 0 || !(status.st_mode & S_IXOTH)) {
			return false;
		}
	}
	return true;
}

/* A link on the way must be reached, and so must its target. */
bool permissions_admit_all(const char *path)
{
	char *given = strdup(path), *real = realpath(path, NULL);
	struct stat status;
	bool admits = given && real && stat(real, &status) == 0 &&
		(status.st_mode & (S_ISDIR(status.st_mode) ? S_IXOTH : S_IROTH)) && folders_above_admit_all(given) &&
		folders_above_admit_all(real);

	free(given);
	free(real);
	return admits;
}

bool permissions_set(const char *path, unsigned mode)
{
	return chmod(path, (mode_t) mode) == 0;
}

bool permissions_make_folder(const char *path, unsigned mode)
{
	/* Some file systems have no modes to change. */
	return mkdir(path, S_IRWXU) == 0 && (mode == S_IRWXU || permissions_set(path, mode));
}

bool permissions_is_plain_file(const char *path)
{
	struct stat status;

	return lstat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_nlink == 1;
}

bool permissions_have_one_owner(const char *path, const char *other)
{
	struct stat first, second;

	return lstat(path, &first) == 0 && lstat(other, &second) == 0 && first.st_uid == second.st_uid;
}
