#include "os/file.h"

#include "os/random.h"
#include "os/text.h"

#include <errno.h>
#include <windows.h>

typedef wchar_t wide_path[FILE_PATH_BYTES];

/* Text that is not UTF-8 becomes an empty path, which every call refuses. */
static const wchar_t *widen(wide_path wide, const char *path)
{
	if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, FILE_PATH_BYTES)) {
		wide[0] = L'\0';
	}
	return wide;
}

static int last_error(void)
{
	switch (GetLastError()) {
		case ERROR_FILE_NOT_FOUND:
		case ERROR_PATH_NOT_FOUND:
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
		default:
			return EIO;
	}
}

int draft_file_open(draft_file *draft, const char *folder)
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

static void close_handle(draft_file *draft)
{
	if ((HANDLE) draft->handle != INVALID_HANDLE_VALUE) {
		CloseHandle((HANDLE) draft->handle);
		draft->handle = (intptr_t) INVALID_HANDLE_VALUE;
	}
}

int draft_file_publish(draft_file *draft, const char *path, bool replace)
{
	wide_path from, to;

	close_handle(draft);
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
	draft_file draft;
	int error = draft_file_open(&draft, folder);

	if (!error) {
		draft_file_close(&draft);
	}
	return error;
}

/* The claim is a file that the system deletes with its last handle. */
bool name_claim_take(name_claim *claim, const char *folder, uint32_t key)
{
	char buffer[FILE_PATH_BYTES];
	text path = TEXT_IN(buffer);
	wide_path wide;

	text_add(&path, folder);
	text_add(&path, "\\.profiler-claim-");
	text_add_digits(&path, key, 16, 8);

	HANDLE file = CreateFileW(widen(wide, buffer), GENERIC_WRITE, 0, NULL, CREATE_NEW,
		FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE, NULL);
	if (file == INVALID_HANDLE_VALUE) {
		return last_error() != EEXIST;
	}
	*claim = (name_claim){.held = true, .handle = (intptr_t) file};
	return true;
}

void name_claim_release(name_claim *claim)
{
	if (claim->held) {
		CloseHandle((HANDLE) claim->handle);
		claim->held = false;
	}
}
