#include "cli/launch/run_output.h"

#include "cli/render/page/page.h"
#include "cli/support/messages.h"
#include "cli/support/system/path.h"
#include "cli/support/system/permissions.h"
#include "cli/support/system/places.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void run_output_require_writable(const char *path)
{
	struct stat status;
	bool existed = stat(path, &status) == 0;

	/* Opening and closing a named pipe would send its reader away. */
	if (existed && S_ISFIFO(status.st_mode) && access(path, W_OK) == 0) {
		return;
	}

	FILE *file = fopen(path, "a");
	if (!file) {
		fail("cannot write %s: %s", path, strerror(errno));
	}
	(void) fclose(file);

	/* If the path is a link, the new file is its target. */
	char *created = existed ? NULL : places_absolute(path);
	if (created) {
		unlink(created);
	}
	free(created);
}

/* As with Callgrind itself, dumps are FILE.1, FILE.2 and so on, which KCachegrind adds up. Other processes
 * must not be added, so their names begin differently. */
char *run_output_path(const char *wanted, long pid, bool is_main, const char *dump_suffix)
{
	const char *name = path_base_name(wanted);

	return is_main ? formatted("%s%s", wanted, dump_suffix)
				   : formatted("%.*spid%ld.%s%s", (int) (name - wanted), wanted, pid, name, dump_suffix);
}

void run_output_give_up(const char *path, int error)
{
	bool was_cut = error == ENOSPC || error == EFBIG || error == EIO;

#ifdef EDQUOT
	was_cut |= error == EDQUOT;
#endif
	report("cannot write %s: %s", path, strerror(error));
	if (was_cut && permissions_is_plain_file(path)) {
		unlink(path);
	}
}

bool run_output_page(const char *path, view *shown, const options *given)
{
	bool written = page_write(path, shown, NULL, given);

	if (!written) {
		report("the profile is kept in %s; php-profiler html makes the report from it", shown->path);
	}
	return written;
}
