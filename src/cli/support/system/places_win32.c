#include "cli/support/system/places.h"

#include "os/file.h"
#include "cli/support/messages.h"
#include "cli/support/system/path.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <windows.h>

const char *places_temporary_folder(void)
{
	static char folder[FILE_PATH_BYTES];
	DWORD length = GetTempPathA(sizeof(folder), folder);

	if (!length || length >= sizeof(folder)) {
		return ".";
	}
	/* It ends in a backslash, which only the root of a drive needs. */
	if (length > strlen("C:\\")) {
		folder[length - 1] = '\0';
	}
	return folder;
}

const char *const *places_spare_folders(void)
{
	static const char *const none[] = {NULL};

	return none;
}

char *places_own_path(void)
{
	char path[FILE_PATH_BYTES] = "";

	return GetModuleFileNameA(NULL, path, sizeof(path) - 1) ? formatted("%s", path) : NULL;
}

/* Beside us, or else by its bare name, which PHP looks for in its own extension_dir. */
char *places_extension(void)
{
	char own_path[FILE_PATH_BYTES] = "";

	GetModuleFileNameA(NULL, own_path, sizeof(own_path) - 1);

	char *beside = formatted("%.*sphp_profiler.dll", (int) (path_base_name(own_path) - own_path), own_path);
	if (access(beside, R_OK) == 0) {
		return beside;
	}
	free(beside);
	return formatted("php_profiler.dll");
}

char *places_absolute(const char *path)
{
	return access(path, F_OK) == 0 ? _fullpath(NULL, path, 0) : NULL;
}

/* stat() has only whole seconds. */
double places_modified_at(const char *path)
{
	WIN32_FILE_ATTRIBUTE_DATA facts;

	if (!GetFileAttributesExA(path, GetFileExInfoStandard, &facts)) {
		return 0;
	}
	return (double) ((uint64_t) facts.ftLastWriteTime.dwHighDateTime << 32 |
			   facts.ftLastWriteTime.dwLowDateTime) /
		1e7;
}

int places_open_plain_file(const char *path, uint64_t *written_us)
{
	struct stat status;

	if (stat(path, &status) != 0) {
		return -1;
	}
	if (!S_ISREG(status.st_mode) || (GetFileAttributesA(path) & FILE_ATTRIBUTE_REPARSE_POINT)) {
		errno = S_ISDIR(status.st_mode) ? EISDIR : ELOOP;
		return -1;
	}
	*written_us = (uint64_t) status.st_mtime * 1000000;
	return open(path, O_RDONLY);
}

char *places_state_folder(bool creates)
{
	const char *folder = getenv("LOCALAPPDATA");

	return folder ? formatted("%s/", folder) : NULL;
}
