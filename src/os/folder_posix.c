#include "os/folder.h"

#include <dirent.h>
#include <string.h>

int64_t folder_count_entries(const char *folder, int64_t enough)
{
	DIR *listing = opendir(folder);
	int64_t count = 0;

	if (listing) {
		for (const struct dirent *entry; count < enough && (entry = readdir(listing));) {
			count += strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
		}
		closedir(listing);
	}
	return count;
}
