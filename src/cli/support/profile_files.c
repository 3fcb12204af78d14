#include "cli/support/profile_files.h"

#include "cli/support/folder_names.h"
#include "cli/support/system/child.h"
#include "cli/support/system/places.h"
#include "cli/support/system/path.h"
#include "format/formats.h"
#include "format/heap_graph.h"
#include "format/read/reader.h"

#include <fcntl.h>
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

bool profile_files_is_named(const char *name)
{
	for (const profile_format *format = profile_formats; format->name; format++) {
		if (has_stem(name, format->name) ||
			(format->is_readable && profile_format_owns_ending(format, name))) {
			return true;
		}
	}
	return has_profile_name(name);
}

bool profile_files_is_heap_snapshot(const char *name)
{
	return slice_ends_with(slice_of(name), HEAP_SNAPSHOT_ENDING) ||
		slice_ends_with(slice_of(name), HEAP_SNAPSHOT_ENDING ".gz");
}

bool profile_files_is_visible(const char *name)
{
	return name[0] != '.' && !profile_files_is_heap_snapshot(name);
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

/* A name or a first line would not do: a YAML file starts with "version:" too. */
static bool is_profile(const char *path)
{
	int fd = open(path, O_RDONLY);
	bool is_one = fd >= 0 && has_profile_name(path_base_name(path));
	loaded_profile loaded;

	if (fd >= 0 && !is_one) {
		is_one = profile_read(&loaded, fd, NULL) && loaded.symbols.functions.count > 1;
		loaded_profile_free(&loaded);
	}
	if (fd >= 0) {
		close(fd);
	}
	return is_one;
}

typedef struct dated_path {
	const char *path;
	double time;
} dated_path;

static int newest_first(const void *first, const void *second)
{
	const dated_path *a = first, *b = second;

	return a->time != b->time ? (a->time < b->time ? 1 : -1) : strcmp(a->path, b->path);
}

/* NULL if there is none. */
static const char *newest_profile(const vector *paths)
{
	dated_path *dated = new_array(paths->count + 1, sizeof(*dated));
	uint32_t i;

	for (i = 0; i < paths->count; i++) {
		dated[i].path = VECTOR_ITEMS(paths, char *)[i];
		dated[i].time = places_modified_at(dated[i].path);
	}
	qsort(dated, paths->count, sizeof(*dated), newest_first);
	for (i = 0; i < paths->count && !is_profile(dated[i].path); i++) {
	}

	const char *newest = i < paths->count ? dated[i].path : NULL;
	free(dated);
	return newest;
}

char *profile_files_choose(const char *given)
{
	vector paths = ARGUMENT_LIST;

	if (!given) {
		add_files(&paths, ".", has_profile_name);
		add_files(&paths, places_temporary_folder(), has_profile_name);
	} else if (!add_files(&paths, given, profile_files_is_visible) || !paths.count) {
		return allocated(strdup(given));
	}

	const char *newest = newest_profile(&paths);
	if (!newest && given) {
		fail("%s holds no profile that can be read", given);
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
	if (!add_files(paths, path, profile_files_is_visible)) {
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
