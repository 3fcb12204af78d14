#include "cli/files/save.h"

#include "cli/analysis/paths.h"
#include "cli/render/dot.h"
#include "cli/support/messages.h"
#include "cli/support/options.h"
#include "cli/support/system/console.h"

#include <errno.h>

static bool ends_with(const char *path, const char *ending)
{
	return path && slice_ends_with(slice_of(path), ending);
}

const profile_format *save_format(const char *name, const char *path, const char *by_default)
{
	static const profile_format dot = {.name = "dot", .write = dot_write};

	for (const profile_format *known = profile_formats; !name && known->name; known++) {
		name = path && profile_format_owns_ending(known, path) ? known->name : NULL;
	}
	name = name ? name : ends_with(path, ".dot") ? dot.name : by_default;

	const profile_format *format = strcmp(name, dot.name) == 0 ? &dot : profile_format_named(slice_of(name));
	if (!format) {
		fail("there is no format '%s'; use %s", name, FORMAT_NAMES);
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

int save_try(loaded_profile *loaded, const profile_format *format, const char *path)
{
	bool to_stdout = means_stdout(path);
	sink out;

	if (to_stdout && format->is_binary && console_is_terminal(stdout)) {
		fail("%s is not text; give a file with -o", format->name);
	}
	if (format->has_timeline && !format->is_lossless && !timeline_exists(&loaded->profile.timeline)) {
		fail("the profile has no timeline; record one run with profiler.format=phpprof, in mode profile or "
			 "sample");
	}
	if (format->has_paths && !format->is_lossless && !loaded->has_paths && paths_complete(loaded)) {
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

void save_profile(loaded_profile *loaded, const profile_format *format, const char *path)
{
	int error = save_try(loaded, format, path);

	if (error) {
		fail("cannot write %s: %s", means_stdout(path) ? "the output" : path, strerror(error));
	}
}
