#include "cli/support/source_files.h"

#include "cli/support/messages.h"
#include "cli/support/system/path.h"

#include <errno.h>
#include <sys/stat.h>

char *source_files_locate(const options *given, const char *path)
{
	for (uint32_t i = 0; i < given->source_maps.count; i++) {
		const char *map = VECTOR_ITEMS(&given->source_maps, const char *)[i], *sign = strchr(map, '=');

		if (!sign) {
			fail("--source-map takes OLD=NEW, not '%s'", map);
		}

		size_t length = (size_t) (sign - map);
		length -= length && path_is_separator(map[length - 1]);
		if (strncmp(path, map, length) == 0 && (path_is_separator(path[length]) || !path[length])) {
			return formatted("%s%s", sign + 1, path + length);
		}
	}
	return formatted("%s", path);
}

FILE *source_files_open(const char *path)
{
	struct stat status;

	errno = EINVAL;
	return stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "r") : NULL;
}
