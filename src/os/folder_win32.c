#include "os/folder.h"

#include "os/text.h"
#include "os/wide_path.h"

#include <windows.h>

/* PHP has an opendir() for Windows, but does not export it. */
int64_t folder_count_entries(const char *folder, int64_t enough)
{
	char buffer[FILE_PATH_BYTES];
	text pattern = TEXT_IN(buffer);
	wide_path wide;
	WIN32_FIND_DATAW entry;
	int64_t count = 0;

	text_add(&pattern, folder);
	text_add(&pattern, "\\*");

	HANDLE listing = FindFirstFileW(widen(wide, pattern.bytes), &entry);
	if (listing != INVALID_HANDLE_VALUE) {
		for (bool found = true; found && count < enough; found = FindNextFileW(listing, &entry)) {
			count += wcscmp(entry.cFileName, L".") != 0 && wcscmp(entry.cFileName, L"..") != 0;
		}
		FindClose(listing);
	}
	return count;
}
