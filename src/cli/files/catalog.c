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
#define SIBLING_US 5000000

/* Only name and time can tie a file without facts to a recording's other files. */
typedef struct mark {
	/* See ending_of(). */
	slice ending;
	uint64_t written_us;
} mark;

typedef struct factless_file {
	mark mark;
	listed row;
} factless_file;

/* A snapshot or the end of a recording, at which each of its formats got one file. */
typedef struct writing {
	mark mark;
	uint64_t started_us;
	uint32_t recording;
} writing;

typedef struct scan {
	catalog *found;
	/* By the numbers of the recordings. */
	string_set ids;
	/* Of writing, and what tells them apart. */
	vector writings;
	string_set writing_keys;
	vector factless;
} scan;

static void add_problem(scan *self, const char *path, const char *cause)
{
	list_add(&self->found->problems, &(unlisted){formatted("%s", path), formatted("%s", cause)});
}

/* The formats of a recording differ in the start of their names, in their tags, and in ".gz". */
static slice ending_of(const char *path)
{
	slice name = slice_of(path_base_name(path));
	size_t end = name.length - (slice_ends_with(name, ".gz") ? strlen(".gz") : 0);
	size_t start = end;

	while (start && name.bytes[start - 1] != '.') {
		start--;
	}
	return (slice){name.bytes + start, end - start};
}

/* By ending, and then by time. It is 0 for times that differ by no more than `slack_us`. */
static int compare_marks(const mark *a, const mark *b, uint64_t slack_us)
{
	int order = a->ending.length == b->ending.length
		? memcmp(a->ending.bytes, b->ending.bytes, a->ending.length)
		: (a->ending.length > b->ending.length) - (a->ending.length < b->ending.length);

	return order ? order
				 : (a->written_us > b->written_us + slack_us) - (a->written_us + slack_us < b->written_us);
}

static int order_writings(const void *first, const void *second)
{
	const writing *a = first, *b = second;
	int order = compare_marks(&a->mark, &b->mark, 0);

	return order ? order : (a->started_us > b->started_us) - (a->started_us < b->started_us);
}

/* A file's time is coarse, but tags sort by time too. */
static int order_factless(const void *first, const void *second)
{
	const factless_file *a = first, *b = second;
	int order = compare_marks(&a->mark, &b->mark, 0);

	return order ? order : strcmp(a->row.path, b->row.path);
}

/* `row` is that of the file that was noted last. */
static void note_writing(scan *self, const listed *row)
{
	const listed_file *file = vector_at(&self->found->files, self->found->files.count - 1);
	slice ending = ending_of(file->path);
	char *key = formatted("%s %" PRIu64 " %.*s", row->id, facts_number(&row->facts, FACT_WALL_NS),
		(int) ending.length, ending.bytes);
	uint32_t number = string_set_add(&self->writing_keys, slice_of(key));

	require_memory(number != STRING_NONE);
	if (number == self->writings.count) {
		list_add(&self->writings, &(writing){{ending, file->written_us}, row->started_us, file->recording});
	}
	free(key);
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
	note_writing(self, &row);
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
			listed row = listed_of(&head, path, written_us);

			list_add(&self->factless, &(factless_file){{ending_of(row.path), written_us}, row});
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

/* Whether it is before the file (-1), might have written it (0), or is after it (1). */
static int place_of(const scan *self, uint32_t number, const factless_file *file)
{
	return compare_marks(
		&((const writing *) vector_at(&self->writings, number))->mark, &file->mark, SIBLING_US);
}

/* A worker writes many recordings with one ending in a second, so files and writings are paired in their
 * order. A file too many belongs to no recording, lest push delete it unsent. */
static void add_factless(scan *self, const profile_format *format)
{
	factless_file *files = VECTOR_ITEMS(&self->factless, factless_file);
	uint32_t next = 0, count = self->writings.count;

	if (count) {
		qsort(self->writings.items, count, sizeof(writing), order_writings);
	}
	for (factless_file *file = files; file < files + self->factless.count; file++) {
		if (file->row.format != format) {
			continue;
		}
		while (next < count && place_of(self, next, file) < 0) {
			next++;
		}
		if (next < count && place_of(self, next, file) == 0) {
			note_file(self, file->row.path, file->mark.written_us,
				VECTOR_ITEMS(&self->writings, writing)[next++].recording);
		} else if (!next || place_of(self, next - 1, file) != 0) {
			if (format->is_readable) {
				add_recording(self, file->row, file->mark.written_us);
				continue;
			}
			add_problem(
				self, file->row.path, "its format cannot be read back; add phpprof to profiler.format");
		}
		listed_free(&file->row);
	}
}

bool catalog_read(catalog *self, const char *folder)
{
	scan reading = {self, STRING_SET, VECTOR_OF(writing), STRING_SET, VECTOR_OF(factless_file)};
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
	if (reading.factless.count) {
		qsort(reading.factless.items, reading.factless.count, sizeof(factless_file), order_factless);
	}
	/* The readable formats come first, since they explain the others. */
	for (int pass = 0; reading.factless.count && pass < 2; pass++) {
		for (const profile_format *format = profile_formats; format->name; format++) {
			if (format->lacks_facts && format->is_readable == (pass == 0)) {
				add_factless(&reading, format);
			}
		}
	}
	folder_names_free(&names);
	string_set_free(&reading.ids);
	string_set_free(&reading.writing_keys);
	vector_free(&reading.writings);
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
