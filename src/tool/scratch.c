#include "tool/scratch.h"

#include "tool/profile_files.h"
#include "tool/report.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char *folder;

const char *scratch_folder(void)
{
	const char *parent = profile_files_temporary_folder();

	if (!folder) {
		folder = formatted("%s/php-profiler.XXXXXX", parent);
		if (!mkdtemp(folder)) {
			fail("cannot create a folder in %s: %s; set TMPDIR", parent, strerror(errno));
		}
		before_failing(scratch_remove);
	}
	return folder;
}

void scratch_remove(void)
{
	DIR *listing = folder ? opendir(folder) : NULL;

	if (listing) {
		for (const struct dirent *entry; (entry = readdir(listing));) {
			unlinkat(dirfd(listing), entry->d_name, 0);
		}
		closedir(listing);
		rmdir(folder);
	}
	free(folder);
	folder = NULL;
}
