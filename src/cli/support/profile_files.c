#include "cli/support/profile_files.h"

#include "cli/support/folder_names.h"
#include "cli/support/system/child.h"
#include "cli/support/system/places.h"
#include "format/formats.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static bool has_stem(const char *name, const char *stem)
{
	return strncmp(name, stem, strlen(stem)) == 0 &&
		strncmp(name + strlen(stem), ".out", strlen(".out")) == 0;
}

static bool has_profile_name(const char *name)
{
	for (const profile_format *format = profile_formats; format->name; format++) {
		if (format->is_readable && has_stem(name, format->name)) {
			return true;
		}
	}
	return has_stem(name, "callgrind");
}

static bool is_visible(const char *name)
{
	return name[0] != '.';
}

/* False if `folder` is none that can be listed. */
static bool add_files(vector *paths, const char *folder, bool (*wanted)(const char *name))
{
	vector names = ARGUMENT_LIST;
	bool listed = folder_names_add(&names, folder, wanted);
	struct stat status;

	for (uint32_t i = 0; i < names.count; i++) {
		char *path = formatted("%s/%s", folder, VECTOR_ITEMS(&names, char *)[i]);

		if (stat(path, &status) == 0 && S_ISREG(status.st_mode)) {
			arguments_add(paths, path);
		} else {
			free(path);
		}
	}
	folder_names_free(&names);
	return listed;
}

char *profile_files_choose(const char *given)
{
	vector paths = ARGUMENT_LIST;
	const char *newest = NULL;
	double newest_time = 0;

	if (!given) {
		add_files(&paths, ".", has_profile_name);
		add_files(&paths, places_temporary_folder(), has_profile_name);
	} else if (!add_files(&paths, given, has_profile_name) || !paths.count) {
		return allocated(strdup(given));
	}
	for (uint32_t i = 0; i < paths.count; i++) {
		const char *path = VECTOR_ITEMS(&paths, char *)[i];
		double time = places_modified_at(path);

		if (time > newest_time && access(path, R_OK) == 0) {
			newest = path;
			newest_time = time;
		}
	}
	if (!newest && given) {
		fail("cannot read the profiles in %s: %s", given, strerror(EACCES));
	} else if (!newest) {
		fail("there is no profile here or in %s; name one, or make one with php-profiler run",
			places_temporary_folder());
	}

	char *copy = allocated(strdup(newest));
	profile_files_free(&paths);
	return copy;
}

void profile_files_expand(vector *paths, const char *path)
{
	if (!add_files(paths, path, is_visible)) {
		arguments_add(paths, allocated(strdup(path)));
	}
}

void profile_files_free(vector *paths)
{
	for (uint32_t i = 0; i < paths->count; i++) {
		free(VECTOR_ITEMS(paths, char *)[i]);
	}
	vector_free(paths);
}
