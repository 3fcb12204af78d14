#include "os/wide_path.h"

#include <windows.h>

/* With these prefixes, a full path may be longer than 260 characters. */
#define LONG_PATH L"\\\\?\\"
#define LONG_SHARE_PATH L"\\\\?\\UNC"
#define LENGTH(literal) (sizeof(literal) / sizeof(wchar_t) - 1)

static const wchar_t *put_before(wchar_t *path, const wchar_t *prefix)
{
	return wmemcpy(path - wcslen(prefix), prefix, wcslen(prefix));
}

const wchar_t *widen(wide_path wide, const char *path)
{
	const DWORD room = FILE_PATH_BYTES - LENGTH(LONG_SHARE_PATH);
	wchar_t *full = wide + LENGTH(LONG_SHARE_PATH);
	wide_path given;

	if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, given, FILE_PATH_BYTES) &&
		!MultiByteToWideChar(CP_ACP, 0, path, -1, given, FILE_PATH_BYTES)) {
		return L"";
	}

	DWORD length = GetFullPathNameW(given, room, full, NULL);
	if (!length || length >= room) {
		return L"";
	}
	if (full[0] != L'\\') {
		return put_before(full, LONG_PATH);
	}
	return full[2] == L'?' || full[2] == L'.' ? full : put_before(full + 1, LONG_SHARE_PATH);
}
