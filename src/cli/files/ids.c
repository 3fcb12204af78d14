#include "cli/files/ids.h"

#include "cli/files/catalog.h"
#include "cli/files/php_folder.h"
#include "cli/support/profile_files.h"
#include "cli/support/system/child.h"
#include "cli/support/system/libc.h"
#include "cli/support/system/path.h"
#include "cli/support/system/places.h"

#include <stdlib.h>
#include <strings.h>

#define LEAST_ID_DIGITS 6
#define MOST_REMEMBERED 8

/* Opens the list of folders, which has one on each line and the latest first. NULL if it cannot. */
static FILE *open_memory(bool for_writing)
{
	char *folder = places_state_folder(for_writing);
	char *path = folder ? formatted("%sphp-profiler-folders", folder) : NULL;
	FILE *file = path ? fopen(path, for_writing ? "w" : "r") : NULL;

	free(folder);
	free(path);
	return file;
}

/* For profile_files_free(). */
static vector remembered_folders(void)
{
	vector folders = ARGUMENT_LIST;
	FILE *file = open_memory(false);
	char *line = NULL;

	for (size_t capacity = 0;
		 file && folders.count < MOST_REMEMBERED && getline(&line, &capacity, file) > 0;) {
		arguments_add(&folders, formatted("%.*s", (int) strcspn(line, "\n"), line));
	}
	free(line);
	if (file) {
		(void) fclose(file);
	}
	return folders;
}

bool ids_remember_folder(const char *folder)
{
	vector earlier = remembered_folders();
	char *latest = places_absolute(folder);
	FILE *file = latest && !strchr(latest, '\n') ? open_memory(true) : NULL;
	bool is_stored = file && fprintf(file, "%s\n", latest) > 0;

	for (uint32_t i = 0; is_stored && i < earlier.count; i++) {
		if (strcmp(VECTOR_ITEMS(&earlier, char *)[i], latest) != 0) {
			(void) fprintf(file, "%s\n", VECTOR_ITEMS(&earlier, char *)[i]);
		}
	}
	is_stored &= file && fclose(file) == 0;
	free(latest);
	profile_files_free(&earlier);
	return is_stored;
}

/* A command may be given thousands of ids, so it keeps the folder that it last looked into, with the
 * recordings in the order of their ids. */
static catalog last_read;

static int by_id(const void *first, const void *second)
{
	return strcmp(((const listed *) first)->id, ((const listed *) second)->id);
}

static int compare_start(const void *start, const void *row)
{
	return strncasecmp(start, ((const listed *) row)->id, strlen(start));
}

/* NULL if there is none. */
static char *find_in(const char *folder, const char *id)
{
	vector *rows = &last_read.recordings;

	if (!last_read.folder || strcmp(last_read.folder, folder) != 0) {
		catalog_free(&last_read);
		if (catalog_read(&last_read, folder) && rows->count) {
			qsort(rows->items, rows->count, sizeof(listed), by_id);
		}
	}

	const listed *first = VECTOR_ITEMS(rows, listed);
	const listed *found = rows->count ? bsearch(id, first, rows->count, sizeof(listed), compare_start) : NULL;
	if (!found) {
		return NULL;
	}
	while (found > first && compare_start(id, found - 1) == 0) {
		found--;
	}
	if (found + 1 < first + rows->count && compare_start(id, found + 1) == 0) {
		fail("%s could be %s or %s; give the whole id", id, found->id, found[1].id);
	}
	return formatted("%s", found->path);
}

static char *find_anywhere(const char *id)
{
	vector folders = remembered_folders();
	char *path = last_read.folder ? find_in(last_read.folder, id) : NULL;

	arguments_add(&folders, formatted("."));
	for (uint32_t i = 0; !path && i < folders.count; i++) {
		path = find_in(VECTOR_ITEMS(&folders, char *)[i], id);
	}
	profile_files_free(&folders);
	if (!path) {
		char *configured = php_folder_find();

		if (!(path = find_in(configured, id))) {
			fail("%s is no file, nor the id of a recording here, in %s or in a folder that was listed; try "
				 "FOLDER/%s",
				id, configured, id);
		}
		free(configured);
	}
	return path;
}

char *ids_resolve(const char *word)
{
	const char *id = path_base_name(word);
	size_t digits = strspn(id, "0123456789abcdefABCDEF");

	if (id[digits] || digits < LEAST_ID_DIGITS || digits > LISTED_ID_DIGITS || access(word, F_OK) == 0) {
		return formatted("%s", word);
	}
	if (id == word) {
		return find_anywhere(id);
	}

	char *folder = formatted("%.*s", (int) (id - word) - (id - word > 1), word), *path = find_in(folder, id);
	if (!path) {
		fail("%s is no file, and no recording in that folder has the id", word);
	}
	free(folder);
	return path;
}

void ids_shutdown(void)
{
	catalog_free(&last_read);
}
