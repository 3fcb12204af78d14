#include "cli/support/source_files.h"

#include "cli/support/messages.h"

#include <ctype.h>
#include <errno.h>
#include <sys/stat.h>

/* A profile from Windows may be read anywhere. */
static bool is_from_windows(const char *path)
{
	return (isalpha((unsigned char) path[0]) && path[1] == ':') || path[0] == '\\';
}

static int comparable(char byte, bool as_on_windows)
{
	return !as_on_windows ? byte : byte == '\\' ? '/' : tolower((unsigned char) byte);
}

/* What follows the folder in `path`, or NULL. */
static const char *beneath(const char *path, slice folder)
{
	bool windows = is_from_windows(path);

	folder.length -= folder.length && comparable(folder.bytes[folder.length - 1], windows) == '/';
	for (size_t i = 0; i < folder.length; i++) {
		if (comparable(path[i], windows) != comparable(folder.bytes[i], windows)) {
			return NULL;
		}
	}
	return !path[folder.length] || comparable(path[folder.length], windows) == '/' ? path + folder.length
																				   : NULL;
}

char *source_files_locate(const options *given, const char *path)
{
	for (uint32_t i = 0; i < given->source_maps.count; i++) {
		const char *map = VECTOR_ITEMS(&given->source_maps, const char *)[i], *sign = strchr(map, '=');

		if (!sign) {
			fail("--source-map takes OLD=NEW, not '%s'", map);
		}

		const char *rest = beneath(path, (slice){map, (size_t) (sign - map)});
		if (rest) {
			char *mapped = formatted("%s%s", sign + 1, rest), *next = mapped + strlen(sign + 1);

			while (is_from_windows(path) && (next = strchr(next, '\\'))) {
				*next = '/';
			}
			return mapped;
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
