#include "cli/support/profile_files.h"

#include "cli/analysis/paths.h"
#include "cli/support/system/child.h"
#include "cli/render/dot.h"
#include "cli/support/folder_names.h"
#include "cli/support/messages.h"
#include "cli/support/system/console.h"
#include "cli/support/system/places.h"
#include "cli/support/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

void profile_files_read(loaded_profile *loaded, const char *path)
{
	int fd = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY);

	if (fd < 0) {
		fail("cannot read %s: %s", path, strerror(errno));
	}

	bool whole = profile_read(loaded, fd, terminal_progress);
	terminal_progress_end();
	close(fd);
	if (!whole) {
		fail("%s: %s", path, loaded->error);
	}
	if (loaded->cut_off) {
		report("warning: %s is cut off; this is what it holds", path);
	}
}

static bool has_profile_name(const char *name)
{
	static const char *const starts[] = {
		"cachegrind.out", "callgrind.out", "pprof.out", "folded.out", "webgrind.out"};

	for (size_t i = 0; i < sizeof(starts) / sizeof(*starts); i++) {
		if (strncmp(name, starts[i], strlen(starts[i])) == 0) {
			return true;
		}
	}
	return false;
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

static bool ends_with(const char *path, const char *ending)
{
	return path && strlen(path) >= strlen(ending) &&
		strcmp(path + strlen(path) - strlen(ending), ending) == 0;
}

const profile_format *profile_files_format(const char *name, const char *path, const char *by_default)
{
	static const profile_format dot = {.name = "dot", .write = dot_write};
	static const char *const endings[][2] = {{".pprof", "pprof"}, {".pb.gz", "pprof"}, {".folded", "folded"},
		{".json", "speedscope"}, {".dot", "dot"}};

	for (size_t i = 0; !name && i < sizeof(endings) / sizeof(*endings); i++) {
		name = ends_with(path, endings[i][0]) ? endings[i][1] : NULL;
	}
	name = name ? name : by_default;

	const profile_format *format = strcmp(name, dot.name) == 0 ? &dot : profile_format_named(slice_of(name));
	if (!format) {
		fail("there is no format '%s'; use cachegrind, webgrind, pprof, folded, speedscope or dot", name);
	}
	return format;
}

static int write_to_file(void *file, const void *bytes, size_t length)
{
	return fwrite(bytes, 1, length, file) == length ? 0 : errno;
}

static bool means_stdout(const char *path)
{
	return !path || strcmp(path, "-") == 0;
}

int profile_files_try_write(loaded_profile *loaded, const profile_format *format, const char *path)
{
	bool to_stdout = means_stdout(path);
	sink out;

	if (to_stdout && format->gzipped && console_is_terminal(stdout)) {
		fail("%s is not text; give a file with -o", format->name);
	}
	if (format->has_paths && !loaded->has_paths && paths_complete(loaded)) {
		report("the input has no call paths, so those in the output are estimates");
	}

	FILE *file = to_stdout ? stdout : fopen(path, "w");
	if (!file) {
		return errno;
	}
	sink_open(&out, write_to_file, file, format->gzipped || ends_with(path, ".gz"));
	format->write(&out, &loaded->profile);

	int error = sink_close(&out);
	bool closed = (to_stdout ? fflush(file) : fclose(file)) == 0;
	return error || closed ? error : errno;
}

void profile_files_write(loaded_profile *loaded, const profile_format *format, const char *path)
{
	int error = profile_files_try_write(loaded, format, path);

	if (error) {
		fail("cannot write %s: %s", means_stdout(path) ? "the output" : path, strerror(error));
	}
}
