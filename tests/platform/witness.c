#include "witness.h"

#include <dirent.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32

#include <wchar.h>
#include <windows.h>

#define MOST_CHARACTERS 4096
#define LONG_PATH L"\\\\?\\"

static const wchar_t *wide(const char *path)
{
	static wchar_t given[MOST_CHARACTERS], full[MOST_CHARACTERS] = LONG_PATH;

	MultiByteToWideChar(CP_UTF8, 0, path, -1, given, MOST_CHARACTERS);
	GetFullPathNameW(given, MOST_CHARACTERS - wcslen(LONG_PATH), full + wcslen(LONG_PATH), NULL);
	return full;
}

int witness_open(const char *path)
{
	return _wopen(wide(path), O_RDONLY | O_BINARY);
}

bool witness_make_folder(const char *path)
{
	return _wmkdir(wide(path)) == 0;
}

#else

int witness_open(const char *path)
{
	return open(path, O_RDONLY);
}

bool witness_make_folder(const char *path)
{
	return mkdir(path, 0700) == 0;
}

#endif

bool witness_file_holds(const char *path, const char *contents)
{
	char found[256];
	int fd = witness_open(path);

	if (fd < 0) {
		return false;
	}

	ssize_t length = read(fd, found, sizeof(found));
	close(fd);
	return length == (ssize_t) strlen(contents) && memcmp(found, contents, (size_t) length) == 0;
}

int witness_count_files(const char *folder)
{
	DIR *listing = opendir(folder);
	int count = 0;

	if (!listing) {
		return -1;
	}
	for (const struct dirent *entry; (entry = readdir(listing));) {
		count += strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
	}
	closedir(listing);
	return count;
}
