#include "os/folder.h"

#include "os/descriptor.h"

#include <dirent.h>
#include <string.h>
#include <unistd.h>

int64_t folder_count_entries(const char *folder, int64_t enough)
{
	int fd = descriptor_open(folder, O_RDONLY | O_DIRECTORY);
	DIR *listing = fd < 0 ? NULL : fdopendir(fd);
	int64_t count = 0;

	if (listing) {
		for (const struct dirent *entry; count < enough && (entry = readdir(listing));) {
			count += strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
		}
		closedir(listing);
	} else if (fd >= 0) {
		close(fd);
	}
	return count;
}
