#ifdef HAVE_CONFIG_H
#include "config.h"
#endif

#include "cli/support/system/places.h"

#include "cli/support/messages.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#define st_mtim st_mtimespec
#endif

const char *places_temporary_folder(void)
{
	const char *folder = getenv("TMPDIR");

	return folder && folder[0] == '/' ? folder : "/tmp";
}

const char *const *places_spare_folders(void)
{
	static const char *const folders[] = {"/tmp", "/var/tmp", NULL};

	return folders;
}

#define LAUNCHER_VARIABLE "PHP_PROFILER_LAUNCHER"

/* The path of pecl_launcher.sh, if this program can be started only through that. */
static char launcher[PATH_MAX];

/* At once, so that no program that we start inherits the variable. */
__attribute__((constructor)) static void take_launcher(void)
{
	const char *path = getenv(LAUNCHER_VARIABLE);

	if (path) {
		(void) snprintf(launcher, sizeof(launcher), "%s", path);
		(void) unsetenv(LAUNCHER_VARIABLE);
	}
}

static bool find_own_path(char path[PATH_MAX])
{
#ifdef __APPLE__
	char started_as[PATH_MAX];

	return _NSGetExecutablePath(started_as, &(uint32_t){PATH_MAX}) == 0 && realpath(started_as, path);
#else
	return readlink("/proc/self/exe", path, PATH_MAX - 1) > 0;
#endif
}

char *places_own_path(void)
{
	char path[PATH_MAX] = "";

	if (*launcher) {
		return formatted("%s", launcher);
	}
	return find_own_path(path) ? formatted("%s", path) : NULL;
}

/* In a build folder it lies beside us. */
char *places_extension(void)
{
	char own_path[PATH_MAX] = "";

	if (find_own_path(own_path) && strrchr(own_path, '/')) {
		*strrchr(own_path, '/') = '\0';

		char *beside = formatted("%s/modules/profiler.so", own_path);
		if (access(beside, R_OK) == 0) {
			return beside;
		}
		free(beside);
	}
	return formatted("%s/profiler.so", PROFILER_EXTENSION_DIR);
}

char *places_absolute(const char *path)
{
	return realpath(path, NULL);
}

double places_modified_at(const char *path)
{
	struct stat status;

	return stat(path, &status) == 0 ? (double) status.st_mtim.tv_sec + (double) status.st_mtim.tv_nsec / 1e9
									: 0;
}

int places_open_plain_file(const char *path, uint64_t *written_us)
{
	struct stat status;

	if (lstat(path, &status) != 0) {
		return -1;
	}
	if (!S_ISREG(status.st_mode)) {
		errno = S_ISDIR(status.st_mode) ? EISDIR : ELOOP;
		return -1;
	}
	*written_us = (uint64_t) status.st_mtim.tv_sec * 1000000 + (uint64_t) status.st_mtim.tv_nsec / 1000;
	/* In a shared folder, it may have been replaced since. */
	return open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
}

char *places_state_folder(bool creates)
{
	const char *chosen = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
	char *folder = chosen && chosen[0] == '/' ? formatted("%s/", chosen)
		: home && home[0] == '/'              ? formatted("%s/.local/state/", home)
											  : NULL;

	for (char *end = folder; folder && creates && (end = strchr(end + 1, '/'));) {
		*end = '\0';
		(void) mkdir(folder, 0700);
		*end = '/';
	}
	return folder;
}
