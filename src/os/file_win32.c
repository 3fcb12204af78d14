#include "os/file.h"

#include "os/random.h"
#include "base/text.h"
#include "os/wide_path.h"

#include <errno.h>
#include <windows.h>

static int last_error(void)
{
	switch (GetLastError()) {
		case ERROR_FILE_NOT_FOUND:
		case ERROR_PATH_NOT_FOUND:
		case ERROR_BAD_NETPATH:
		case ERROR_BAD_NET_NAME:
			return ENOENT;
		case ERROR_FILE_EXISTS:
		case ERROR_ALREADY_EXISTS:
			return EEXIST;
		case ERROR_ACCESS_DENIED:
		case ERROR_SHARING_VIOLATION:
			return EACCES;
		case ERROR_WRITE_PROTECT:
			return EROFS;
		case ERROR_DISK_FULL:
		case ERROR_HANDLE_DISK_FULL:
			return ENOSPC;
		case ERROR_FILENAME_EXCED_RANGE:
			return ENAMETOOLONG;
		case ERROR_INVALID_NAME:
			return EINVAL;
		default:
			return EIO;
	}
}

int draft_file_open(draft_file *draft, const char *folder, file_options options)
{
	text path = TEXT_IN(draft->hidden_path);
	wide_path wide;

	text_add(&path, folder);
	text_add(&path, "\\.profiler-");
	text_add_digits(&path, random_number(), 36, 12);
	if (path.cut) {
		return ENAMETOOLONG;
	}

	HANDLE file =
		CreateFileW(widen(wide, path.bytes), GENERIC_WRITE, 0, NULL, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, NULL);
	draft->handle = (intptr_t) file;
	return file == INVALID_HANDLE_VALUE ? last_error() : 0;
}

int draft_file_write(draft_file *draft, const void *bytes, size_t length)
{
	while (length) {
		DWORD written;

		if (!WriteFile((HANDLE) draft->handle, bytes, (DWORD) min(length, MAXLONG), &written, NULL)) {
			return last_error();
		}
		bytes = (const char *) bytes + written;
		length -= written;
	}
	return 0;
}

static bool close_handle(draft_file *draft)
{
	HANDLE file = (HANDLE) draft->handle;

	draft->handle = (intptr_t) INVALID_HANDLE_VALUE;
	return file == INVALID_HANDLE_VALUE || CloseHandle(file);
}

int draft_file_publish(draft_file *draft, const char *path, bool replace)
{
	wide_path from, to;

	if (!close_handle(draft)) {
		return EIO;
	}
	if (!MoveFileExW(
			widen(from, draft->hidden_path), widen(to, path), replace ? MOVEFILE_REPLACE_EXISTING : 0)) {
		return last_error();
	}
	return 0;
}

void draft_file_close(draft_file *draft)
{
	wide_path wide;

	close_handle(draft);
	DeleteFileW(widen(wide, draft->hidden_path));
}

int file_append(const char *path, const void *bytes, size_t length, file_options options)
{
	wide_path wide;
	DWORD written;
	HANDLE file = CreateFileW(widen(wide, path), FILE_APPEND_DATA,
		FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL,
		NULL);

	if (file == INVALID_HANDLE_VALUE) {
		return last_error();
	}

	int error = WriteFile(file, bytes, (DWORD) length, &written, NULL) ? 0 : last_error();
	CloseHandle(file);
	return error;
}

file_presence file_probe(const char *path)
{
	wide_path wide;
	DWORD attributes = GetFileAttributesW(widen(wide, path));

	if (attributes == INVALID_FILE_ATTRIBUTES) {
		return FILE_ABSENT;
	}
	return attributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT | FILE_ATTRIBUTE_READONLY)
		? FILE_FOREIGN
		: FILE_REPLACEABLE;
}

/* Access lists are too intricate to predict, so try. */
int folder_check(const char *folder)
{
	wide_path wide;
	draft_file draft;
	DWORD attributes = GetFileAttributesW(widen(wide, folder));

	if (attributes == INVALID_FILE_ATTRIBUTES) {
		return last_error();
	}

	int error = attributes & FILE_ATTRIBUTE_DIRECTORY ? draft_file_open(&draft, folder, 0) : ENOTDIR;
	if (!error) {
		draft_file_close(&draft);
	}
	return error;
}

/* One folder has many spellings, but one number. */
static bool add_folder_identity(text *out, const char *folder)
{
	wide_path wide;
	BY_HANDLE_FILE_INFORMATION facts;
	HANDLE opened =
		CreateFileW(widen(wide, folder), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
			OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);

	if (opened == INVALID_HANDLE_VALUE) {
		return false;
	}

	bool known = GetFileInformationByHandle(opened, &facts);
	CloseHandle(opened);
	if (known) {
		text_add_digits(out, facts.dwVolumeSerialNumber, 16, 8);
		text_add_digits(out, (uint64_t) facts.nFileIndexHigh << 32 | facts.nFileIndexLow, 16, 16);
	}
	return known;
}

/* The claim is a named object of the kernel, which vanishes with its last handle. */
bool name_claim_take(name_claim *claim, const char *folder, uint32_t key)
{
	char buffer[64];
	text name = TEXT_IN(buffer);

	text_add(&name, "Global\\php-profiler-");
	text_add_digits(&name, key, 16, 8);
	if (!add_folder_identity(&name, folder)) {
		return true;
	}

	SetLastError(ERROR_SUCCESS);

	HANDLE event = CreateEventA(NULL, FALSE, FALSE, name.bytes);
	if (!event) {
		/* Another user's object cannot be opened. */
		return GetLastError() != ERROR_ACCESS_DENIED;
	}
	if (GetLastError() == ERROR_ALREADY_EXISTS) {
		CloseHandle(event);
		return false;
	}
	*claim = (name_claim){.held = true, .handle = (intptr_t) event};
	return true;
}

void name_claim_release(name_claim *claim)
{
	if (claim->held) {
		CloseHandle((HANDLE) claim->handle);
		claim->held = false;
	}
}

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
