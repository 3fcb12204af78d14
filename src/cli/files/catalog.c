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

/* Folded stacks and JSON have no facts, so only name and time can tie them to a recording's other files. */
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

static void add_mark(scan *self, const char *path, uint64_t written_us)
{
	char *mark = mark_of(path, written_us / 1000000);

	require_memory(string_set_add(&self->marks, slice_of(mark)) != STRING_NONE);
	free(mark);
}

static bool has_sibling(const scan *self, const factless_file *file)
{
	bool has_one = false;

	for (int offset = -SIBLING_SECONDS; offset <= SIBLING_SECONDS && !has_one; offset++) {
		char *mark = mark_of(file->row.path, file->written_us / 1000000 + (uint64_t) offset);

		has_one = string_set_find(&self->marks, slice_of(mark)) != STRING_NONE;
		free(mark);
	}
	return has_one;
}

static void add_recording(scan *self, listed row)
{
	vector *recordings = &self->found->recordings;
	uint32_t number = string_set_add(&self->ids, slice_of(row.id));

	require_memory(number != STRING_NONE);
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

	if (head.format && (!head.format->is_readable || head.format == &profile_formats[FORMAT_folded])) {
		if (is_named) {
			list_add(&self->factless, &(factless_file){listed_of(&head, path, written_us), written_us});
		}
	} else if (is_read && (is_named || head.creator[0])) {
		add_recording(self, listed_of(&head, path, written_us));
		add_mark(self, path, written_us);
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

/* Adds those that are, or those that are not, readable. The first kind explains the second. */
static void add_factless(scan *self, bool readable)
{
	factless_file *files = VECTOR_ITEMS(&self->factless, factless_file);

	for (uint32_t i = 0; i < self->factless.count; i++) {
		if (files[i].row.format->is_readable != readable) {
			continue;
		}

		bool is_alone = !has_sibling(self, &files[i]);
		if (is_alone && readable) {
			add_recording(self, files[i].row);
			continue;
		}
		if (is_alone) {
			add_problem(
				self, files[i].row.path, "its format cannot be read back; add phpprof to profiler.format");
		}
		listed_free(&files[i].row);
	}
}

bool catalog_read(catalog *self, const char *folder)
{
	scan reading = {self, STRING_SET, STRING_SET, VECTOR_OF(factless_file)};
	vector names = ARGUMENT_LIST;

	*self = (catalog){formatted("%s", folder), VECTOR_OF(listed), VECTOR_OF(unlisted)};
	for (size_t end = strlen(folder); end > 1 && path_is_separator(folder[end - 1]); end--) {
		self->folder[end - 1] = '\0';
	}
	if (!folder_names_add(&names, folder, profile_files_is_visible)) {
		return false;
	}
	for (uint32_t i = 0; i < names.count; i++) {
		add_file(&reading, VECTOR_ITEMS(&names, char *)[i]);
	}

	uint32_t first_factless = self->recordings.count;
	add_factless(&reading, true);
	for (uint32_t i = first_factless; i < self->recordings.count; i++) {
		const listed *folded = vector_at(&self->recordings, i);

		add_mark(&reading, folded->path, folded->started_us);
	}
	add_factless(&reading, false);
	folder_names_free(&names);
	string_set_free(&reading.ids);
	string_set_free(&reading.marks);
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
	vector_free(&self->recordings);
	vector_free(&self->problems);
	free(self->folder);
}
