#include "cli/support/scratch.h"

#include "os/file.h"
#include "base/text.h"
#include "cli/support/messages.h"
#include "cli/support/system/libc.h"
#include "cli/support/system/places.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char *folder;

const char *scratch_folder(void)
{
	const char *parent = places_temporary_folder();

	if (!folder) {
		folder = formatted("%s/php-profiler.XXXXXX", parent);
		if (!mkdtemp(folder)) {
			fail("cannot create a folder in %s: %s; set " PLACES_TEMPORARY_VARIABLE, parent, strerror(errno));
		}
		before_failing(scratch_remove);
	}
	return folder;
}

bool scratch_exists(void)
{
	return folder;
}

/* No allocation, since the failure may be a lack of memory. A link goes, and is not followed. */
static void remove_whole(text *path) /* NOLINT(misc-no-recursion) */
{
	size_t length = path->length;
	DIR *listing = unlink(path->bytes) == 0 ? NULL : opendir(path->bytes);

	if (!listing) {
		return;
	}
	for (const struct dirent *entry; (entry = readdir(listing));) {
		text_add(path, "/");
		text_add(path, entry->d_name);
		if (!path->cut && strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
			remove_whole(path);
		}
		path->cut = false;
		path->bytes[path->length = length] = '\0';
	}
	closedir(listing);
	rmdir(path->bytes);
}

void scratch_remove(void)
{
	char buffer[FILE_PATH_BYTES];
	text path = TEXT_IN(buffer);

	if (folder) {
		text_add(&path, folder);
		remove_whole(&path);
	}
	free(folder);
	folder = NULL;
}
