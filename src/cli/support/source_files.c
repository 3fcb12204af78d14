#include "cli/support/source_files.h"

#include "cli/support/messages.h"
#include "cli/support/system/places.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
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

/* `path` is resolved. */
static bool is_within_roots(const options *given, const char *path)
{
	bool is_within = !given->source_roots.count;

	for (uint32_t i = 0; !is_within && i < given->source_roots.count; i++) {
		char *root = places_absolute(VECTOR_ITEMS(&given->source_roots, const char *)[i]);

		is_within = root && beneath(path, slice_of(root));
		free(root);
	}
	return is_within;
}

FILE *source_files_open(const options *given, const char *path)
{
	char *resolved = places_absolute(path);
	struct stat status;
	FILE *file = NULL;

	if (resolved && !is_within_roots(given, resolved)) {
		errno = EACCES;
	} else if (resolved) {
		errno = EINVAL;
		file = stat(resolved, &status) == 0 && S_ISREG(status.st_mode) ? fopen(resolved, "r") : NULL;
	}
	free(resolved);
	return file;
}
