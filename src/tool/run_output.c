#include "tool/run_output.h"

#include "tool/report.h"
#include "tool/system/path.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

void run_output_require_writable(const char *path)
{
	bool existed = access(path, F_OK) == 0;
	FILE *file = fopen(path, "a");

	if (!file) {
		fail("cannot write %s: %s", path, strerror(errno));
	}
	(void) fclose(file);
	if (!existed) {
		unlink(path);
	}
}

/* As with Callgrind itself, dumps are FILE.1, FILE.2 and so on, which KCachegrind adds up. Other processes
 * must not be added, so their names begin differently. */
char *run_output_path(const char *wanted, long pid, bool is_main, const char *dump_suffix)
{
	const char *name = path_base_name(wanted);

	return is_main ? formatted("%s%s", wanted, dump_suffix)
				   : formatted("%.*spid%ld.%s%s", (int) (name - wanted), wanted, pid, name, dump_suffix);
}
