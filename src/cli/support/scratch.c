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

void scratch_remove(void)
{
	DIR *listing = folder ? opendir(folder) : NULL;

	if (listing) {
		for (const struct dirent *entry; (entry = readdir(listing));) {
			char buffer[FILE_PATH_BYTES];
			text path = TEXT_IN(buffer);

			/* No allocation, since the failure may be a lack of memory. */
			text_add(&path, folder);
			text_add(&path, "/");
			text_add(&path, entry->d_name);
			if (!path.cut) {
				unlink(path.bytes);
			}
		}
		closedir(listing);
		rmdir(folder);
	}
	free(folder);
	folder = NULL;
}
