#include "scratch_folder.h"

#include <dirent.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static char folder[PATH_MAX];
static int previous_folder;

int scratch_enter(void **state)
{
	const char *parent = getenv("TMPDIR");

	snprintf(folder, sizeof(folder), "%s/profiler-unit-XXXXXX", parent ? parent : "/tmp");
	previous_folder = open(".", O_RDONLY);
	return mkdtemp(folder) ? chdir(folder) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *position)
{
	return remove(path);
}

int scratch_leave(void **state)
{
	return fchdir(previous_folder) || close(previous_folder) ||
		nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

void scratch_write(const char *path, const char *contents)
{
	FILE *file = fopen(path, "w");

	assert_non_null(file);
	fputs(contents, file);
	assert_int_equal(fclose(file), 0);
}

const char *scratch_read(const char *path)
{
	static char contents[256];
	FILE *file = fopen(path, "r");

	assert_non_null(file);
	contents[fread(contents, 1, sizeof(contents) - 1, file)] = '\0';
	fclose(file);
	return contents;
}

int scratch_entry_count(void)
{
	DIR *entries = opendir(".");
	int count = 0;

	while (entries && readdir(entries)) {
		count++;
	}
	assert_true(entries && closedir(entries) == 0);
	return count - 2;
}
