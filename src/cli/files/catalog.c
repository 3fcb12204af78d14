#include "cli/files/catalog.h"

#include "cli/support/folder_names.h"
#include "cli/support/profile_files.h"
#include "cli/support/system/child.h"
#include "cli/support/system/path.h"
#include "cli/support/system/places.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

/* How far apart the files of one recording may have been written. */
#define SIBLING_SECONDS 5

/* A file without facts: only name and time can tie it to a recording's other files. */
typedef struct factless_file {
	listed row;
	uint64_t written_us;
} factless_file;

typedef struct scan {
	catalog *found;
	/* By the numbers of the recordings. */
	string_set ids;
	/* Of the files that have been listed: see mark_of(). */
	string_set marks;
	vector marked_recordings;
	uint32_t marked_count;
	vector factless;
} scan;

static void add_problem(scan *self, const char *path, const char *cause)
{
	list_add(&self->found->problems, &(unlisted){formatted("%s", path), formatted("%s", cause)});
}

/* The formats of a recording differ in the start of their names, in their tags, and in ".gz". */
static char *mark_of(const char *path, uint64_t second)
{
	slice name = slice_of(path_base_name(path));
	size_t end = name.length - (slice_ends_with(name, ".gz") ? strlen(".gz") : 0);
	size_t start = end;

	while (start && name.bytes[start - 1] != '.') {
		start--;
	}
	return formatted("%" PRIu64 " %.*s", second, (int) (end - start), name.bytes + start);
}

static void add_mark(scan *self, const listed_file *file)
{
	char *mark = mark_of(file->path, file->written_us / 1000000);
	uint32_t number = string_set_add(&self->marks, slice_of(mark));

	require_memory(number != STRING_NONE);
	if (number == self->marked_recordings.count) {
		list_add(&self->marked_recordings, &file->recording);
	}
	free(mark);
}

/* The recording of the nearest marked file, or STRING_NONE. */
static uint32_t find_sibling(const scan *self, const factless_file *file)
{
	uint32_t number = STRING_NONE;

	for (int step = 0; step <= 2 * SIBLING_SECONDS && number == STRING_NONE; step++) {
		int offset = step % 2 ? -(step + 1) / 2 : step / 2;
		char *mark = mark_of(file->row.path, file->written_us / 1000000 + (uint64_t) offset);

		number = string_set_find(&self->marks, slice_of(mark));
		free(mark);
	}
	return number == STRING_NONE ? number : VECTOR_ITEMS(&self->marked_recordings, uint32_t)[number];
}

static void note_file(scan *self, const char *path, uint64_t written_us, uint32_t recording)
{
	list_add(&self->found->files, &(listed_file){formatted("%s", path), written_us, recording});
}

static void add_recording(scan *self, listed row, uint64_t written_us)
{
	vector *recordings = &self->found->recordings;
	uint32_t number = string_set_add(&self->ids, slice_of(row.id));

	require_memory(number != STRING_NONE);
	note_file(self, row.path, written_us, number);
	if (number == recordings->count) {
		list_add(recordings, &row);
		return;
	}

	listed *known = vector_at(recordings, number);
	if (listed_is_better(&row, known)) {
		listed_free(known);
		*known = row;
	} else {
		listed_free(&row);
	}
}

/* A temporary folder holds all kinds of files, so one without a profile's name must prove itself. */
static void add_head(scan *self, const char *path, int fd, uint64_t written_us, bool is_named)
{
	loaded_profile head;
	bool is_read = profile_read_head(&head, fd);

	if (head.format && head.format->lacks_facts) {
		if (is_named) {
			list_add(&self->factless, &(factless_file){listed_of(&head, path, written_us), written_us});
		}
	} else if (is_read && (is_named || head.creator[0])) {
		add_recording(self, listed_of(&head, path, written_us), written_us);
	} else if (is_named || head.format == &profile_formats[FORMAT_phpprof]) {
		add_problem(self, path, head.error);
	}
	loaded_profile_free(&head);
}

static void add_file(scan *self, const char *name)
{
	char *path = formatted("%s/%s", self->found->folder, name);
	bool is_named = profile_files_is_named(name);
	uint64_t written_us;
	int fd = places_open_plain_file(path, &written_us);

	if (fd >= 0) {
		add_head(self, path, fd, written_us, is_named);
		close(fd);
	} else if (is_named && errno != EISDIR) {
		add_problem(self, path,
			errno == ENOENT      ? "it was removed while the folder was being read"
				: errno == ELOOP ? "it is a link or a device, and only plain files are listed"
								 : strerror(errno));
	}
	free(path);
}

static void add_factless(scan *self, const profile_format *format)
{
	factless_file *files = VECTOR_ITEMS(&self->factless, factless_file);

	while (self->marked_count < self->found->files.count) {
		add_mark(self, vector_at(&self->found->files, self->marked_count++));
	}
	for (uint32_t i = 0; i < self->factless.count; i++) {
		if (files[i].row.format != format) {
			continue;
		}

		uint32_t sibling = find_sibling(self, &files[i]);
		if (sibling == STRING_NONE && format->is_readable) {
			add_recording(self, files[i].row, files[i].written_us);
			continue;
		}
		if (sibling == STRING_NONE) {
			add_problem(
				self, files[i].row.path, "its format cannot be read back; add phpprof to profiler.format");
		} else {
			note_file(self, files[i].row.path, files[i].written_us, sibling);
		}
		listed_free(&files[i].row);
	}
}

bool catalog_read(catalog *self, const char *folder)
{
	scan reading = {self, STRING_SET, STRING_SET, VECTOR_OF(uint32_t), 0, VECTOR_OF(factless_file)};
	vector names = ARGUMENT_LIST;

	*self =
		(catalog){formatted("%s", folder), VECTOR_OF(listed), VECTOR_OF(listed_file), VECTOR_OF(unlisted)};
	for (size_t end = strlen(folder); end > 1 && path_is_separator(folder[end - 1]); end--) {
		self->folder[end - 1] = '\0';
	}
	if (!folder_names_add(&names, folder, profile_files_is_visible)) {
		return false;
	}
	for (uint32_t i = 0; i < names.count; i++) {
		add_file(&reading, VECTOR_ITEMS(&names, char *)[i]);
	}
	/* The readable formats come first, since they explain the others. */
	for (int pass = 0; pass < 2; pass++) {
		for (const profile_format *format = profile_formats; format->name; format++) {
			if (format->lacks_facts && format->is_readable == (pass == 0)) {
				add_factless(&reading, format);
			}
		}
	}
	folder_names_free(&names);
	string_set_free(&reading.ids);
	string_set_free(&reading.marks);
	vector_free(&reading.marked_recordings);
	vector_free(&reading.factless);
	return true;
}

void catalog_free(catalog *self)
{
	for (uint32_t i = 0; i < self->recordings.count; i++) {
		listed_free(vector_at(&self->recordings, i));
	}
	for (uint32_t i = 0; i < self->problems.count; i++) {
		free(VECTOR_ITEMS(&self->problems, unlisted)[i].path);
		free(VECTOR_ITEMS(&self->problems, unlisted)[i].cause);
	}
	for (uint32_t i = 0; i < self->files.count; i++) {
		free(VECTOR_ITEMS(&self->files, listed_file)[i].path);
	}
	vector_free(&self->recordings);
	vector_free(&self->files);
	vector_free(&self->problems);
	free(self->folder);
}
