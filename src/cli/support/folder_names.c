#include "cli/support/folder_names.h"

#include "cli/support/system/child.h"
#include "cli/support/messages.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

static int compare_names(const void *first, const void *second)
{
	return strcmp(*(char *const *) first, *(char *const *) second);
}

bool folder_names_add(vector *names, const char *folder, bool (*wanted)(const char *name))
{
	DIR *listing = opendir(folder);

	if (!listing) {
		return false;
	}
	for (const struct dirent *entry; (entry = readdir(listing));) {
		if (wanted(entry->d_name)) {
			arguments_add(names, allocated(strdup(entry->d_name)));
		}
	}
	closedir(listing);
	if (names->count) {
		qsort(names->items, names->count, sizeof(char *), compare_names);
	}
	return true;
}

void folder_names_free(vector *names)
{
	for (uint32_t i = 0; i < names->count; i++) {
		free(VECTOR_ITEMS(names, char *)[i]);
	}
	vector_free(names);
}
